#include "claim_reader.h"

#include <string.h>

#include "psq/psq.h"
#include "sgf/sgf.h"
#include "verifier.h"

const char *const xo_format_names[] = {"json", "sgf", "psq", NULL};

void xo_claim_reader_init(xo_claim_reader *reader, xo_input *input, int rule)
{
    *reader = (xo_claim_reader){.input = input, .imposed_rule = rule};
    xo_json_reader_init(&reader->json, input);
    int first = xo_input_skip_gap(input);
    reader->format = first == '('                           ? XO_SGF
                     : first == 'P' && xo_psq_starts(input) ? XO_PSQ
                                                            : XO_JSON;
    reader->unrecognised =
        reader->format == XO_JSON && first != '{' && first != '[' && first != XO_END;
}

/* After a broken game. The search is bounded, since a source may never end. */
static bool find_next_record(xo_claim_reader *reader)
{
    enum { LONGEST_SEARCH = 128 * 1024 * 1024 };
    xo_input *input = reader->input;
    bool is_sgf = reader->format == XO_SGF;
    for (int skipped = 0, c; skipped < LONGEST_SEARCH && (c = xo_input_peek(input, 0)) != XO_END;
         skipped++) {
        if (is_sgf && c == '(' && xo_sgf_starts(input))
            return true;
        xo_input_consume(input, 1);
        if (!is_sgf && (c == '\n' || c == '\r') && xo_psq_starts(input))
            return true;
    }
    return false;
}

static bool read_record(xo_claim_reader *reader, xo_certificate *game, xo_report *report)
{
    xo_record record = {game, .rule = reader->imposed_rule,
                        .rule_is_imposed = reader->imposed_rule != XO_NO_RULE};
    bool read = reader->format == XO_SGF
                    ? xo_sgf_read(reader->input, &record, &reader->lost, report)
                    : xo_psq_read(reader->input, &record, report);
    if (reader->format == XO_PSQ)
        reader->lost = !read;
    reader->rule_origin = record.rule_is_imposed        ? "as asked"
                          : record.rule != XO_NO_RULE   ? "as recorded"
                          : xo_meta_find(game, "rules") ? "by default: we don't know the record's"
                                                        : "by default";
    return read && xo_record_finish(&record, report);
}

/* Old programs end a file with a DOS end-of-file mark, or with a C string's. */
static bool is_at_end(xo_input *input)
{
    int c = xo_input_skip_gap(input);
    return c == XO_END || ((c == 0x1A || c == 0) && xo_input_peek(input, 1) == XO_END);
}

static xo_read_outcome next_record(xo_claim_reader *reader, xo_certificate *game, xo_report *report)
{
    xo_certificate_init(game);
    if (reader->finished)
        return XO_READ_END;
    if ((reader->lost && !find_next_record(reader)) || is_at_end(reader->input)) {
        reader->finished = true;
        return xo_input_intact(reader->input, report) ? XO_READ_END : XO_READ_FAULT;
    }
    if (read_record(reader, game, report))
        return XO_READ_CERTIFICATE;
    xo_certificate_destroy(game);
    reader->finished = reader->input->error != 0;
    return XO_READ_FAULT;
}

/* What the verifier can't know: what the record said, and where its rule came from. */
static void add_record_notes(const xo_claim_reader *reader, const xo_certificate *game,
                             xo_report *report)
{
    const char *stated = xo_meta_find(game, "result");
    bool undecided = game->result == XO_UNFINISHED || game->result == XO_DRAW;
    if (xo_stated_result(stated) != XO_UNFINISHED &&
        (report->verdict == XO_VERIFIED ? undecided : xo_report_is(report, XO_WRONG_RESULT)))
        xo_report_add(report, "; the record says %s", xo_excerpt_of(stated, strlen(stated)).text);
    xo_report_add(report, " (%s rule, %s)", xo_rule_names[game->rule], reader->rule_origin);
}

xo_read_outcome xo_check_next(xo_claim_reader *reader, xo_certificate *certificate,
                              xo_report *report)
{
    xo_read_outcome outcome = reader->format == XO_JSON
                                  ? xo_json_next(&reader->json, certificate, report)
                                  : next_record(reader, certificate, report);
    if (outcome == XO_READ_FAULT && reader->unrecognised)
        xo_report_add(report,
                      "; nor is this PSQ or SGF, which start with '" XO_PSQ_MARK "' and '('");
    reader->unrecognised = false;
    if (outcome != XO_READ_CERTIFICATE)
        return outcome;
    xo_verify(certificate, report);
    if (reader->format != XO_JSON && report->verdict != XO_FAILED)
        add_record_notes(reader, certificate, report);
    else if (report->verdict != XO_FAILED && certificate->kind == XO_GAME &&
             reader->imposed_rule != XO_NO_RULE && reader->imposed_rule != (int)certificate->rule)
        xo_report_add(report, " (%s rule, as the certificate claims: --rule is for records)",
                      xo_rule_names[certificate->rule]);
    return outcome;
}
