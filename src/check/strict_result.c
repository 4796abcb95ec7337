#include "strict_result.h"

#include <stdlib.h>
#include <string.h>

#include "record_notes.h"
#include "records/record.h"

/* For a record that holds, so that every move is on the board. NULL if memory runs out. */
static char *board_after(const xo_game *game)
{
    size_t cells = xo_cell_count(game->rows, game->cols);
    char *board = malloc(cells);
    if (!board)
        return NULL;
    memset(board, '.', cells);
    for (size_t i = 0; i < game->move_count; i++)
        board[xo_cell_index(game->moves[i], game->cols)] = xo_mover((int)i + 1);
    return board;
}

/* Puts the record to the verifier as a certificate with this result. */
static bool holds_with(xo_result result, xo_memory *memory, xo_checked *next)
{
    xo_claim claim = next->certificate.claim;
    claim.game.is_record = false;
    claim.game.result = result;
    claim.game.board = board_after(&claim.game);
    next->finding.holds = false;
    bool holds = claim.game.board ? xo_check_with_naming(memory, &claim, next->certificate.naming,
                                                         &next->finding, &next->report)
                                  : xo_out_of_memory(&next->report);
    free(claim.game.board);
    return holds;
}

/* A record that doesn't say whose win it is claims the replay's. With no winner there, the claim
 * is put as the last mover's, so that the message tells of the move that makes no line. */
static xo_result likely_winner(const xo_game_finding *found)
{
    if (found->result == XO_X_WINS || found->result == XO_O_WINS)
        return found->result;
    return xo_mover(found->played) == 'X' ? XO_X_WINS : XO_O_WINS;
}

static void refuse_result(const xo_reading *reading, const char *text, xo_checked *next)
{
    xo_fault(&next->report, XO_UNSUPPORTED,
             "--strict can't judge the record's result '%s': expected a win or a draw",
             xo_excerpt_of(text, strlen(text)).text);
    xo_blame_record(reading, &next->report);
    next->read = false;
    next->finding = (xo_finding){.holds = false};
    xo_certificate_destroy(&next->certificate);
}

void xo_check_stated_result(xo_claim_reader *reader, xo_checked *next)
{
    xo_claim *claim = &next->certificate.claim;
    if (!next->read || next->report.verdict == XO_FAILED || claim->kind != XO_GAME ||
        !claim->game.is_record)
        return;
    const char *text = xo_meta_find(&next->certificate, "result");
    xo_result stated = xo_stated_result(text);
    if (text && stated == XO_UNFINISHED) {
        refuse_result(&reader->reading, text, next);
        return;
    }
    /* A record that fails by itself fails an earlier check, or this same one. */
    if (!next->finding.holds || !(text || reader->reading.notes.has_winner))
        return;
    if (text)
        claim->game.result = stated;
    if (!holds_with(text ? stated : likely_winner(&next->finding.game), reader->memory, next) &&
        xo_report_is(&next->report, XO_NO_FINAL_LINE))
        xo_report_add(&next->report, "; the record says %s",
                      text ? xo_excerpt_of(text, strlen(text)).text
                           : "that somebody won, and not who");
    xo_add_reading_notes(&reader->reading, next);
}
