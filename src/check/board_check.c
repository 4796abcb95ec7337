#include "board_check.h"

#include "board_words.h"

/* The claim keeps the board as it was read, and the search gives only the moves and the result. */
static void check_order(xo_memory *memory, const xo_board_order *order, xo_checked *next)
{
    xo_certificate *certificate = &next->certificate;
    xo_game *game = &certificate->claim.game;
    game->t = order->stones[0] + order->stones[1];
    game->move_count = (size_t)game->t;
    game->moves = order->moves;
    game->result = order->result;
    xo_board_traits *board = &certificate->board;
    board->has_order = true;
    xo_check_with_naming(memory, &certificate->claim, certificate->naming, &next->finding,
                         &next->report);
    bool ends_as_given =
        !board->has_last || (game->t > 0 && game->moves[game->t - 1].row == board->last.row &&
                             game->moves[game->t - 1].col == board->last.col);
    /* A wrong order says nothing about the board. */
    if (next->report.verdict == XO_REJECTED || !ends_as_given) {
        next->finding = (xo_finding){.holds = false};
        xo_fault(&next->report, XO_INTERNAL_ERROR, "the order of moves that was found is wrong");
    }
}

void xo_check_board(xo_memory *memory, xo_checked *next)
{
    xo_board_traits *board = &next->certificate.board;
    xo_board_order order =
        xo_order_board(&next->certificate.claim.game, board->has_last ? &board->last : NULL);
    board->at_fault = order.at_fault;
    if (order.outcome == XO_ORDER_FOUND)
        check_order(memory, &order, next);
    else
        xo_word_lack_of_order(&next->certificate, &order, &next->report);
}
