#include "record.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool xo_record_add_move(xo_record *record, xo_cell cell, xo_report *report)
{
    xo_game *game = record->game;
    if (game->move_count == XO_RECORD_MAX_MOVES)
        return xo_fault(report, XO_PAST_LIMIT, "the game has more than 1,000,000 moves");
    if (game->move_count == record->move_room) {
        size_t room = record->move_room ? 2 * record->move_room : 120;
        xo_cell *grown = realloc(game->moves, room * sizeof *grown);
        if (!grown)
            return xo_out_of_memory(report);
        game->moves = grown;
        record->move_room = room;
    }
    game->moves[game->move_count++] = cell;
    return true;
}

bool xo_record_misfit(const xo_record *record, const char *bytes, size_t length, xo_report *report)
{
    return xo_fault(report, XO_BAD_TEXT, "expected text in %s, found '%s': is --encoding right?",
                    xo_excerpt_of(record->encoding, strlen(record->encoding)).text,
                    xo_excerpt_of(bytes, length).text);
}

bool xo_record_decode(xo_record *record, const char *bytes, size_t length, xo_buffer *text,
                      xo_report *report)
{
    bool fits = xo_put_decoded(text, &record->charset, bytes, length);
    if (!fits) {
        xo_put_undeclared(text, bytes, length);
        if (!xo_is_utf8(bytes, length))
            record->certificate->record.encoding_is_default = true;
    }
    if (text->failed)
        return xo_out_of_memory(report);
    return fits || !record->encoding || xo_record_misfit(record, bytes, length, report);
}

bool xo_record_keep(xo_record *record, const char *key, const char *text, xo_report *report)
{
    return !*text || xo_meta_add(record->certificate, key, text) || xo_out_of_memory(report);
}

bool xo_record_add_text(xo_record *record, const char *key, const char *bytes, size_t length,
                        xo_report *report)
{
    xo_buffer text = {0};
    bool added = xo_record_decode(record, bytes, length, &text, report) &&
                 xo_record_keep(record, key, xo_buffer_string(&text), report);
    xo_buffer_destroy(&text);
    return added;
}

static bool refuse_rule(const char *reason, const char *field, const char *text, xo_report *report)
{
    return xo_fault(report, XO_UNSUPPORTED, "the record's rule is %s (%s '%s'); choose with --rule",
                    reason, field, xo_excerpt_of(text, strlen(text)).text);
}

bool xo_record_take_rule(xo_record *record, xo_stated_rule stated, const char *field,
                         const char *text, xo_report *report)
{
    if (record->rule_is_imposed)
        return true;
    switch (stated.says) {
    case XO_SAYS_NOTHING_KNOWN:
        return true;
    case XO_SAYS_ONE_RULE:
    case XO_SAYS_EITHER_CARO:
        record->rule = (int)stated.rule;
        record->is_either_caro = stated.says == XO_SAYS_EITHER_CARO;
        return true;
    case XO_SAYS_SEVERAL:
        return refuse_rule("unclear, since it names several", field, text, report);
    case XO_SAYS_TWO:
        return refuse_rule("ambiguous: freestyle to some programs, and renju to others", field,
                           text, report);
    }
    return xo_fault(report, XO_INTERNAL_ERROR, "the record's rule was not understood");
}

bool xo_is_either_caro(const xo_certificate *certificate)
{
    const char *caro = xo_meta_find(certificate, "caro");
    return xo_caro_kind_of(certificate->claim.game.rule) == XO_FIRST_CARO && caro &&
           strcmp(caro, "either") == 0;
}

bool xo_keeps_bytes(const xo_certificate *certificate)
{
    const char *encoding = xo_meta_find(certificate, "encoding");
    return encoding && strcmp(encoding, "unknown") == 0;
}

static bool note_bytes(xo_record *record, xo_report *report)
{
    for (size_t i = 0; i < record->certificate->meta_count; i++)
        for (const char *at = record->certificate->meta[i].value; *at; at++)
            if (xo_is_c1_control(at))
                return xo_record_keep(record, "encoding", "unknown", report);
    return true;
}

