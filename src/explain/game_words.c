#include "game_words.h"

#include "certificate.h"

/* What goes before K, as in "exactly 5 in a row". */
static const char *rule_prefix(xo_rule rule)
{
    switch (rule) {
    case XO_FREESTYLE:
        return "";
    case XO_EXACT:
        return "exactly ";
    }
    return "";
}

static void add_line_ends(xo_report *report, xo_line line)
{
    xo_report_add(report, ", (%d,%d) to (%d,%d)", line.from.row, line.from.col, line.to.row,
                  line.to.col);
}

static void add_outcome(xo_report *report, const xo_game_finding *found)
{
    int moves = found->played;
    xo_cell from = found->line.from, to = found->line.to;
    switch (found->result) {
    case XO_X_WINS:
    case XO_O_WINS:
        xo_report_add(report, "%c wins on move %d, (%d,%d) to (%d,%d)", xo_mover(moves), moves,
                      from.row, from.col, to.row, to.col);
        break;
    case XO_DRAW:
        xo_report_add(report, "a draw: move %d fills the board with no line", moves);
        break;
    case XO_UNFINISHED:
        xo_report_add(report, "unfinished after %d legal move%s: the board decided nothing", moves,
                      xo_plural((size_t)moves));
        break;
    }
}

static int first_move_on(const xo_game *game, xo_cell cell)
{
    int index = 0;
    while (game->moves[index].row != cell.row || game->moves[index].col != cell.col)
        index++;
    return index + 1;
}

static void word_move(xo_code code, const xo_game_finding *found, xo_report *report)
{
    xo_fault(report, code, "%c plays (%d,%d) on move %d, ", xo_mover(found->move), found->cell.row,
             found->cell.col, found->move);
}

static void word_early_line(const xo_game *game, const xo_game_finding *found, xo_report *report)
{
    xo_fault(report, XO_EARLY_LINE, "%c completes %d in a row on move %d", xo_mover(found->move),
             found->line.length, found->move);
    add_line_ends(report, found->line);
    xo_report_add(report, ", but the game goes on to move %d", game->t);
}

static void word_no_final_line(const xo_game *game, xo_cell last, xo_report *report)
{
    xo_fault(report, XO_NO_FINAL_LINE, "%s is said to win, but ",
             xo_result_name((int)game->result));
    if (game->t == 0)
        xo_report_add(report, "there are no moves");
    else
        xo_report_add(report, "move %d, %c at (%d,%d), makes no line of %s%d", game->t,
                      xo_mover(game->t), last.row, last.col, rule_prefix(game->rule), game->k);
}

void xo_word_game(const xo_game *game, const xo_game_finding *found, xo_report *report)
{
    xo_cell cell = found->cell;
    switch (found->code) {
    case XO_GAME_UNCHECKED:
        break;
    case XO_GAME_HOLDS:
        xo_say(report, XO_VERIFIED, "%dx%d, %s%d in a row: ", game->rows, game->cols,
               rule_prefix(game->rule), game->k);
        add_outcome(report, found);
        break;
    case XO_GAME_WRONG_LENGTH:
        xo_fault(report, XO_WRONG_LENGTH, "\"t\" is %d, but \"moves\" holds %zu", game->t,
                 game->move_count);
        break;
    case XO_GAME_OFF_BOARD:
        word_move(XO_OFF_BOARD, found, report);
        xo_report_add(report, "outside the %dx%d board", game->rows, game->cols);
        break;
    case XO_GAME_OCCUPIED:
        word_move(XO_OCCUPIED, found, report);
        xo_report_add(report, "but move %d took that cell", first_move_on(game, cell));
        break;
    case XO_GAME_EARLY_LINE:
        word_early_line(game, found, report);
        break;
    case XO_GAME_NO_FINAL_LINE:
        word_no_final_line(game, cell, report);
        break;
    case XO_GAME_WRONG_RESULT:
        xo_fault(report, XO_WRONG_RESULT, "the stated result is %s, but the replay says: ",
                 xo_result_name((int)game->result));
        add_outcome(report, found);
        break;
    case XO_GAME_BOARD_MISMATCH:
        xo_fault(report, XO_BOARD_MISMATCH,
                 "the board has '%c' at (%d,%d), but the moves leave '%c' there",
                 game->board[xo_cell_index(cell, game->cols)], cell.row, cell.col, found->stone);
        break;
    }
    report->move = found->move;
}
