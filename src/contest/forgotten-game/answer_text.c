#include "answer_text.h"

static void put_position(xo_buffer *out, const xo_game *game)
{
    for (size_t start = 0; start < xo_cell_count(game->rows, game->cols);
         start += (size_t)game->cols) {
        xo_put_bytes(out, game->board + start, (size_t)game->cols);
        xo_put_char(out, '\n');
    }
    xo_cell last = game->moves[game->move_count - 1];
    xo_putf(out, "%d %d\n", last.row, last.col);
}

void xo_put_answer(xo_buffer *out, const xo_claim *answer)
{
    switch (answer->kind) {
    case XO_GAME:
        put_position(out, &answer->game);
        break;
    case XO_REFUTATION:
        xo_put(out, "nemoguce\n");
        break;
    case XO_MATCHES: /* which answer no question of this game */
        break;
    }
}
