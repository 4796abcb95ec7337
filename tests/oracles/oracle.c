#include "oracle.h"

#include <stdlib.h>
#include <string.h>

#include "renju_oracle.h"

static char stone_at(const char *board, int rows, int cols, int row, int col)
{
    if (row < 0 || row >= rows || col < 0 || col >= cols)
        return '.';
    return board[row * cols + col];
}

oracle_meaning oracle_meaning_of(xo_rule_id rule)
{
    switch (rule) {
    case XO_FREESTYLE:
        return (oracle_meaning){.only_k = 0};
    case XO_EXACT:
        return (oracle_meaning){.x.exact = true, .o.exact = true};
    case XO_RENJU:
        return (oracle_meaning){.x.exact = true, .x.fouls = true, .only_k = 5};
    case XO_CARO:
        return (oracle_meaning){.x.shuts = true, .o.shuts = true};
    case XO_EXACT_CARO:
        return (oracle_meaning){.x.exact = true, .x.shuts = true, .o.exact = true, .o.shuts = true};
    }
    abort();
}

int oracle_rule_count(void)
{
    int count = 0;
    while (xo_rule_name(count))
        count++;
    return count;
}

int oracle_k_for(xo_rule_id rule, int wanted)
{
    int only_k = oracle_meaning_of(rule).only_k;
    return only_k ? only_k : wanted;
}

static bool is_line(xo_rule_id rule, int k, char stone, int run, bool shut)
{
    if (run < k)
        return false;
    oracle_player own = stone == 'X' ? oracle_meaning_of(rule).x : oracle_meaning_of(rule).o;
    return run > k ? !own.exact : !(own.shuts && shut);
}

bool oracle_has_line(const char *board, int rows, int cols, int k, xo_rule_id rule)
{
    static const int down[] = {0, 1, 1, 1}, right[] = {1, 0, 1, -1};
    for (int cell = 0; cell < rows * cols; cell++) {
        int row = cell / cols, col = cell % cols;
        for (int d = 0; d < 4 && board[cell] != '.'; d++) {
            int run = 0;
            while (stone_at(board, rows, cols, row + run * down[d], col + run * right[d]) ==
                   board[cell])
                run++;
            char before = stone_at(board, rows, cols, row - down[d], col - right[d]);
            char after = stone_at(board, rows, cols, row + run * down[d], col + run * right[d]);
            if (before != board[cell] &&
                is_line(rule, k, board[cell], run, before != '.' && after != '.'))
                return true;
        }
    }
    return false;
}

bool oracle_is_foul(const xo_game *game, char *board, xo_cell cell, int move)
{
    oracle_meaning meaning = oracle_meaning_of(game->rule);
    if (meaning.o.fouls)
        abort(); /* renju_oracle.h judges only X */
    const char *kind = meaning.x.fouls && move % 2
                           ? oracle_judge_black(board, game->rows, game->cols, cell)
                           : "plain";
    return strcmp(kind, "plain") != 0 && strcmp(kind, "five") != 0;
}

static oracle_verdict judge_on(const xo_game *game, char *board)
{
    bool line = false, foul = false;
    for (int move = 1; move <= game->t; move++) {
        if (line)
            return (oracle_verdict){foul ? "early-foul" : "early-line", move - 1};
        xo_cell cell = game->moves[move - 1];
        if (cell.row < 1 || cell.row > game->rows || cell.col < 1 || cell.col > game->cols)
            return (oracle_verdict){"off-board", move};
        char *square = &board[(cell.row - 1) * game->cols + cell.col - 1];
        if (*square != '.')
            return (oracle_verdict){"occupied", move};
        if (game->gravity && cell.row < game->rows && square[game->cols] == '.')
            return (oracle_verdict){"floating", move};
        foul = oracle_is_foul(game, board, cell, move);
        *square = move % 2 ? 'X' : 'O';
        line = foul || oracle_has_line(board, game->rows, game->cols, game->k, game->rule);
    }
    xo_result result =
        memchr(board, '.', xo_cell_count(game->rows, game->cols)) ? XO_UNFINISHED : XO_DRAW;
    if (line)
        result = game->t % 2 && !foul ? XO_X_WINS : XO_O_WINS;
    if (game->is_record)
        return line && game->result != XO_UNFINISHED && game->result != result
                   ? (oracle_verdict){"wrong-result", game->t}
                   : (oracle_verdict){"", 0};
    if (!line && (game->result == XO_X_WINS || game->result == XO_O_WINS))
        return (oracle_verdict){"no-final-line", game->t};
    if (game->result != result)
        return (oracle_verdict){"wrong-result", game->t};
    return (oracle_verdict){memcmp(board, game->board, xo_cell_count(game->rows, game->cols)) != 0
                                ? "board-mismatch"
                                : "",
                            0};
}

