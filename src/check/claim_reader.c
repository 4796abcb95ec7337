#include "claim_reader.h"

#include "claim_naming.h"
#include "forbidden_cells.h"
#include "record_notes.h"
#include "records/record.h"
#include "unicode.h"

void xo_claim_reader_init(xo_claim_reader *reader, xo_input *input, const xo_format *format,
                          xo_record_options options, xo_memory *memory)
{
    *reader = (xo_claim_reader){format,
                                {input, .options = options, .format_is_named = format != NULL},
                                memory,
                                false,
                                NULL};
    reader->reading.is_unicode = xo_unicode_start(input, options.encoding);
    if (!format && !(reader->format = xo_recognise_format(input))) {
        reader->format = &xo_json_format;
        reader->unrecognised = xo_input_peek(input, 0) != XO_END;
    }
}

static bool same_verdict(const xo_finding *one, const xo_finding *other)
{
    return one->holds == other->holds && one->game.code == other->game.code &&
           one->game.move == other->game.move && one->game.result == other->game.result;
}

static void add_outcome(xo_report *report, xo_rule_id rule, const xo_finding *finding,
                        const xo_report *verdict)
{
    const xo_game_finding *found = &finding->game;
    xo_report_add(report, "under %s ", xo_rule_name((int)rule));
    if (!finding->holds)
        xo_report_add(report, "it is %s (%s, move %d)", xo_verdict_name(verdict->verdict),
                      verdict->code, found->move);
    else if (found->result == XO_X_WINS || found->result == XO_O_WINS)
        xo_report_add(report, "%s wins on move %d", xo_result_name((int)found->result),
                      found->played);
    else
        xo_report_add(report, "it is %s", found->result == XO_DRAW ? "a draw" : "unfinished");
}

/* For a record that says only "caro", and has been checked under XO_CARO. If the other caro rule
 * disagrees, a fault takes the verdict's place. */
static bool check_other_caro(xo_memory *memory, xo_checked *next)
{
    xo_claim claim = next->certificate.claim;
    claim.game.rule = XO_EXACT_CARO;
    xo_finding finding;
    xo_report first = next->report, second;
    xo_check(memory, &claim, &finding, &second);
    if (second.verdict == XO_FAILED) {
        next->report = second;
        return false;
    }
    if (same_verdict(&next->finding, &finding))
        return true;
    xo_fault(&next->report, XO_UNSUPPORTED,
             "the record says only caro, and the two rules differ: ");
    add_outcome(&next->report, XO_CARO, &next->finding, &first);
    xo_report_add(&next->report, ", and ");
    add_outcome(&next->report, XO_EXACT_CARO, &finding, &second);
    return xo_report_add(&next->report, "; choose with --rule caro or --rule exact-caro");
}

static bool is_judged_record(const xo_checked *next)
{
    const xo_claim *claim = &next->certificate.claim;
    return next->read && next->report.verdict != XO_FAILED && claim->kind == XO_GAME &&
           claim->game.is_record;
}

static void check_claim(xo_claim_reader *reader, xo_checked *next)
{
    xo_certificate *read = &next->certificate;
    read->naming = xo_choose_naming(read, &reader->reading.options);
    if (read->board.is_board)
        reader->check_board(reader->memory, next);
    else
        xo_check_with_naming(reader->memory, &read->claim, read->naming, &next->finding,
                             &next->report);
    bool is_in_limits = read->board.is_board || next->finding.game.code != XO_GAME_UNCHECKED;
    if (reader->reading.options.lists_forbidden && is_in_limits &&
        next->report.verdict != XO_FAILED &&
        !xo_list_forbidden(read, next->finding.game.played, &next->report))
        next->finding.holds = false;
}

bool xo_check_next(xo_claim_reader *reader, xo_checked *next)
{
    next->finding = (xo_finding){.holds = false};
    xo_read_outcome outcome =
        xo_read_next(reader->format, &reader->reading, &next->certificate, &next->report);
    if (outcome == XO_READ_FAULT && reader->unrecognised)
        xo_add_other_formats(&next->report);
    reader->unrecognised = false;
    next->read = outcome == XO_READ_CERTIFICATE;
    if (outcome == XO_READ_END)
        return false;
    if (next->read)
        check_claim(reader, next);
    if (is_judged_record(next) && xo_is_either_caro(&next->certificate) &&
        !check_other_caro(reader->memory, next)) {
        xo_blame_record(&reader->reading, &next->report);
        next->read = false;
        next->finding = (xo_finding){.holds = false};
        xo_certificate_destroy(&next->certificate);
    }
    xo_add_reading_notes(&reader->reading, next);
    if (is_judged_record(next) && next->finding.game.code != XO_GAME_WRONG_RESULT)
        next->certificate.claim.game.result = next->finding.game.result;
    return true;
}
