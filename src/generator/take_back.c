#include "take_back.h"

#include "fouls.h"

/* Apart from the extensions that it asks about, a ruling reads no further from its cell. */
enum { REACH = XO_RENJU_K, MOST_QUESTIONS = 2000 };

/* It stops counting just past K. */
static int run_beside(const xo_play *play, int cell, int step)
{
    int player = play->owners[cell + step], length = 1;
    while (length <= play->variant.k && play->owners[cell + (length + 1) * step] == player)
        length++;
    return length;
}

static int step_of(const xo_play *play, int way)
{
    return way % 2 ? -play->steps[way / 2] : play->steps[way / 2];
}

int xo_ending_left_by(const xo_play *play, int cell)
{
    for (int way = 0; way < 2 * XO_AXES; way++) {
        int step = step_of(play, way), player = play->owners[cell + step];
        if (player <= XO_NOUGHT && xo_length_ends_game(play, player, run_beside(play, cell, step)))
            return step;
    }
    return 0;
}

static void involve(xo_refusals *refusals, int cell, int offender)
{
    if (refusals->board[cell] > XO_NOUGHT)
        return;
    refusals->involved_count += !refusals->is_involved[cell];
    refusals->is_involved[cell] = refusals->has_refused = true;
    refusals->urgency[cell] += refusals->board[cell] == offender ? 1 : -1;
}

/* The run, and the cell at each end. */
static void involve_run(const xo_play *play, int cell, int step, xo_refusals *refusals)
{
    for (int i = 0; i <= play->variant.k + 1; i++)
        involve(refusals, cell + i * step, play->owners[cell + step]);
}

static bool was_asked(const xo_questions *questions, int cell)
{
    for (int i = 0; i < questions->count; i++)
        if (questions->cells[i] == cell)
            return true;
    return false;
}

/* The cells within a five's length on one side that may hold X during the ruling. */
static int possible_crosses(const xo_refusals *refusals, const xo_questions *questions, int cell,
                            int step)
{
    int count = 0;
    for (int i = 1; i < XO_RENJU_K && refusals->board[cell + i * step] != XO_BORDER; i++)
        count +=
            refusals->board[cell + i * step] == XO_CROSS || was_asked(questions, cell + i * step);
    return count;
}

/* A direction with too few crosses for a three can't matter, and nor can what lies past an O. */
static void involve_lanes(const xo_play *play, const xo_questions *questions, int cell,
                          xo_refusals *refusals)
{
    involve(refusals, cell, XO_CROSS);
    for (int way = 0; way < 2 * XO_AXES; way++) {
        int step = step_of(play, way);
        if (possible_crosses(refusals, questions, cell, step) +
                possible_crosses(refusals, questions, cell, -step) <
            2)
            continue;
        for (int i = 1, at = cell + step; i <= REACH; i++, at += step) {
            involve(refusals, at, XO_CROSS);
            if (play->owners[at] == XO_NOUGHT || play->owners[at] == XO_BORDER)
                break;
        }
    }
}

typedef enum { ALLOWED, FOUL, UNSETTLED } ruling;

static ruling rule_on_stone(xo_play *play, int cell, xo_refusals *refusals)
{
    if (!play->meaning.players[play->owners[cell]].fouls)
        return ALLOWED;
    int asked[MOST_QUESTIONS];
    xo_questions questions = {0, MOST_QUESTIONS, asked};
    play->owners[cell] = XO_VACANT;
    bool fouls = xo_black_fouls_within(play, cell, &questions);
    play->owners[cell] = XO_CROSS;
    refusals->questions += questions.count;
    if (questions.count > questions.most) {
        refusals->is_unsure = true;
        involve(refusals, cell, XO_CROSS);
        return UNSETTLED;
    }
    for (int i = 0; fouls && i < questions.count; i++)
        involve_lanes(play, &questions, asked[i], refusals);
    return fouls ? FOUL : ALLOWED;
}

bool xo_was_foul(xo_play *play, int cell, xo_refusals *refusals)
{
    return rule_on_stone(play, cell, refusals) == FOUL;
}

bool xo_can_take_back(xo_play *play, int cell, xo_refusals *refusals)
{
    if (xo_is_unrestricted(play->meaning))
        return true;
    int step = xo_ending_left_by(play, cell);
    if (step)
        involve_run(play, cell, step, refusals);
    return !step && rule_on_stone(play, cell, refusals) == ALLOWED;
}
