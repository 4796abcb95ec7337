/* A referee as people write one, which looks outward from the last stone, and the mistakes that
 * they make in it. Each fault changes one line. */
#ifndef TESTS_REFEREES_H
#define TESTS_REFEREES_H

#include "claim.h"

typedef enum {
    NO_FAULT,
    /* in reading the board */
    MISSES_FIRST_ROW,
    MISSES_LAST_ROW,
    MISSES_FIRST_COLUMN,
    MISSES_LAST_COLUMN,
    SWAPS_ROWS_AND_COLUMNS,
    ASSUMES_15_BY_15,
    NEGATIVE_ROW_WRAPS,
    NEGATIVE_COLUMN_WRAPS,
    INDEXES_MODULO_SIZE,
    CLAMPS_INDEXES,
    FLAT_ROWS_FROM_TOP,
    FLAT_ROWS_FROM_BOTTOM,
    FLAT_COLUMNS_FROM_TOP,
    BITBOARD_WITHOUT_SENTINEL,
    /* in counting */
    MISSES_ROWS,
    MISSES_COLUMNS,
    MISSES_DIAGONALS,
    MISSES_ANTIDIAGONALS,
    ONLY_LONG_DIAGONALS,
    LOOKS_ONLY_FORWARD,
    NEVER_ADDS_BOTH_WAYS,
    COUNTS_LAST_STONE_TWICE,
    FORGETS_LAST_STONE,
    COUNTS_OVER_GAPS,
    COUNTS_OVER_OPPONENT,
    COUNTS_EITHER_COLOUR,
    KEEPS_COUNT_BETWEEN_DIRECTIONS,
    LOOKS_ONLY_K_MINUS_1_AWAY,
    ASSUMES_K_IS_5,
    ASSUMES_K_IS_4,
    /* in what is a line */
    WANTS_EXACTLY_K,
    TAKES_K_OR_MORE,
    OVERLINE_IS_ONLY_K_PLUS_1,
    OVERLINE_HIDES_LINE,
    STONE_PAST_GAP_IS_OVERLINE,
    WANTS_EXACTLY_ONE_LINE,
    LOSES_RUN_BETWEEN_TWO_GAPS,
    SHUTS_UNDER_ANY_RULE,
    NEVER_SHUTS,
    EDGE_SHUTS,
    ONE_END_SHUTS,
    SHUTS_FROM_A_DISTANCE,
    SHUTS_OVERLINES,
    SHUT_RUN_HIDES_LINE,
    /* in ending the game */
    CHECKS_ONLY_X,
    CHECKS_ONLY_O,
    CREDITS_NEXT_PLAYER,
    DRAW_BEFORE_WIN,
    NEVER_DRAWS,
    DRAWS_A_MOVE_EARLY,
    /* in renju */
    WHITE_FOULS_TOO,
    FOUL_BEFORE_FIVE,
    ALLOWS_OVERLINE,
    ALLOWS_DOUBLE_FOUR,
    ALLOWS_DOUBLE_THREE,
    ONE_FOUR_A_DIRECTION,
    STRAIGHT_FOUR_IS_TWO,
    FOUR_MAY_BE_DEAD,
    FOUR_IS_ALSO_THREE,
    MISSES_BROKEN_THREES,
    THREE_MAY_BE_BLOCKED,
    EDGE_IS_FREE,
    SIX_COMPLETES_A_FOUR,
    EXTENSION_MAY_FOUL,
    EXTENSION_MAY_BE_FIVE,
    EVERY_EXTENSION_MUST_BE_PLAIN,
    RECURSES_ONLY_ONCE,
    RECURSES_ONLY_TWICE,
    RECURSES_ONLY_THRICE,
    COUNTS_THREE_FURTHER_ALONG,
    BORROWS_FROM_SHAPE_FURTHER_ALONG,
    FOUR_EXCUSES_THREES,
    WANTS_EXACTLY_TWO_THREES,
    WANTS_EXACTLY_TWO_FOURS,
    DOUBLES_A_FOUR_AT_ONE_EDGE,
    FAULT_COUNT
} fault;

/* Whether it stops on the game's last move with its result, or never if that is unfinished. */
bool referee_is_right(fault flaw, const xo_game *game);

/* The same, if it is asked only about the last move. */
bool referee_is_right_at_the_end(fault flaw, const xo_game *game);

/* What a right renju referee finds through the game's last move. */
typedef struct {
    int fours, real_threes;
    int false_threes; /* which have an extension, but none that is plain */
} referee_shapes;

referee_shapes referee_count_shapes(const xo_game *game);

#endif
