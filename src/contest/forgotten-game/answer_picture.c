#include "answer_picture.h"

#include <stdlib.h>

#include "forgotten_judge.h"
#include "picture.h"

static xo_marked_board mark_fault(const xo_answer *answer, xo_answer_finding found)
{
    xo_marked_board board = {.side = answer->n, .cells = answer->board, .last = answer->last};
    switch (found.code) {
    case XO_ANSWER_EARLY_LINE:
        board.line = found.line;
        break;
    case XO_ANSWER_WRONG_STONE:
    case XO_ANSWER_NO_FINAL_LINE:
        board.last_is_at_fault = true;
        break;
    case XO_ANSWER_UNCHECKED:
    case XO_ANSWER_HOLDS:
    case XO_ANSWER_GAME_EXISTS:
    case XO_ANSWER_WRONG_COUNTS:
    case XO_ANSWER_OFF_BOARD:
        break;
    }
    return board;
}

void xo_draw_forgotten_answer(xo_source input, xo_source output, xo_buffer *picture)
{
    xo_words text;
    xo_words_init(&text, input, SIZE_MAX);
    int32_t n = 0, k = 0, t = 0;
    if (!xo_take_integer(&text, &n) || !xo_take_integer(&text, &k) || !xo_take_integer(&text, &t))
        return;
    xo_answer answer = {.n = n, .k = k, .t = t, .board = malloc(xo_cell_count(n, n))};
    xo_cell *moves = calloc((size_t)t, sizeof *moves);
    xo_square *grid = calloc(xo_grid_squares(n, n), sizeof *grid);
    xo_report unread;
    xo_words_init(&text, output, XO_MAX_OUTPUT_BYTES);
    if (!answer.board || !moves || !grid) {
        picture->failed = true;
    } else if (xo_read_answer(&text, &answer, &unread) && !answer.impossible) {
        xo_marked_board board = mark_fault(&answer, xo_check_answer(answer, moves, grid));
        xo_put_marked_board(picture, &board);
    }
    free(answer.board);
    free(moves);
    free(grid);
}
