#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "archive_reader.h"
#include "archive_text.h"
#include "match_oracle.h"
#include "matcher.h"
#include "pseudolosovia_audit.h"

static void agree(bool condition, const char *message)
{
    if (!condition) {
        fprintf(stderr, "the matcher and the audit disagree: %s\n", message);
        abort();
    }
}

static bool solve_test(xo_matcher *matcher, xo_certificate *archive, xo_buffer *answers)
{
    xo_report fast, plain;
    xo_audit audit;
    bool consistent = xo_matcher_load(matcher, archive, &fast);
    agree(xo_audit_init(&audit, archive, &plain) == consistent, "on consistency");
    if (consistent) {
        xo_matcher_answer(matcher, archive->lookups, archive->lookup_count);
        agree(xo_audit_lookups(&audit, archive->lookups, archive->lookup_count, 1, &plain),
              plain.message);
        for (const xo_lookup *ours = archive->lookups;
             ours && ours < archive->lookups + archive->lookup_count; ours++) {
            xo_lookup theirs = xo_audit_find(&audit, ours->board);
            agree(ours->match == theirs.match && ours->game == theirs.game, "on the first witness");
            agree(xo_audit_lookups(&audit, &theirs, 1, 1, &plain), plain.message);
        }
        xo_put_verdicts(answers, archive->lookups, archive->lookup_count);
        xo_end_verdicts(answers);
    }
    xo_audit_destroy(&audit);
    return consistent;
}

int product_solve_matches(const char *text, size_t length, xo_buffer *answers)
{
    xo_text_source source = {text, length};
    xo_input input;
    xo_input_init(&input, xo_read_text, &source);
    xo_archive_reader reader;
    xo_report report;
    xo_matcher *matcher = xo_matcher_create();
    bool read = xo_archive_reader_init(&reader, &input, &report), consistent = true;
    while (read && reader.test < reader.tests) {
        read = xo_read_matches(&reader) && xo_read_queries(&reader, SIZE_MAX);
        consistent = read && solve_test(matcher, &reader.archive, answers) && consistent;
    }
    read = read && xo_read_archive_end(&reader);
    xo_matcher_destroy(matcher);
    xo_archive_reader_destroy(&reader);
    xo_input_destroy(&input);
    return read ? !consistent : 2;
}
