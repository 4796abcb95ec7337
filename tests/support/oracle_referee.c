/* usage: oracle_referee RULE [gravity|refuses-fouls]
 * The naive oracle, as a command for `test-referee`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "oracle.h"

enum { MOST_CELLS = 400 };

static int next_number(char **at)
{
    *at += strcspn(*at, "-0123456789");
    return (int)strtol(*at, at, 10);
}

static const char *word_for(const xo_game *game, char *board, xo_cell cell, int move,
                            bool refuses_fouls)
{
    if (cell.row < 1 || cell.row > game->rows || cell.col < 1 || cell.col > game->cols)
        return "illegal";
    char *square = &board[xo_cell_index(cell, game->cols)];
    if (*square != '.' || (game->gravity && cell.row < game->rows && square[game->cols] == '.'))
        return "illegal";
    if (oracle_is_foul(game, board, cell, move))
        return refuses_fouls ? "illegal" : "O";
    *square = xo_mover(move);
    if (oracle_has_line(board, game->rows, game->cols, game->k, game->rule))
        return move % 2 ? "X" : "O";
    return move == game->rows * game->cols ? "draw" : "-";
}

int main(int argc, char **argv)
{
    const char *option = argc > 2 ? argv[2] : "";
    xo_game game = {.rule = (xo_rule_id)xo_choice_named(xo_rule_name, argv[1]),
                    .gravity = strcmp(option, "gravity") == 0};
    char line[16 * MOST_CELLS], board[MOST_CELLS];
    for (char *at; (at = fgets(line, sizeof line, stdin)) != NULL; fflush(stdout)) {
        game.rows = next_number(&at);
        game.cols = next_number(&at);
        game.k = next_number(&at);
        memset(board, '.', sizeof board);
        const char *word = "-";
        for (int move = 1; strchr(at, '[') && strcmp(word, "illegal") != 0; move++) {
            int row = next_number(&at);
            xo_cell cell = {row, next_number(&at)};
            word = *word == '-'
                       ? word_for(&game, board, cell, move, strcmp(option, "refuses-fouls") == 0)
                       : "illegal";
            printf("%s ", word);
        }
        putchar('\n');
    }
    return 0;
}
