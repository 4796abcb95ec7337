#include "game_words.h"

#include "certificate.h"
#include "meaning.h"
#include "renju_words.h"
#include "simple_format.h"

/* What goes before K and after "in a row". */
typedef struct {
    const char *before, *after;
} rule_words;

static rule_words words_for(xo_rule_id rule)
{
    switch (rule) {
    case XO_FREESTYLE:
        break;
    case XO_EXACT:
        return (rule_words){"exactly ", ""};
    case XO_RENJU:
        return (rule_words){"", ", renju"};
    case XO_CARO:
        return (rule_words){"", ", caro"};
    case XO_EXACT_CARO:
        return (rule_words){"exactly ", ", caro"};
    }
    return (rule_words){"", ""};
}

static void add_line_ends(xo_report *report, xo_line line, xo_naming naming)
{
    xo_report_add(report, ", %s to %s", xo_name_cell(naming, line.from).text,
                  xo_name_cell(naming, line.to).text);
}

static void add_foul(xo_report *report, const xo_game *game, const xo_game_finding *found,
                     xo_naming naming)
{
    xo_cell cell = game->moves[found->played - 1];
    xo_report_add(report, "X fouls at %s on move %d with ", xo_name_cell(naming, cell).text,
                  found->played);
    xo_add_foul(report, &found->foul, naming);
}

static void add_win(xo_report *report, const xo_game *game, const xo_game_finding *found,
                    xo_naming naming)
{
    const char *winner = xo_result_name((int)found->result);
    xo_cell from = found->line.from, to = found->line.to;
    if (found->line.length == 0) {
        xo_report_add(report, "%s wins: ", winner);
        add_foul(report, game, found, naming);
    } else {
        xo_report_add_simple(report, "%s wins on move %d, %s to %s", winner, found->played,
                             xo_name_cell(naming, from).text, xo_name_cell(naming, to).text);
    }
}

static void add_forbidden_block(xo_report *report, const xo_game_finding *found, xo_naming naming)
{
    if (found->block.row == 0)
        return;
    xo_report_add(report, ", but O threatens five at %s, where X's block would be ",
                  xo_name_cell(naming, found->block).text);
    xo_add_foul(report, &found->foul, naming);
}

