#include "traits.h"

static const char *const phrases[] = {"X makes the move",
                                      "O makes the move",
                                      "the move fills the board",
                                      "the move is in the first row",
                                      "the move is in the last row",
                                      "the move is in the first column",
                                      "the move is in the last column",
                                      "the move is above the board",
                                      "the move is below the board",
                                      "the move is left of the board",
                                      "the move is right of the board",
                                      "the line is horizontal",
                                      "the line is vertical",
                                      "the line runs down to the right",
                                      "the line runs down to the left",
                                      "the line is diagonal",
                                      "the line is longer than K",
                                      "the line is exactly K long",
                                      "the move is at an end of the line",
                                      "the move is inside the line",
                                      "the line reaches the first row",
                                      "the line reaches the last row",
                                      "the line reaches the first column",
                                      "the line reaches the last column"};

static bool is_same_cell(xo_cell one, xo_cell other)
{
    return one.row == other.row && one.col == other.col;
}

unsigned xo_traits_of(const xo_ruling *ruling, int move)
{
    const xo_game *game = &ruling->claim.game;
    xo_cell cell = game->moves[move - 1], from = ruling->finding.game.line.from,
            to = ruling->finding.game.line.to;
    bool line = xo_kind_of_move(ruling, move) == XO_IS_LINE;
    bool at_end = is_same_cell(cell, from) || is_same_cell(cell, to);
    int length = ruling->finding.game.line.length,
        slant = (to.row - from.row) * (to.col - from.col);
    /* In the order of the phrases. */
    const bool facts[] = {xo_mover(move) == 'X',
                          xo_mover(move) == 'O',
                          move == game->rows * game->cols && move <= ruling->finding.game.played,
                          cell.row == 1,
                          cell.row == game->rows,
                          cell.col == 1,
                          cell.col == game->cols,
                          cell.row<1, cell.row> game->rows,
                          cell.col<1, cell.col> game->cols,
                          line && from.row == to.row,
                          line && from.col == to.col,
                          line && slant > 0,
                          line && slant < 0,
                          line && slant != 0,
                          line && length > game->k,
                          line && length == game->k,
                          line && at_end,
                          line && !at_end,
                          line && (from.row == 1 || to.row == 1),
                          line && (from.row == game->rows || to.row == game->rows),
                          line && (from.col == 1 || to.col == 1),
                          line && (from.col == game->cols || to.col == game->cols)};
    _Static_assert(XO_COUNT(facts) == XO_COUNT(phrases), "each fact has its phrase");
    unsigned traits = 0;
    for (size_t i = 0; i < XO_COUNT(facts); i++)
        traits |= (unsigned)facts[i] << i;
    return traits;
}

void xo_count_traits(xo_trait_census *census, unsigned traits)
{
    census->lacked |= ~traits;
    for (size_t i = 0; i < XO_COUNT(phrases); i++)
        if (traits >> i & 1)
            census->lacked_with[i] |= ~traits;
}

unsigned xo_telling_traits(const xo_trait_census *census, unsigned traits)
{
    traits &= census->lacked;
    for (size_t i = 0; i < XO_COUNT(phrases); i++)
        if (traits >> i & 1)
            traits &= census->lacked_with[i] | ((2U << i) - 1);
    return traits;
}

void xo_put_traits(xo_buffer *out, unsigned traits)
{
    const char *joint = "";
    for (size_t i = 0; i < XO_COUNT(phrases); i++) {
        if (traits >> i & 1) {
            xo_putf(out, "%s%s", joint, phrases[i]);
            joint = ", and ";
        }
    }
}
