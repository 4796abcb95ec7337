/* Chooses what to mark at each move of a game. */
#ifndef XO_GAME_MARKS_H
#define XO_GAME_MARKS_H

#include "cell_names.h"
#include "game_check.h"
#include "marks.h"

/* Walks forward through the moves that the verifier played. */
typedef struct {
    const xo_game *game;
    const xo_game_finding *found;
    xo_naming naming;
    xo_position position;
    int placed;     /* the stones in the position */
    int64_t budget; /* for all its explanations */
} xo_game_marker;

/* False if memory runs out. Destroy it, whatever the outcome. */
bool xo_game_marker_init(xo_game_marker *marker, const xo_game *game, const xo_game_finding *found,
                         xo_naming naming);
void xo_game_marker_destroy(xo_game_marker *marker);

/* What a move made: a line, a foul, or something that only looks like one of those. The move was
 * played, and comes after any that this marker has marked. */
void xo_mark_move(xo_game_marker *marker, int move, xo_marks *marks);

/* The last position, by the finding's code, from a marker that has not come to the last move
 * played. Returns that position's move: one more than were played, if that move is not allowed. */
int xo_mark_ending(xo_game_marker *marker, xo_marks *marks);

#endif