/* Old programs end a file with a DOS end-of-file mark, or with a C string's. */
bool xo_records_end(xo_input *input)
{
    int c = xo_input_skip_gap(input);
    return c == XO_END || ((c == 0x1A || c == 0) && xo_input_peek(input, 1) == XO_END);
}

static const char *rule_origin(const xo_record *record)
{
    if (record->rule_is_imposed)
        return "as asked";
    if (record->rule != XO_NO_RULE)
        return record->rule_is_league ? "by the league's name" : "as recorded";
    return xo_meta_find(record->certificate, "rules") ? "by default: we don't know the record's"
                                                      : "by default";
}

static bool settle_rule(xo_record *record, xo_report *report)
{
    xo_game *game = record->game;
    record->certificate->record.rule_is_default = record->rule == XO_NO_RULE;
    game->rule = record->rule == XO_NO_RULE ? XO_FREESTYLE : (xo_rule_id)record->rule;
    if (!xo_rule_fits_k(game->rule, game->k, report))
        return xo_report_add(report, " (the rule is the record's, and K is from --k)");
    return !record->is_either_caro || xo_record_keep(record, "caro", "either", report);
}

static bool read_game(const xo_record_syntax *syntax, xo_reading *reading, xo_record *record,
                      xo_report *report)
{
    record->is_unicode = reading->is_unicode;
    record->options = &reading->options;
    if (reading->options.encoding)
        record->encoding =
            reading->is_unicode ? "UTF-8" : xo_as_editors_read(reading->options.encoding);
    if (record->encoding &&
        !(xo_charset_open(&record->charset, record->encoding) && record->charset.is_open)) {
        reading->input->error = ENOMEM; /* the name has been checked, so nothing else can fail */
        return xo_out_of_memory(report);
    }
    bool read = syntax->read(reading->input, record, &reading->lost, report);
    xo_charset_close(&record->charset);
    return read && note_bytes(record, report) && settle_rule(record, report);
}

static xo_game empty_game(const xo_record_options *options)
{
    return (xo_game){options->rows ? options->rows : XO_RECORD_SIDE,
                     options->cols ? options->cols : XO_RECORD_SIDE,
                     options->k ? options->k : XO_RECORD_K, .gravity = options->gravity,
                     .is_record = true};
}

void xo_blame_record(const xo_reading *reading, xo_report *fault)
{
    if (fault->verdict == XO_MALFORMED) {
        fault->line = reading->notes.start.line;
        fault->column = reading->notes.start.column;
    }
}

xo_read_outcome xo_read_record(const xo_record_syntax *syntax, xo_reading *reading,
                               xo_certificate *certificate, xo_report *report)
{
    bool passes_over = reading->format_is_named && syntax->pass_over;
    reading->notes = (xo_record_notes){0};
    if (passes_over && !reading->started)
        reading->notes.passed_over = syntax->pass_over(reading->input);
    reading->started = true;
    if (xo_records_end(reading->input))
        return XO_READ_END;
    certificate->claim = (xo_claim){XO_GAME, .game = empty_game(&reading->options)};
    xo_game *game = &certificate->claim.game;
    xo_record record = {certificate, game, .rule = reading->options.rule,
                        .rule_is_imposed = reading->options.rule != XO_NO_RULE};
    reading->notes.start = xo_input_place(reading->input);
    xo_input_start_entry(reading->input);
    bool read = read_game(syntax, reading, &record, report);
    reading->loss = record.loss;
    reading->loss.from = reading->notes.start;
    if (!read && report->line == 0)
        xo_blame_record(reading, report);
    /* Text after the last game has no other verdict to be mentioned in. */
    if (passes_over && !reading->lost)
        reading->notes.passed_over += syntax->pass_over(reading->input);
    if (!read)
        return XO_READ_FAULT;
    game->t = (int)game->move_count;
    game->result = xo_stated_result(xo_meta_find(certificate, "result"));
    reading->notes.rule_origin = rule_origin(&record);
    reading->notes.label_is_overruled = record.label_is_overruled;
    reading->notes.has_winner = record.has_winner;
    return XO_READ_CERTIFICATE;
}