static void add_outcome(xo_report *report, const xo_game *game, const xo_game_finding *found,
                        xo_naming naming)
{
    int moves = found->played;
    switch (found->result) {
    case XO_X_WINS:
    case XO_O_WINS:
        add_win(report, game, found, naming);
        break;
    case XO_DRAW:
        xo_report_add(report, "a draw: move %d fills the board with no line", moves);
        break;
    case XO_UNFINISHED:
        xo_report_add(report, "unfinished after %d legal move%s: the board decided nothing", moves,
                      xo_plural((size_t)moves));
        add_forbidden_block(report, found, naming);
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

static void word_move(xo_code code, const xo_game_finding *found, xo_naming naming,
                      xo_report *report)
{
    xo_fault(report, code, "%c plays %s on move %d, ", xo_mover(found->move),
             xo_name_cell(naming, found->cell).text, found->move);
}

/* A stone that is dropped into a full column lands just above the board. */
static bool tops_full_column(const xo_game *game, const xo_game_finding *found)
{
    if (!game->gravity || found->cell.row != 0)
        return false;
    for (int i = 0; i < found->played; i++)
        if (game->moves[i].row == 1 && game->moves[i].col == found->cell.col)
            return true;
    return false;
}

static void word_off_board(const xo_game *game, const xo_game_finding *found, xo_naming naming,
                           xo_report *report)
{
    if (tops_full_column(game, found)) {
        xo_fault(report, XO_OFF_BOARD, "%c drops a stone on move %d, but column %s is full",
                 xo_mover(found->move), found->move, xo_name_column(naming, found->cell.col).text);
        return;
    }
    word_move(XO_OFF_BOARD, found, naming, report);
    xo_report_add(report, "outside the %dx%d board", game->rows, game->cols);
}

static void word_early_line(const xo_game *game, const xo_game_finding *found, xo_naming naming,
                            xo_report *report)
{
    xo_fault(report, XO_EARLY_LINE, "%s completes %d in a row on move %d",
             xo_result_name((int)found->result), found->line.length, found->move);
    add_line_ends(report, found->line, naming);
    xo_report_add(report, ", but the game goes on to move %d", game->t);
}

static void word_no_final_line(const xo_game *game, xo_cell last, xo_naming naming,
                               xo_report *report)
{
    xo_fault(report, XO_NO_FINAL_LINE, "%s is said to win, but ",
             xo_result_name((int)game->result));
    if (game->t == 0)
        xo_report_add(report, "there are no moves");
    else if (xo_meaning_of(game->rule).x.shuts)
        xo_report_add(report,
                      "move %d, %c at %s, makes no line: under caro that takes %s%d in a row, and "
                      "a run of %d that is shut at both ends is none",
                      game->t, xo_mover(game->t), xo_name_cell(naming, last).text,
                      words_for(game->rule).before, game->k, game->k);
    else
        xo_report_add(report, "move %d, %c at %s, makes no line of %s%d%s", game->t,
                      xo_mover(game->t), xo_name_cell(naming, last).text,
                      words_for(game->rule).before, game->k, words_for(game->rule).after);
}

static void word_truth(const xo_game *game, const xo_game_finding *found, xo_naming naming,
                       xo_report *report)
{
    rule_words rule = words_for(game->rule);
    *report = (xo_report){XO_VERIFIED, .code = ""};
    xo_report_add_simple(report, "%dx%d, %s%d in a row%s%s: ", game->rows, game->cols, rule.before,
                         game->k, rule.after, game->gravity ? ", with gravity" : "");
    add_outcome(report, game, found, naming);
}

void xo_word_game(const xo_game *game, const xo_game_finding *found, xo_naming naming,
                  xo_report *report)
{
    xo_cell cell = found->cell;
    switch (found->code) {
    case XO_GAME_UNCHECKED:
        xo_rule_fits_k(game->rule, game->k, report);
        break;
    case XO_GAME_PAST_BUDGET:
        xo_fault(report, XO_PAST_LIMIT, "at move %d, the test for a foul is past its limit",
                 found->move);
        break;
    case XO_GAME_HOLDS:
        word_truth(game, found, naming, report);
        break;
    case XO_GAME_WRONG_LENGTH:
        xo_fault(report, XO_WRONG_LENGTH, "\"t\" is %d, but \"moves\" holds %zu", game->t,
                 game->move_count);
        break;
    case XO_GAME_OFF_BOARD:
        word_off_board(game, found, naming, report);
        break;
    case XO_GAME_OCCUPIED:
        word_move(XO_OCCUPIED, found, naming, report);
        xo_report_add(report, "but move %d took that cell", first_move_on(game, cell));
        break;
    case XO_GAME_FLOATING:
        word_move(XO_FLOATING, found, naming, report);
        xo_report_add(report, "but under gravity it would fall: %s is free",
                      xo_name_cell(naming, (xo_cell){cell.row + 1, cell.col}).text);
        break;
    case XO_GAME_EARLY_FOUL:
        xo_fault(report, XO_EARLY_FOUL, "%s", "");
        add_foul(report, game, found, naming);
        xo_report_add(report, ", but the game goes on to move %d", game->t);
        break;
    case XO_GAME_EARLY_LINE:
        word_early_line(game, found, naming, report);
        break;
    case XO_GAME_NO_FINAL_LINE:
        word_no_final_line(game, cell, naming, report);
        break;
    case XO_GAME_WRONG_RESULT:
        xo_fault(report, XO_WRONG_RESULT, "the stated result is %s, but the replay says: ",
                 xo_result_name((int)game->result));
        add_outcome(report, game, found, naming);
        break;
    case XO_GAME_BOARD_MISMATCH:
        xo_fault(report, XO_BOARD_MISMATCH,
                 "the board has '%c' at %s, but the moves leave '%c' there",
                 game->board[xo_cell_index(cell, game->cols)], xo_name_cell(naming, cell).text,
                 found->stone);
        break;
    }
    report->move = found->move;
}
