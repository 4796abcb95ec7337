#include "forgotten_judge.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "answer_words.h"
#include "forgotten_rules.h"

static bool refuse_board_row(const xo_words *text, int row, size_t n, xo_report *ruling)
{
    char what[96];
    snprintf(what, sizeof what, "row %d of the board (%zu of X, O and '.')%s", row, n,
             row == 1 ? " or 'nemoguce'" : "");
    xo_expected(text, what, ruling);
    size_t good = strspn(text->word, "XO.");
    if (good == 0)
        return false;
    if (good < text->length)
        return xo_report_add(ruling, "; character %zu is '%s'", good + 1,
                             xo_excerpt_of(text->word + good, 1).text);
    if (good < n && text->next == ' ')
        return xo_report_add(ruling, "; write a row with no spaces");
    return xo_report_add(ruling, ", which has %zu", good);
}

bool xo_read_answer(xo_words *text, xo_answer *answer, xo_report *ruling)
{
    answer->impossible = xo_take_word(text, "nemoguce");
    if (answer->impossible)
        return true;
    size_t n = (size_t)answer->n;
    for (int row = 1; row <= answer->n; row++, xo_next_word(text)) {
        if (text->length != n || strspn(text->word, "XO.") != n)
            return refuse_board_row(text, row, n, ruling);
        memcpy(answer->board + (size_t)(row - 1) * n, text->word, n);
    }
    return (xo_take_integer(text, &answer->last.row) && xo_take_integer(text, &answer->last.col)) ||
           xo_expected(text, "the last move's row and column, as plain integers", ruling);
}

/* The whole shape is checked before the truth, so that WA always means a well-formed answer. */
bool xo_rule_on_answer(xo_words *text, xo_question question, char *board, xo_cell *moves,
                       xo_report *ruling)
{
    xo_answer answer = {question.rows, question.k, question.t, false, NULL, {0, 0}};
    answer.board = board;
    if (!xo_read_answer(text, &answer, ruling) || !xo_expect_end(text, ruling))
        return false;
    xo_square *grid = (xo_square *)calloc(xo_grid_squares(answer.n, answer.n), sizeof *grid);
    if (!grid)
        return xo_say(ruling, XO_FAILED, "out of memory");
    xo_answer_finding found = xo_check_answer(answer, moves, grid);
    free(grid);
    xo_word_answer(&answer, &found, ruling);
    return found.code == XO_ANSWER_HOLDS;
}

/* The official tests' jury files hold only 1 or 0, for whether a game exists. */
static bool audit_jury(xo_words *jury, xo_question q, char *board, xo_cell *moves,
                       xo_report *ruling)
{
    bool says_yes = xo_take_word(jury, "1");
    if (!says_yes && !xo_take_word(jury, "0"))
        return xo_rule_on_answer(jury, q, board, moves, ruling);
    if (says_yes != xo_game_exists(q.rows, q.k, q.t))
        return xo_say(ruling, XO_REJECTED, "it says that %s",
                      says_yes ? "a game exists, but none does" : "no game exists, but one does");
    return xo_expect_end(jury, ruling);
}

void xo_judge_forgotten_game(xo_source input, int max_n, xo_words *output, xo_words *jury,
                             xo_report *ruling)
{
    xo_question question = {0, 0, 0, 0};
    if (!xo_read_contest_question(input, max_n ? max_n : XO_CONTEST_MAX_N, &question, ruling)) {
        xo_blame_setter(ruling, "the input");
        return;
    }
    char *board = (char *)calloc((size_t)question.rows, (size_t)question.cols);
    xo_cell *moves = (xo_cell *)calloc((size_t)question.t, sizeof *moves);
    if (!board || !moves)
        xo_say(ruling, XO_FAILED, "out of memory");
    else if (jury && !audit_jury(jury, question, board, moves, ruling))
        xo_blame_setter(ruling, "the jury's answer");
    else
        xo_rule_on_answer(output, question, board, moves, ruling);
    free(board);
    free(moves);
}
