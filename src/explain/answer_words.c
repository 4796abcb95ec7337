#include "answer_words.h"

static bool word_mistake(const xo_answer *answer, const xo_answer_finding *found, xo_report *ruling)
{
    int n = answer->n, k = answer->k, t = answer->t;
    xo_cell last = answer->last, from = found->line.from, to = found->line.to;
    switch (found->code) {
    case XO_ANSWER_GAME_EXISTS:
        return xo_say(
            ruling, XO_REJECTED,
            "the answer says impossible, but a game with N = %d and K = %d can be won on move %d",
            n, k, t);
    case XO_ANSWER_WRONG_COUNTS:
        return xo_say(ruling, XO_REJECTED,
                      "the board has %d X and %d O, but move %d leaves %d and %d", found->crosses,
                      found->noughts, t, (t + 1) / 2, t / 2);
    case XO_ANSWER_OFF_BOARD:
        return xo_say(ruling, XO_REJECTED,
                      "the last move (%d,%d) is off the board; rows and columns count from 1",
                      last.row, last.col);
    case XO_ANSWER_WRONG_STONE:
        return xo_say(ruling, XO_REJECTED, "move %d is %c's, but (%d,%d) holds '%c'", t,
                      xo_mover(t), last.row, last.col, answer->board[xo_cell_index(last, n)]);
    case XO_ANSWER_EARLY_LINE: /* the move order was our choice, so it is not mentioned */
        return xo_say(ruling, XO_REJECTED,
                      "%c has %d in a row, (%d,%d) to (%d,%d), before the last move",
                      answer->board[xo_cell_index(from, n)], found->line.length, from.row, from.col,
                      to.row, to.col);
    case XO_ANSWER_NO_FINAL_LINE:
        return xo_say(ruling, XO_REJECTED, "the last move (%d,%d) makes no line of %d", last.row,
                      last.col, k);
    case XO_ANSWER_UNCHECKED:
    case XO_ANSWER_HOLDS:
        break;
    }
    return xo_say(ruling, XO_FAILED, "the verifier could not check the answer");
}

void xo_word_answer(const xo_answer *answer, const xo_answer_finding *found, xo_report *ruling)
{
    int n = answer->n, k = answer->k, t = answer->t;
    xo_cell from = found->line.from, to = found->line.to;
    if (found->code != XO_ANSWER_HOLDS)
        word_mistake(answer, found, ruling);
    else if (answer->impossible)
        xo_say(ruling, XO_VERIFIED, "no game with N = %d and K = %d is won on move %d", n, k, t);
    else
        xo_say(ruling, XO_VERIFIED, "%dx%d, %d in a row: %c wins on move %d, (%d,%d) to (%d,%d)", n,
               n, k, xo_mover(t), t, from.row, from.col, to.row, to.col);
    if (ruling->verdict == XO_REJECTED && !xo_game_exists(n, k, t))
        xo_report_add(ruling, "; no such game exists, so the answer is 'nemoguce'");
}
