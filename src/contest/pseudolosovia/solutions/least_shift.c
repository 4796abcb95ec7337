/* Plays every game, and files its verdict under the least of its board's shifts. */
#include <stdio.h>
#include <stdlib.h>

/* An entry is the test's number times 256, plus the verdict, plus 100. */
static unsigned short table[1 << 24];
static int rows, cols, n;
static unsigned all, last_column;

static const char *read_word(void)
{
    static char word[32];
    if (scanf("%31s", word) != 1)
        exit(EXIT_FAILURE);
    return word;
}

static int read_int(void)
{
    return (int)strtol(read_word(), NULL, 10);
}

static unsigned least_shift(unsigned board)
{
    unsigned least = board;
    for (int col = 0; col < cols; col++) {
        for (int row = 0; row < rows; row++) {
            board = (board << cols | board >> (n - cols)) & all;
            least = board < least ? board : least;
        }
        board = (board & ~last_column) << 1 | (board & last_column) >> (cols - 1);
    }
    return least;
}

static void read_match(int test)
{
    int x[2], a[2], c[2];
    for (int player = 0; player < 2; player++) {
        x[player] = read_int();
        a[player] = read_int();
        c[player] = read_int();
    }
    for (int games = read_int(), game = 0; game < games; game++) {
        unsigned held[2] = {0, 0};
        for (int move = 0, player = n * game % 2; move < n; move++, player = !player) {
            int cell = x[player];
            while ((held[0] | held[1]) >> cell & 1)
                cell = cell + 1 < n ? cell + 1 : 0;
            held[player] |= 1U << cell;
            x[player] = (a[player] * x[player] + c[player]) % n;
        }
        table[least_shift(held[0])] = (unsigned short)(test * 256 + read_int() + 100);
    }
}

static void answer_query(int test)
{
    const char *word = read_word();
    unsigned board = 0;
    for (int cell = 0; cell < n; cell++)
        board |= (unsigned)(word[cell] == 'X') << cell;
    int entry = table[least_shift(board)];
    if (entry / 256 == test)
        printf("%d", entry % 256 - 100);
    else
        putchar('?');
}

int main(void)
{
    for (int tests = read_int(), test = 1; test <= tests; test++) {
        rows = read_int();
        cols = read_int();
        read_int(); /* the largest verdict */
        n = rows * cols;
        all = (1U << n) - 1;
        last_column = 0;
        for (int row = 1; row <= rows; row++)
            last_column |= 1U << (row * cols - 1);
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
