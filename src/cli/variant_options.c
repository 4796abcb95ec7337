#include "variant_options.h"

#include "command.h"
#include "question_text.h"

int variant_options_finish(const variant_options *asked, int count, char **operands,
                           xo_variant *variant, uint64_t *seed)
{
    if (count != 2)
        return fail_usage("expected the two values SIZE K, found %d", count);
    xo_rule_id rule = (xo_rule_id)asked->rule;
    xo_question size = {0};
    xo_report report;
    if (!xo_question_from_words(operands, count, &size, &report) ||
        !xo_rule_fits_k(rule, size.k, &report) || !xo_parse_seed(asked->seed, seed, &report))
        return fail_usage("%s", report.message);
    *variant = (xo_variant){size.rows, size.cols, size.k, rule, asked->gravity};
    return STATUS_HELD;
}
