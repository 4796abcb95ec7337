/* Each layout gives the cells to the winner and the loser so that there is no line until the last
 * move is played. The game then takes as many of each player's cells as T allows.
 * docs/construction.md proves each layout. */
#include "construct.h"

#include <string.h>

#include "refute.h"

enum { WINNER, LOSER, NOBODY };

/* Rows and columns count from 0 here. */
typedef struct {
    int rows, cols, k, t;
    char *owners;
    xo_cell *moves;
    int next[2]; /* the index of the next move of WINNER and of LOSER */
} layout;

static char *row_of(const layout *plan, int row)
{
    return plan->owners + (size_t)row * (size_t)plan->cols;
}

static void play_last(layout *plan, int row, int col)
{
    row_of(plan, row)[col] = NOBODY;
    plan->moves[plan->t - 1] = (xo_cell){row + 1, col + 1};
}

/* For a cell of the winning line that reading order would not reach in a short game. */
static void play_first(layout *plan, int row, int col)
{
    row_of(plan, row)[col] = NOBODY;
    plan->moves[plan->next[WINNER]] = (xo_cell){row + 1, col + 1};
    plan->next[WINNER] += 2;
}

/* One or two rows, where only a row can hold a line: the winner's K, the loser's K - 1, and then
 * each in turn. A longer game starts with one more cell for the loser. */
static void lay_strip(layout *plan)
{
    int lead = plan->t >= 2 * plan->k;
    for (int i = 0; i < plan->rows * plan->cols; i++) {
        int place = i - lead;
        bool wins = place < 2 * plan->k - 1 ? place >= 0 && place < plan->k : place % 2 == 1;
        plan->owners[i] = wins ? WINNER : LOSER;
    }
    play_last(plan, 0, lead + plan->k - 1);
}

/* K = 2: every other row, each player in turn. The last move touches a stone of each. */
static void lay_spaced_rows(layout *plan)
{
    memset(plan->owners, NOBODY, (size_t)plan->rows * (size_t)plan->cols);
    for (int row = 0, count = 0; row < plan->rows; row += 2)
        for (int col = 0; col < plan->cols; col++)
            row_of(plan, row)[col] = count++ % 2 == 0 ? LOSER : WINNER;
    play_last(plan, 1, 0);
}

/* The top row is K - 1 of the winner and then pairs; each row is the opposite of the one above. */
static void lay_weave(layout *plan)
{
    for (int col = 0; col < plan->cols; col++) {
        bool wins = col < plan->k - 1 || (col - (plan->k - 1)) / 2 % 2 == 1;
        row_of(plan, 0)[col] = wins ? WINNER : LOSER;
        row_of(plan, 1)[col] = wins ? LOSER : WINNER;
    }
    for (int row = 2; row < plan->rows; row++)
        memcpy(row_of(plan, row), row_of(plan, row % 2), (size_t)plan->cols);
}

/* The last move takes a cell of the loser, who gets the corner behind it in return. */
static void lay_three(layout *plan)
{
    lay_weave(plan);
    row_of(plan, 0)[0] = LOSER;
    play_first(plan, 0, 1);
    play_first(plan, 2, 1);
    play_last(plan, 1, 1);
}

/* K >= 4. The last move takes a cell of the loser, who is paid back further down. */
static void lay_four_or_more(layout *plan)
{
    lay_weave(plan);
    play_last(plan, 0, plan->k - 1);
    if (plan->rows % 2 == 0) {
        row_of(plan, 2)[0] = LOSER;
        return;
    }
    char *bottom = row_of(plan, plan->rows - 1);
    for (int col = 0; col < plan->cols; col++)
        bottom[col] = col % 2 == 0 ? LOSER : WINNER;
    bottom[plan->cols - 1] = LOSER;
}

static void play_in_reading_order(const layout *plan)
{
    xo_cell *moves = plan->moves;
    int winner = plan->next[WINNER], loser = plan->next[LOSER], last = plan->t - 1;
    for (int row = 0; row < plan->rows && (winner < last || loser < last); row++) {
        const char *owners = row_of(plan, row);
        for (int col = 0, cols = plan->cols; col < cols; col++) {
            if (owners[col] == WINNER && winner < last) {
                moves[winner] = (xo_cell){row + 1, col + 1};
                winner += 2;
            } else if (owners[col] == LOSER && loser < last) {
                moves[loser] = (xo_cell){row + 1, col + 1};
                loser += 2;
            }
        }
    }
}

static bool is_strip(xo_question q)
{
    int short_side = q.rows < q.cols ? q.rows : q.cols;
    return short_side == 1 || (short_side == 2 && q.k > 2);
}

/* Whether the layout needs the board's rows and columns exchanged. */
static bool needs_transposing(xo_question q)
{
    if (is_strip(q) || q.k > 3)
        return q.rows > q.cols;
    if (q.k == 2)
        return xo_striped_stones(q.cols, q.rows) > xo_striped_stones(q.rows, q.cols);
    return q.rows % 2 == 1 && q.cols % 2 == 0;
}

void xo_construct(xo_question question, char *scratch, xo_cell *moves)
{
    bool transposed = needs_transposing(question);
    layout plan = {.rows = transposed ? question.cols : question.rows,
                   .cols = transposed ? question.rows : question.cols,
                   .k = question.k,
                   .t = question.t,
                   .moves = moves,
                   .next = {[WINNER] = (question.t - 1) % 2, [LOSER] = question.t % 2}};
    plan.owners = scratch;
    if (is_strip(question))
        lay_strip(&plan);
    else if (question.k == 2)
        lay_spaced_rows(&plan);
    else if (question.k == 3)
        lay_three(&plan);
    else
        lay_four_or_more(&plan);
    play_in_reading_order(&plan);
    for (int i = 0; transposed && i < question.t; i++)
        moves[i] = (xo_cell){moves[i].col, moves[i].row};
}
