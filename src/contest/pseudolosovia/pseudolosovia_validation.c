#include "archive_reader.h"
#include "archive_text.h"
#include "pseudolosovia_audit.h"
#include "validation.h"

static bool add_within(size_t *total, size_t more, int most, const char *what, xo_report *report)
{
    *total += more;
    return *total <= (size_t)most ||
           xo_fault(report, XO_PAST_LIMIT, "the file has more than %d %s", most, what);
}

bool xo_respell_pseudolosovia(xo_input *input, int group, xo_buffer *spelt, xo_report *report)
{
    if (group > 1)
        return xo_fault(report, XO_BAD_VALUE, "there is no subtask %d", group);
    xo_archive_reader reader;
    const xo_certificate *archive = &reader.archive;
    size_t tests = 0, matches = 0, games = 0, queries = 0;
    bool valid = xo_archive_reader_init(&reader, input, report) &&
                 (reader.tests > 0 || xo_fault(report, XO_BAD_VALUE, "the file has no test"));
    xo_putf(spelt, "%d\n", reader.tests);
    while (valid && reader.test < reader.tests) {
        valid =
            add_within(&tests, 1, XO_PACKAGE_MAX_TESTS, "tests", report) &&
            xo_read_matches(&reader) && xo_read_queries(&reader, SIZE_MAX) &&
            add_within(&matches, archive->match_count, XO_PACKAGE_MAX_MATCHES, "matches", report) &&
            add_within(&games, archive->game_count, XO_PACKAGE_MAX_GAMES, "games", report) &&
            add_within(&queries, archive->lookup_count, XO_PACKAGE_MAX_QUERIES, "queries", report);
        if (valid) {
            xo_audit audit;
            valid = xo_audit_init(&audit, archive, report);
            xo_audit_destroy(&audit);
            xo_put_archive(spelt, archive);
        }
    }
    valid = valid && xo_read_archive_end(&reader);
    xo_archive_reader_destroy(&reader);
    return valid;
}
