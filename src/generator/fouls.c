#include "fouls.h"

enum { MOST_QUESTIONS = 200 };

typedef enum { PLAIN, FIVE, FOUL } ruling;

/* Of Black's run through the cell, were a stone there. */
static int run_length(const xo_play *play, int cell, int step)
{
    return (xo_play_past_run(play, cell, step, XO_CROSS) -
            xo_play_past_run(play, cell, -step, XO_CROSS)) /
               step -
           1;
}

/* The free cell at the end of the stone's run, if one more there would make this length; or 0. */
static int growth(const xo_play *play, int stone, int step, int length)
{
    int end = xo_play_past_run(play, stone, step, XO_CROSS);
    return play->owners[end] == XO_VACANT && run_length(play, end, step) == length ? end : 0;
}

static int completions(const xo_play *play, int stone, int step)
{
    return (growth(play, stone, step, XO_RENJU_K) != 0) +
           (growth(play, stone, -step, XO_RENJU_K) != 0);
}

/* A straight four counts once. */
static int fours_along(const xo_play *play, int stone, int step)
{
    int ways = completions(play, stone, step);
    return ways == 2 && run_length(play, stone, step) == 4 ? 1 : ways;
}

/* The cell that would make a straight four at this end of the stone's run, or 0. */
static int extension(xo_play *play, int stone, int step)
{
    int end = growth(play, stone, step, 4);
    if (!end)
        return 0;
    play->owners[end] = XO_CROSS;
    bool straight = completions(play, end, step) == 2;
    play->owners[end] = XO_VACANT;
    return straight ? end : 0;
}

static ruling rule_on(xo_play *play, int cell, xo_questions *questions);

/* It is 0 if fewer than `least` directions have an extension. */
static int real_threes(xo_play *play, int stone, int least, xo_questions *questions)
{
    int ends[XO_AXES][2], threes = 0, real = 0;
    for (int axis = 0; axis < XO_AXES; axis++) {
        ends[axis][0] = extension(play, stone, -play->steps[axis]);
        ends[axis][1] = extension(play, stone, play->steps[axis]);
        threes += ends[axis][0] || ends[axis][1];
    }
    for (int axis = 0; axis < XO_AXES && threes >= least; axis++)
        real += (ends[axis][0] && rule_on(play, ends[axis][0], questions) == PLAIN) ||
                (ends[axis][1] && rule_on(play, ends[axis][1], questions) == PLAIN);
    return real;
}

static ruling rule_on(xo_play *play, int cell, xo_questions *questions)
{
    if (++questions->count > questions->most)
        return FOUL;
    if (questions->cells)
        questions->cells[questions->count - 1] = cell;
    bool five = false, overline = false;
    int fours = 0;
    play->owners[cell] = XO_CROSS;
    for (int axis = 0; axis < XO_AXES; axis++) {
        int length = run_length(play, cell, play->steps[axis]);
        five |= length == XO_RENJU_K;
        overline |= length > XO_RENJU_K;
        fours += fours_along(play, cell, play->steps[axis]);
    }
    bool foul = !five && (overline || fours >= 2 || real_threes(play, cell, 2, questions) >= 2);
    play->owners[cell] = XO_VACANT;
    return five ? FIVE : foul ? FOUL : PLAIN;
}

bool xo_black_fouls_within(xo_play *play, int cell, xo_questions *questions)
{
    return rule_on(play, cell, questions) == FOUL || questions->count > questions->most;
}

bool xo_black_fouls(xo_play *play, int cell)
{
    return xo_black_fouls_within(play, cell, &(xo_questions){.most = MOST_QUESTIONS});
}

xo_black_shapes xo_count_black_shapes(xo_play *play, int cell)
{
    xo_black_shapes shapes = {0};
    xo_questions questions = {.most = MOST_QUESTIONS};
    play->owners[cell] = XO_CROSS;
    for (int axis = 0; axis < XO_AXES; axis++) {
        int step = play->steps[axis];
        shapes.fours += fours_along(play, cell, step);
        shapes.threes += extension(play, cell, -step) || extension(play, cell, step);
    }
    int real = real_threes(play, cell, 1, &questions);
    shapes.real_threes = questions.count > questions.most ? -1 : real;
    play->owners[cell] = XO_VACANT;
    return shapes;
}
