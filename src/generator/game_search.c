/* Both sides take the best scored of the moves that keep the goal within reach. At a dead end the
 * search takes back a random number of moves, usually few, and plays on. */
#include "game_search.h"

#include <stdlib.h>

#include "candidates.h"
#include "line_scores.h"

enum { SPARE_WORK = 1500000, STEPS_PER_MOVE = 3 };

typedef struct {
    xo_play *play;
    xo_goal goal;
    xo_random random;
    xo_line_score *scores;
    int finish; /* in this many last moves, the winner only attacks and the loser keeps away */
} search;

static bool wins_after(xo_play *play, int cell, int player)
{
    int follow_ups[XO_MOST_FOLLOW_UPS];
    for (int i = xo_follow_ups(play, cell, player, follow_ups); i-- > 0;)
        if (xo_play_effect(play, follow_ups[i], player) == XO_MAKES_LINE)
            return true;
    return false;
}

/* Whether a move here would leave the other player a win in one. In a careful game that player had
 * none on the last turn, so it is enough to look at what the two moves since have changed. */
static bool leaves_win(xo_play *play, int cell)
{
    int played = play->played, other = (played + 1) % 2;
    xo_play_push(play, cell);
    bool wins = wins_after(play, cell, other) ||
                (played > 0 && wins_after(play, play->cells[played - 1], other));
    xo_play_rewind(play, played);
    return wins;
}

/* The loser's last move takes one winning cell, and another is left. Under caro a stone at the far
 * end of the line stops it too, and that must be no better. */
static bool is_vain_block(xo_play *play, int cell)
{
    int winner = (play->played + 1) % 2, others[XO_MOST_FOLLOW_UPS];
    if (xo_play_effect(play, cell, winner) != XO_MAKES_LINE || !leaves_win(play, cell))
        return false;
    for (int i = xo_follow_ups(play, cell, winner, others); i-- > 0;)
        if (!leaves_win(play, others[i]))
            return false;
    return true;
}

/* Most moves are far from making a line, and the score tells that at once. */
static xo_effect effect_of(const search *self, int cell)
{
    xo_play *play = self->play;
    int mover = play->played % 2;
    if (!play->meaning.players[mover].fouls &&
        !xo_may_make_line(self->scores[cell], mover, play->variant.k))
        return XO_GOES_ON;
    return xo_play_effect(play, cell, mover);
}

static bool serves_goal(const search *self, int cell)
{
    xo_play *play = self->play;
    int later_moves = self->goal.t - play->played - 1;
    xo_effect effect = effect_of(self, cell);
    if (!self->goal.draw && later_moves == 0)
        return effect == XO_MAKES_LINE;
    if (effect != XO_GOES_ON)
        return false;
    if (!self->goal.careful)
        return true;
    return !self->goal.draw && later_moves == 1 ? is_vain_block(play, cell)
                                                : !leaves_win(play, cell);
}

static int64_t score_move(search *self, int cell)
{
    /* With no random bonus now and then, the same moves would be tried over and over. */
    enum { BONUS_ODDS = 64 };
    int mover = self->play->played % 2, moves_left = self->goal.t - self->play->played;
    int64_t own = self->scores[cell].of[mover], other = self->scores[cell].of[!mover];
    int64_t value = 2 * own + (xo_random_below(&self->random, BONUS_ODDS) == 0 ? 17 : 1);
    if (moves_left > self->finish)
        value += 3 * other;
    else if (moves_left % 2 == 0)
        value = 1 + value * 16 / (16 + other);
    return value * xo_random_between(&self->random, 16, 31);
}

/* Returns 0 at a dead end. */
static int choose_move(search *self)
{
    int candidates[XO_MOST_CANDIDATES], best = 0;
    int64_t best_score = 0;
    for (int i = xo_candidate_moves(self->play, &self->random, candidates); i-- > 0;) {
        int64_t value = score_move(self, candidates[i]);
        if (value > best_score && serves_goal(self, candidates[i])) {
            best = candidates[i];
            best_score = value;
        }
    }
    return best;
}

static void advance(search *self, int cell)
{
    xo_score_stone(self->scores, self->play, cell, self->play->played % 2, 1);
    xo_play_push(self->play, cell);
}

static void take_back(search *self)
{
    xo_play *play = self->play;
    xo_play_rewind(play, play->played - 1);
    xo_score_stone(self->scores, play, play->cells[play->played], play->played % 2, -1);
}

static void retreat(search *self)
{
    int played = self->play->played, moves = 2;
    while (moves < played && xo_random_below(&self->random, 2) == 0)
        moves += moves / 2 + 1;
    for (int i = 0; i < moves && i < played; i++)
        take_back(self);
    if (!self->goal.draw)
        self->finish = xo_random_below(&self->random, 2 * (self->play->variant.k + moves));
}

xo_search_outcome xo_search(xo_play *play, xo_goal goal, uint64_t seed)
{
    search self = {play, goal, {seed}, calloc((size_t)play->size, sizeof *self.scores), 0};
    if (!self.scores)
        return XO_SEARCH_LACKS_MEMORY;
    for (int steps = STEPS_PER_MOVE * goal.t + SPARE_WORK / (play->variant.k + 4);
         steps > 0 && play->played < goal.t; steps--) {
        int cell = choose_move(&self);
        if (cell)
            advance(&self, cell);
        else
            retreat(&self);
    }
    free(self.scores);
    return play->played == goal.t ? XO_SEARCH_FINDS : XO_SEARCH_GIVES_UP;
}
