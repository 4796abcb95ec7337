/* Gives every cell to the winner or the loser so that only the last move makes a line, and then
 * keeps as many stones of each as T allows. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FREE, WINNER, LOSER, LINE };
enum { MAX_N = 100 };

static char plan[MAX_N][MAX_N];
static int n, k, t, last_row, last_col;

static void plan_pairs(void)
{
    for (int row = 0, count = 0; row < n; row += 2)
        for (int col = 0; col < n; col++)
            plan[row][col] = count++ % 2 ? WINNER : LOSER;
    last_row = 1;
    plan[1][0] = plan[0][1] = LINE;
}

/* The top row is K - 1 of the winner and then pairs; each row is the opposite of the one above. */
static void plan_weave(void)
{
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            plan[row][col] = (col < k - 1 || (col - k + 1) / 2 % 2) != row % 2 ? WINNER : LOSER;
    if (k == 3) {
        last_row = last_col = 1;
        plan[0][1] = plan[1][1] = plan[2][1] = LINE;
        plan[0][0] = LOSER;
        return;
    }
    last_col = k - 1;
    memset(plan[0], LINE, (size_t)k);
    if (n % 2 == 0)
        plan[2][0] = LOSER;
    for (int col = 0; n % 2 == 1 && col < n; col++)
        plan[n - 1][col] = col % 2 ? WINNER : LOSER;
}

static void print_game(void)
{
    int left[] = {0, (t + 1) / 2 - k, t / 2, k};
    const char *stones = t % 2 ? ".XOX" : ".OXO";
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            int owner = (unsigned char)plan[row][col];
            putchar(left[owner]-- > 0 ? stones[owner] : '.');
        }
        putchar('\n');
    }
    printf("%d %d\n", last_row + 1, last_col + 1);
}

int main(void)
{
    char line[64], *rest = fgets(line, sizeof line, stdin);
    if (!rest)
        return EXIT_FAILURE;
    n = (int)strtol(rest, &rest, 10);
    k = (int)strtol(rest, &rest, 10);
    t = (int)strtol(rest, &rest, 10);
    if (t < 2 * k - 1 || (k == 2 && t - 1 > (n + 1) / 2 * n)) {
        puts("nemoguce");
        return EXIT_SUCCESS;
    }
    if (k == 2)
        plan_pairs();
    else
        plan_weave();
    print_game();
    return EXIT_SUCCESS;
}
