/* Whether a stone can have been the latest move of a game that then went on.
 *
 * A run that ends the game did so when its last stone was played, since it was as long then and no
 * more shut. So no position before the last has one, and taking a stone back must not leave one. */
#ifndef XO_TAKE_BACK_H
#define XO_TAKE_BACK_H

#include "play.h"

/* Whether the player's run of this length, if it isn't shut, is a line or a foul. */
static inline bool xo_length_ends_game(const xo_play *play, int player, int length)
{
    xo_player_rule own = play->meaning.players[player];
    return length == play->variant.k || (length > play->variant.k && (!own.exact || own.fouls));
}

/* Whether gravity keeps this stone from being the latest. */
static inline bool xo_is_covered(const xo_play *play, int cell)
{
    return play->variant.gravity && play->owners[cell - play->width] <= XO_NOUGHT;
}

/* The step to a run that ends the game, and that starts next to this stone, were the stone taken
 * away; or 0. */
int xo_ending_left_by(const xo_play *play, int cell);

/* What the refusals so far have depended on. The arrays are by cell. */
typedef struct {
    unsigned char *board; /* the owners, before any stone was taken back */
    bool *is_involved;    /* some refusal might be otherwise if this stone came or went */
    int involved_count;
    int *urgency; /* rises for a stone of a line or a foul, and falls for one that may stop it */
    bool has_refused;
    bool is_unsure; /* a stone was refused only because its ruling took too long */
    long questions; /* that the rulings have asked */
} xo_refusals;

/* For a stone of a position with no run that ends the game. The position is left as it was. */
bool xo_can_take_back(xo_play *play, int cell, xo_refusals *refusals);

/* Whether the stone, were it the latest move, would be a foul. False if that is unsettled. */
bool xo_was_foul(xo_play *play, int cell, xo_refusals *refusals);

#endif
