#include "pseudolosovia_view.h"

#include <stdio.h>

#include "pseudolosovia_rules.h"

/* By squaring the step, so that a late game of a long match costs no more than the first. */
static void skip_turns(xo_strategy *player, uint64_t turns, unsigned cells)
{
    for (unsigned a = player->a, c = player->c; turns > 0; turns /= 2) {
        if (turns % 2 == 1)
            player->x = (uint8_t)((a * player->x + c) % cells);
        c = (a * c + c) % cells;
        a = a * a % cells;
    }
}

static void replay_witness(const xo_archive *archive, const xo_lookup *lookup, xo_lookup_view *view)
{
    xo_torus torus = xo_torus_of(archive->rows, archive->cols);
    xo_match match = archive->matches[lookup->match - 1];
    /* The players alternate from one game into the next, on odd boards too. */
    uint64_t moves = (uint64_t)(lookup->game - 1) * (uint64_t)torus.cells;
    skip_turns(&match.players[0], (moves + 1) / 2, (unsigned)torus.cells);
    skip_turns(&match.players[1], moves / 2, (unsigned)torus.cells);
    xo_aims aims = {match.players[0].x, match.players[1].x};
    for (int move = 1; move <= torus.cells; move++) {
        xo_played played = xo_play_game(torus, match, aims, lookup->game, move);
        view->board = played.crosses;
        for (int cell = 0; cell < torus.cells; cell++)
            if (view->move_on[cell] == 0 && !(played.free_cells >> cell & 1))
                view->move_on[cell] = move;
    }
}

xo_lookup_view xo_view_lookup(const xo_archive *archive, const xo_lookup *lookup)
{
    xo_lookup_view view = {.caption = "? (no game of the archive shifts onto it)"};
    if (!lookup->known)
        return view;
    view.has_game = lookup->match >= 1 && (size_t)lookup->match <= archive->match_count &&
                    lookup->game >= 1 &&
                    (uint32_t)lookup->game <= archive->matches[lookup->match - 1].games;
    if (view.has_game)
        replay_witness(archive, lookup, &view);
    int length = snprintf(view.caption, sizeof view.caption, "verdict %d, from match %d, game %d, ",
                          lookup->verdict, lookup->match, lookup->game);
    bool fits = lookup->down >= 0 && lookup->right >= 0;
    snprintf(view.caption + length, sizeof view.caption - (size_t)length,
             fits ? "shifted %d down and %d right" : "with a shift that fits no board",
             lookup->down, lookup->right);
    return view;
}

static void pad_to(xo_buffer *out, size_t line_start, size_t column)
{
    if (out->length < line_start + column)
        xo_put_repeated(out, ' ', line_start + column - out->length);
}

static void put_stones(xo_buffer *out, xo_bits board, int row, int cols)
{
    for (int col = 0; col < cols; col++)
        xo_putf(out, "%s%c", col ? " " : "", board >> (row * cols + col) & 1 ? 'X' : 'O');
}

static size_t at_least(int width, int least)
{
    return (size_t)(width > least ? width : least);
}

static void put_game_and_query(xo_buffer *out, const xo_archive *archive, const xo_lookup *lookup,
                               const xo_lookup_view *view)
{
    int cols = archive->cols;
    size_t board_at = 5 + at_least(3 * cols - 1, 5),
           shift_at = board_at + 3 + at_least(2 * cols - 1, 5);
    size_t query_at = shift_at + sizeof "-> [23,0] ->  ";
    xo_putf(out, "%-*s%-*s%-*squery\n", (int)board_at, "  moves", (int)(shift_at - board_at),
            "board", (int)(query_at - shift_at), "   shift");
    for (int row = 0; row < archive->rows; row++) {
        size_t start = out->length;
        xo_put_char(out, ' ');
        for (int col = 0; col < cols; col++)
            xo_putf(out, "%3d", view->move_on[row * cols + col]);
        pad_to(out, start, board_at);
        put_stones(out, view->board, row, cols);
        pad_to(out, start, shift_at);
        if (row == (archive->rows - 1) / 2 && lookup->down >= 0 && lookup->right >= 0)
            xo_putf(out, "-> [%d,%d] ->", lookup->down, lookup->right);
        pad_to(out, start, query_at);
        put_stones(out, lookup->board, row, cols);
        xo_put_char(out, '\n');
    }
}

void xo_put_lookup_text(xo_buffer *out, const xo_archive *archive, const xo_lookup *lookup,
                        size_t number)
{
    xo_lookup_view view = xo_view_lookup(archive, lookup);
    xo_putf(out, "\nQuery %zu: %s\n", number, view.caption);
    if (view.has_game)
        put_game_and_query(out, archive, lookup, &view);
    for (int row = 0; !view.has_game && row < archive->rows; row++) {
        xo_put(out, "  ");
        put_stones(out, lookup->board, row, archive->cols);
        xo_put_char(out, '\n');
    }
}
