/* These functions are all that the shared library shows. */
#pragma GCC visibility push(default)
#include "xocert/xocert.h"
#pragma GCC visibility pop

#include <stdlib.h>
#include <string.h>

#include "certify.h"
#include "claim_reader.h"
#include "record_notes.h"
#include "records/record.h"
#include "recovery.h"
#include "unicode.h"
#include "json/json_write.h"

const char *xo_version(void)
{
    return XO_VERSION;
}

xo_verdict xo_verify_json(const char *text, size_t length, xo_report *report)
{
    xo_report unused;
    report = report ? report : &unused;
    if (!text && length > 0) {
        xo_fault(report, XO_NO_INPUT, "the text is NULL, and its length is %zu", length);
        return report->verdict;
    }
    xo_span source = {text, length};
    xo_unicode unicode;
    xo_input input;
    xo_input_init(&input, xo_unicode_init(&unicode, xo_span_source(&source)));
    xo_memory memory = {0};
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &input, &xo_json_format, (xo_record_options){.rule = XO_NO_RULE},
                         &memory);

    xo_fault(report, XO_NO_INPUT, "no certificate found");
    xo_checked next;
    for (bool holds = true; holds && xo_check_next(&reader, &next);
         holds = report->verdict == XO_VERIFIED) {
        *report = next.report;
        xo_certificate_destroy(&next.certificate);
    }
    if (!reader.reading.finished && xo_may_have_more(&reader.reading, true))
        xo_add_ending(report, "; the rest was not read");
    xo_memory_destroy(&memory);
    xo_input_destroy(&input);
    xo_unicode_destroy(&unicode);
    return report->verdict;
}

char *xo_generate_json(int rows, int cols, int k, int t, xo_report *report)
{
    xo_report unused;
    report = report ? report : &unused;
    xo_buffer json;
    xo_buffer_init(&json);
    xo_certificate certificate;
    if (xo_certify((xo_question){rows, cols, k, t}, NULL, &certificate, report))
        xo_put_certificate(&json, &certificate);
    xo_certificate_destroy(&certificate);
    if (json.failed) {
        xo_buffer_destroy(&json);
        xo_out_of_memory(report);
    }
    return json.data;
}

void xo_free(void *string)
{
    free(string);
}

static bool describe_game(xo_game *game, const char *rule, int gravity, const int *cells,
                          size_t count, xo_report *report)
{
    int chosen = rule ? xo_choice_named(xo_rule_name, rule) : -1;
    if (chosen < 0)
        return xo_fault(report, XO_BAD_VALUE, "there is no rule '%s'",
                        rule ? xo_excerpt_of(rule, strlen(rule)).text : "(null)");
    if (gravity != 0 && gravity != 1)
        return xo_fault(report, XO_BAD_VALUE, "gravity must be 0 or 1, found %d", gravity);
    if (count > XO_RECORD_MAX_MOVES)
        return xo_fault(report, XO_PAST_LIMIT, "the game has more than 1,000,000 moves");
    if (count > 0 && !cells)
        return xo_fault(report, XO_BAD_VALUE, "the moves are NULL, and their count is %zu", count);
    game->rule = (xo_rule_id)chosen;
    game->gravity = gravity == 1;
    game->t = (int)count;
    game->moves = malloc((count + 1) * sizeof *game->moves);
    if (!game->moves)
        return xo_out_of_memory(report);
    for (; game->move_count < count; cells += 2)
        game->moves[game->move_count++] = (xo_cell){cells[0], cells[1]};
    return true;
}

const char *xo_referee(int rows, int cols, int k, const char *rule, int gravity, const int *cells,
                       size_t count, xo_report *report)
{
    xo_report unused;
    report = report ? report : &unused;
    xo_claim claim = {XO_GAME, .game = {rows, cols, k, .is_record = true, .result = XO_UNFINISHED}};
    xo_memory memory = {0};
    xo_finding finding;
    bool holds = describe_game(&claim.game, rule, gravity, cells, count, report) &&
                 xo_check(&memory, &claim, &finding, report);
    xo_memory_destroy(&memory);
    free(claim.game.moves);
    return holds ? xo_result_name((int)finding.game.result) : NULL;
}
