/* usage: runner ROWS COLS K MUTANTS [RANDOM_GAMES]
 * Prints the number of each mutant that is right on every game. The games are random ones, judged
 * by mutant 0, or else lines of standard input: 1 for gravity or 0, an answer for each move, and
 * each move's row and column. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "random.h"
#include "referee.h"

enum {
    MOST_GAMES = 40000,
    MOST_MOVES = MOST_CELLS + 1,
    GAMES_PER_ALARM = 16,
    ALARM_MICROSECONDS = 100000
};

typedef struct {
    int gravity;
    char answers[MOST_MOVES + 1];
    short moves[MOST_MOVES][2];
} test_game;

referee_state game;
static test_game games[MOST_GAMES];

static void start_game(int gravity)
{
    game.gravity = gravity;
    game.moves = game.over = 0;
    memset(game.cells, EMPTY, sizeof game.cells);
}

static int next_number(char **text)
{
    return (int)strtol(*text, text, 10);
}

static int read_games(void)
{
    static char line[16 * MOST_MOVES];
    int count = 0;
    for (; fgets(line, sizeof line, stdin); count++) {
        char *text = line + 2;
        size_t moves = strcspn(text, " ");
        if (count == MOST_GAMES || moves > MOST_MOVES)
            abort();
        games[count].gravity = line[0] == '1';
        memcpy(games[count].answers, text, moves);
        text += moves;
        for (size_t i = 0; i < 2 * moves; i++)
            games[count].moves[i / 2][i % 2] = (short)next_number(&text);
    }
    return count;
}

/* Most moves go into one small square, which may hang over an edge. O often keeps out of it, so
 * that X's shapes grow. Most moves that would end the game are taken back, so that it gets crowded.
 */
static void make_random_game(test_game *made, xo_random *random)
{
    int side = xo_random_between(random, 6, 10), away = xo_random_below(random, 5);
    int top = xo_random_between(random, -2, game.rows - 4),
        left = xo_random_between(random, -2, game.cols - 4);
    made->gravity = xo_random_below(random, 8) == 0;
    start_game(made->gravity);
    for (int moves = 0, tries = 0; tries < 4 * MOST_MOVES; tries++) {
        bool anywhere = xo_random_below(random, 5) < (moves % 2 ? away : 0);
        int row =
            anywhere ? xo_random_below(random, game.rows) : top + xo_random_below(random, side);
        int col =
            anywhere ? xo_random_below(random, game.cols) : left + xo_random_below(random, side);
        referee_state before = game;
        int answer = play(row, col);
        if (answer != GOES_ON && xo_random_below(random, answer == ILLEGAL ? 1000 : 6) > 0 &&
            !before.over) {
            game = before;
            continue;
        }
        made->moves[moves][0] = (short)row;
        made->moves[moves][1] = (short)col;
        made->answers[moves++] = (char)answer;
        if (answer == ILLEGAL)
            return;
    }
}

/* The alarm counts processor time, so a busy machine can't set it off. */
static bool is_always_right(int count)
{
    for (int i = 0; i < count; i++) {
        if (i % GAMES_PER_ALARM == 0)
            setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = ALARM_MICROSECONDS},
                      NULL);
        start_game(games[i].gravity);
        for (int move = 0; games[i].answers[move]; move++)
            if (play(games[i].moves[move][0], games[i].moves[move][1]) != games[i].answers[move])
                return false;
    }
    return true;
}

/* In a process of its own, since it may crash or hang. */
static bool survives(int mutant, int count)
{
    pid_t child = fork();
    if (child == 0) {
        choose_mutant(mutant);
        _exit(!is_always_right(count));
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) != child)
        abort();
    return status == 0;
}

int main(int argc, char **argv)
{
    if (argc < 5)
        return 2;
    game.rows = next_number(&argv[1]);
    game.cols = next_number(&argv[2]);
    game.k = next_number(&argv[3]);
    int mutants = next_number(&argv[4]), count = argc > 5 ? next_number(&argv[5]) : read_games();
    if (count > MOST_GAMES || game.rows * game.cols > MOST_CELLS)
        return 2;
    xo_random random = {1};
    choose_mutant(0);
    for (int i = 0; argc > 5 && i < count; i++)
        make_random_game(&games[i], &random);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    for (int mutant = 0; mutant <= mutants; mutant++)
        if (survives(mutant, count))
            printf("%d\n", mutant);
    return 0;
}
