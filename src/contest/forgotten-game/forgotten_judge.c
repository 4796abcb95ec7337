#include "forgotten_judge.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "forgotten_rules.h"
#include "position.h"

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

static bool read_board_rows(xo_words *text, xo_certificate *game, xo_report *ruling)
{
    size_t n = (size_t)game->cols;
    game->board = (char *)malloc(n * n);
    if (!game->board)
        return xo_out_of_memory(ruling);
    for (int row = 1; row <= game->rows; row++, xo_next_word(text)) {
        if (text->length != n || strspn(text->word, "XO.") != n)
            return refuse_board_row(text, row, n, ruling);
        memcpy(game->board + (size_t)(row - 1) * n, text->word, n);
    }
    return true;
}

static bool check_impossible(xo_question q, xo_report *ruling)
{
    if (xo_game_exists(q.rows, q.k, q.t))
        return xo_fault(
            ruling, XO_BAD_REFUTATION,
            "the answer says impossible, but a game with N = %d and K = %d can be won on "
            "move %d",
            q.rows, q.k, q.t);
    return xo_proved(ruling, "no game with N = %d and K = %d is won on move %d", q.rows, q.k, q.t);
}

/* The whole shape is checked before the truth, so that WA always means a well-formed answer. */
bool xo_rule_on_answer(xo_words *text, xo_certificate *answer, xo_report *ruling)
{
    xo_question q = {answer->rows, answer->cols, answer->k, answer->t};
    if (xo_take_word(text, "nemoguce")) {
        answer->kind = XO_REFUTATION;
        return xo_expect_end(text, ruling) && check_impossible(q, ruling);
    }
    xo_cell last = {0, 0};
    if (!read_board_rows(text, answer, ruling))
        return false;
    if (!xo_take_integer(text, &last.row) || !xo_take_integer(text, &last.col))
        return xo_expected(text, "the last move's row and column, as plain integers", ruling);
    if (!xo_expect_end(text, ruling))
        return false;
    if (xo_check_position(answer, last, ruling))
        return true;
    if (ruling->verdict == XO_REJECTED && !xo_game_exists(q.rows, q.k, q.t))
        xo_report_add(ruling, "; no such game exists, so the answer is 'nemoguce'");
    return false;
}

/* The official tests' jury files hold only 1 or 0, for whether a game exists. */
static bool audit_jury(xo_words *jury, xo_question q, xo_report *ruling)
{
    if (xo_take_word(jury, "0"))
        return xo_expect_end(jury, ruling) && check_impossible(q, ruling);
    if (xo_take_word(jury, "1"))
        return xo_expect_end(jury, ruling) &&
               (xo_game_exists(q.rows, q.k, q.t) ||
                xo_fault(ruling, XO_WRONG_RESULT, "it says that a game exists, but none does"));
    xo_certificate answer;
    xo_certificate_ask(&answer, q);
    bool right = xo_rule_on_answer(jury, &answer, ruling);
    xo_certificate_destroy(&answer);
    return right;
}

void xo_judge_forgotten_game(xo_source input, xo_words *output, xo_words *jury, xo_report *ruling)
{
    xo_question question = {0, 0, 0, 0};
    if (!xo_read_contest_question(input, &question, ruling)) {
        xo_blame_setter(ruling, "the input");
    } else if (jury && !audit_jury(jury, question, ruling)) {
        xo_blame_setter(ruling, "the jury's answer");
    } else {
        xo_certificate answer;
        xo_certificate_ask(&answer, question);
        xo_rule_on_answer(output, &answer, ruling);
        xo_certificate_destroy(&answer);
    }
}
