#include "record_notes.h"

#include <string.h>

#include "meaning.h"
#include "records/record.h"

/* A record's result is mentioned unless the board bears it out. */
static void add_result_note(const xo_record_notes *notes, xo_checked *next)
{
    const xo_game_finding *found = &next->finding.game;
    const char *stated = xo_meta_find(&next->certificate, "result");
    xo_excerpt excerpt = xo_excerpt_of(stated, stated ? strlen(stated) : 0);
    bool undecided =
        next->finding.holds && (found->result == XO_UNFINISHED || found->result == XO_DRAW);
    bool may_be_garbled =
        next->certificate.record.encoding_is_default && strstr(excerpt.text, "\\x");
    if (stated && next->certificate.claim.game.result == XO_UNFINISHED)
        xo_report_add(&next->report, "; the record's result '%s' was not judged%s", excerpt.text,
                      may_be_garbled ? ": it may need --encoding" : "");
    else if (stated && (undecided || found->code == XO_GAME_WRONG_RESULT))
        xo_report_add(&next->report, "; the record says %s", excerpt.text);
    else if (notes->has_winner && undecided)
        xo_report_add(&next->report, "; the record says that somebody won, which was not judged");
}

static void add_record_notes(const xo_record_notes *notes, xo_checked *next, xo_report *ending)
{
    const xo_certificate *certificate = &next->certificate;
    add_result_note(notes, next);
    if (certificate->record.may_hide_moves)
        xo_report_add(ending, "; a text ends like a move or a result, and may lack its ']'");
    if (notes->label_is_overruled)
        xo_report_add(ending, "; CA seems wrong: see --encoding");
    xo_report_add(ending, " (%s%s rule, %s)", xo_is_either_caro(certificate) ? "either " : "",
                  xo_rule_name((int)certificate->claim.game.rule), notes->rule_origin);
}

static void add_board_notes(const xo_record_notes *notes, const xo_checked *next, xo_report *ending)
{
    if (next->finding.holds)
        xo_report_add(ending, "; some order of moves leaves this board");
    xo_report_add(ending, " (%s rule, %s)", xo_rule_name((int)next->certificate.claim.game.rule),
                  notes->rule_origin);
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

void xo_add_ending(xo_report *report, const char *ending)
{
    size_t room = sizeof report->message - 1 - strlen(ending);
    if (strlen(report->message) > room)
        memcpy(report->message + room - strlen("..."), "...", sizeof "...");
    xo_report_add(report, "%s", ending);
}

void xo_add_reading_notes(const xo_reading *reading, xo_checked *next)
{
    const xo_claim *claim = &next->certificate.claim;
    xo_report ending = {.message = ""};
    if (next->read && next->report.verdict != XO_FAILED && claim->kind == XO_GAME) {
        if (claim->game.is_record)
            add_record_notes(&reading->notes, next, &ending);
        else if (next->certificate.board.is_board)
            add_board_notes(&reading->notes, next, &ending);
        else
            add_option_notes(&reading->options, &claim->game, &ending);
        if (reading->options.lists_forbidden && !xo_meaning_of(claim->game.rule).x.fouls)
            xo_report_add(&ending, " (--forbidden is for renju)");
    }
    size_t passed_over = reading->notes.passed_over;
    if (passed_over > 0)
        xo_report_add(&ending, "; passed over %zu byte%s of text around the game", passed_over,
                      xo_plural(passed_over));
    if (*ending.message)
        xo_add_ending(&next->report, ending.message);
}
