#include "forbidden_cells.h"

#include <stdlib.h>

#include "meaning.h"
#include "renju.h"

static void set_stones(xo_position position, const xo_certificate *certificate, int played)
{
    const xo_game *game = &certificate->claim.game;
    if (xo_lacks_order(certificate)) {
        for (size_t i = 0; i < xo_cell_count(game->rows, game->cols); i++)
            if (game->board[i] != '.')
                position.stones[i] = game->board[i];
        return;
    }
    for (int move = 1; move <= played; move++)
        xo_put_stone(position, game->moves[move - 1], xo_mover(move));
}

/* The budget is that of a game with a move on every cell. */
static bool add_fouls(xo_position position, xo_certificate *certificate, xo_report *report)
{
    size_t cells = xo_cell_count(position.rows, position.cols);
    int64_t budget = XO_FOUL_BUDGET + XO_FOUL_BUDGET_PER_MOVE * (int64_t)cells;
    for (size_t i = 0; i < cells; i++) {
        if (position.stones[i] != XO_NO_STONE)
            continue;
        xo_cell cell = xo_cell_at(i, position.cols);
        xo_renju_kind kind = xo_judge_black(position, cell, &budget).kind;
        if (kind == XO_MOVE_UNDECIDED)
            return xo_fault(report, XO_PAST_LIMIT,
                            "for --forbidden, the test for a foul at %s is past its limit",
                            xo_name_cell(certificate->naming, cell).text);
        if (xo_is_foul(kind) && !xo_cell_set_add(&certificate->forbidden, cell))
            return xo_out_of_memory(report);
    }
    return true;
}

bool xo_list_forbidden(xo_certificate *certificate, int played, xo_report *report)
{
    const xo_game *game = &certificate->claim.game;
    if (certificate->claim.kind != XO_GAME || !xo_meaning_of(game->rule).x.fouls)
        return true;
    certificate->forbidden.count = 0;
    xo_position position = {game->rows, game->cols,
                            calloc(xo_cell_count(game->rows, game->cols), 1)};
    if (!position.stones)
        return xo_out_of_memory(report);
    set_stones(position, certificate, played);
    certificate->lists_forbidden = add_fouls(position, certificate, report);
    free(position.stones);
    return certificate->lists_forbidden;
}
