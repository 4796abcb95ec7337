#include "claim_reader.h"

#include <string.h>

#include "record.h"
#include "unicode.h"

void xo_claim_reader_init(xo_claim_reader *reader, xo_input *input, const xo_format *format,
                          xo_record_options options, xo_memory *memory)
{
    *reader = (xo_claim_reader){
        format, {input, .options = options, .format_is_named = format != NULL}, memory, false};
    reader->reading.is_unicode = xo_unicode_start(input, options.encoding);
    if (!format && !(reader->format = xo_recognise_format(input))) {
        reader->format = &xo_json_format;
        reader->unrecognised = xo_input_peek(input, 0) != XO_END;
    }
}

/* A record's result is mentioned unless the board bears it out. */
static void add_result_note(const xo_record_notes *notes, xo_checked *next)
{
    const xo_game_finding *found = &next->finding.game;
    const char *stated = xo_meta_find(&next->certificate, "result");
    xo_excerpt excerpt = xo_excerpt_of(stated, stated ? strlen(stated) : 0);
    bool undecided =
        next->finding.holds && (found->result == XO_UNFINISHED || found->result == XO_DRAW);
    if (stated && next->certificate.claim.game.result == XO_UNFINISHED)
        xo_report_add(&next->report, "; the record's result '%s' was not judged%s", excerpt.text,
                      strstr(excerpt.text, "\\x") ? ": it may need --encoding" : "");
    else if (stated && (undecided || found->code == XO_GAME_WRONG_RESULT))
        xo_report_add(&next->report, "; the record says %s", excerpt.text);
    else if (notes->has_winner && undecided)
        xo_report_add(&next->report, "; the record says that somebody won, which was not judged");
}

/* What the verifier can't know: what the record said, and where its rule came from. */
static void add_record_notes(const xo_claim_reader *reader, xo_checked *next)
{
    xo_game *game = &next->certificate.claim.game;
    add_result_note(&reader->reading.notes, next);
    if (reader->reading.notes.label_is_overruled)
        xo_report_add(&next->report, "; CA seems wrong: see --encoding");
    xo_report_add(&next->report, " (%s rule, %s)", xo_rule_name((int)game->rule),
                  reader->reading.notes.rule_origin);
    if (next->finding.game.code != XO_GAME_WRONG_RESULT)
        game->result = next->finding.game.result;
}

/* A certificate's claim stands, whatever the user said about records. */
static void add_option_notes(const xo_record_options *asked, const xo_game *game, xo_report *report)
{
    if (asked->rule != XO_NO_RULE && asked->rule != (int)game->rule)
        xo_report_add(report, " (%s rule, as the certificate claims: --rule is for records)",
                      xo_rule_name((int)game->rule));
    if (asked->gravity && !game->gravity)
        xo_report_add(report, " (no gravity, as the certificate claims: --gravity is for records)");
    if (asked->k && asked->k != game->k)
        xo_report_add(report, " (as the certificate claims: --k is for records)");
}

static void add_game_notes(const xo_claim_reader *reader, xo_checked *next)
{
    const xo_game *game = &next->certificate.claim.game;
    if (game->is_record)
        add_record_notes(reader, next);
    else
        add_option_notes(&reader->reading.options, game, &next->report);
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
    if (next->read)
        xo_check(reader->memory, &next->certificate.claim, &next->finding, &next->report);
    if (next->read && next->report.verdict != XO_FAILED && next->certificate.claim.kind == XO_GAME)
        add_game_notes(reader, next);
    size_t passed_over = reader->reading.notes.passed_over;
    if (outcome != XO_READ_END && passed_over > 0)
        xo_report_add(&next->report, "; passed over %zu byte%s of text around the game",
                      passed_over, xo_plural(passed_over));
    return outcome != XO_READ_END;
}