oracle_verdict oracle_judge_game(const xo_game *game)
{
    if (game->move_count != (size_t)game->t)
        return (oracle_verdict){"wrong-length", 0};
    char *board = malloc(xo_cell_count(game->rows, game->cols));
    if (!board)
        abort();
    memset(board, '.', xo_cell_count(game->rows, game->cols));
    oracle_verdict verdict = judge_on(game, board);
    free(board);
    return verdict;
}

typedef struct {
    int rows, cols, k;
    char board[16];
    bool line[1 << 16];  /* by one player's set of cells */
    unsigned char *seen; /* a bit for each position, numbered in base three */
    unsigned won;
} search;

static void play_on(search *s, unsigned mover, unsigned other, size_t position, int move)
{
    size_t digit = 1;
    for (int cell = 0; cell < s->rows * s->cols; cell++, digit *= 3) {
        size_t next = position + digit * (size_t)(1 + move % 2);
        if ((mover | other) >> cell & 1 || s->seen[next / 8] >> next % 8 & 1)
            continue;
        s->seen[next / 8] |= (unsigned char)(1U << next % 8);
        if (s->line[mover | 1U << cell])
            s->won |= 1U << move;
        else
            play_on(s, other, mover | 1U << cell, next, move + 1);
    }
}

unsigned oracle_winning_moves(int rows, int cols, int k)
{
    enum { POSITIONS = 43046721 }; /* 3 to the 16th */
    static search s;
    s = (search){.rows = rows, .cols = cols, .k = k, .seen = calloc(POSITIONS / 8 + 1, 1)};
    if (!s.seen)
        abort();
    for (unsigned set = 0; set < 1U << (rows * cols); set++) {
        for (int cell = 0; cell < rows * cols; cell++)
            s.board[cell] = set >> cell & 1 ? 'X' : '.';
        s.line[set] = oracle_has_line(s.board, rows, cols, k, XO_FREESTYLE);
    }
    play_on(&s, 0, 0, 0, 1);
    free(s.seen);
    return s.won;
}

bool oracle_accepts_position(char *board, xo_question q, xo_cell last)
{
    int crosses = 0, noughts = 0;
    for (int i = 0; i < q.rows * q.cols; i++) {
        crosses += board[i] == 'X';
        noughts += board[i] == 'O';
    }
    if (crosses + noughts != q.t || crosses - noughts != q.t % 2 || last.row < 1 ||
        last.row > q.rows || last.col < 1 || last.col > q.cols)
        return false;
    char *cell = &board[(last.row - 1) * q.cols + last.col - 1], stone = *cell;
    *cell = '.';
    bool early = oracle_has_line(board, q.rows, q.cols, q.k, XO_FREESTYLE);
    *cell = stone;
    return stone == "OX"[q.t % 2] && !early &&
           oracle_has_line(board, q.rows, q.cols, q.k, XO_FREESTYLE);
}

bool oracle_can_draw(int rows, int cols, int k)
{
    int cells = rows * cols;
    for (unsigned crosses = 0; crosses < 1U << cells; crosses++) {
        char board[16] = "";
        int count = 0;
        for (int i = 0; i < cells; i++) {
            board[i] = crosses >> i & 1 ? 'X' : 'O';
            count += board[i] == 'X';
        }
        if (count == (cells + 1) / 2 && !oracle_has_line(board, rows, cols, k, XO_FREESTYLE))
            return true;
    }
    return false;
}
