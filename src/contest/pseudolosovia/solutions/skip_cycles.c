/* Plays a match only until a game begins as an earlier one did, since it repeats from there on.
 * Files each board as it is, and tries every shift of a query. */
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    signed char test, verdict;
} entry;

static entry table[1 << 24];
static int last_match[2][24][24]; /* that had a game with this starter and these values of x */
static int rows, cols, n, match, x[2], a[2], c[2];

static int read_int(void)
{
    char word[16];
    if (scanf("%15s", word) != 1)
        exit(EXIT_FAILURE);
    return (int)strtol(word, NULL, 10);
}

static int play_game(int player)
{
    int taken = 0, board = 0;
    while (taken != (1 << n) - 1) {
        int cell = x[player];
        while (taken >> cell & 1)
            cell = (cell + 1) % n;
        taken |= 1 << cell;
        if (player == 0)
            board |= 1 << cell;
        x[player] = (a[player] * x[player] + c[player]) % n;
        player = 1 - player;
    }
    return board;
}

static void read_match(int test)
{
    match++;
    for (int player = 0; player < 2; player++) {
        x[player] = read_int();
        a[player] = read_int();
        c[player] = read_int();
    }
    int games = read_int(), game = 0, starter = 0;
    for (; game < games && last_match[starter][x[0]][x[1]] != match; game++) {
        last_match[starter][x[0]][x[1]] = match;
        entry *played = &table[play_game(starter)];
        played->test = (signed char)test;
        played->verdict = (signed char)read_int();
        if (n % 2 == 1)
            starter = 1 - starter;
    }
    for (; game < games; game++)
        read_int();
}

static int shifted(const char *query, int down, int right)
{
    int board = 0;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            if (query[(row + down) % rows * cols + (col + right) % cols] == 'X')
                board |= 1 << (row * cols + col);
    return board;
}

static void answer_query(int test)
{
    char query[32];
    if (scanf("%31s", query) != 1)
        exit(EXIT_FAILURE);
    for (int shift = 0; shift < n; shift++) {
        entry found = table[shifted(query, shift / cols, shift % cols)];
        if (found.test == test) {
            printf("%d", found.verdict);
            return;
        }
    }
    putchar('?');
}

int main(void)
{
    for (int tests = read_int(), test = 1; test <= tests; test++) {
        rows = read_int();
        cols = read_int();
        read_int(); /* the largest verdict */
        n = rows * cols;
        for (int matches = read_int(); matches > 0; matches--)
            read_match(test);
        for (int queries = read_int(); queries > 0; queries--) {
            answer_query(test);
            if (queries > 1)
                putchar(' ');
        }
        putchar('\n');
    }
    return EXIT_SUCCESS;
}
