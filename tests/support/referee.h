/* A freestyle referee for small boards, for the manual's example to test. */
#ifndef TESTS_REFEREE_H
#define TESTS_REFEREE_H

typedef struct {
    int rows, cols, k, played, over;
    char board[32][32];
} referee;

static inline referee new_referee(int rows, int cols, int k)
{
    return (referee){.rows = rows, .cols = cols, .k = k};
}

static inline int stone_at(const referee *game, int row, int col)
{
    return row < 0 || row >= game->rows || col < 0 || col >= game->cols ? -1
                                                                        : game->board[row][col];
}

static inline const char *play(referee *game, int row, int col)
{
    static const int down[] = {0, 1, 1, 1}, right[] = {1, 0, 1, -1};
    if (game->over || stone_at(game, row, col) != 0)
        return "illegal";
    char player = game->board[row][col] = "XO"[game->played++ % 2];
    for (int d = 0; d < 4; d++) {
        int run = 1;
        for (int sign = -1; sign <= 1; sign += 2)
            for (int i = sign; stone_at(game, row + i * down[d], col + i * right[d]) == player;
                 i += sign)
                run++;
        game->over |= run >= game->k;
    }
    if (game->over)
        return player == 'X' ? "X" : "O";
    return game->played == game->rows * game->cols ? "draw" : "-";
}

#endif
