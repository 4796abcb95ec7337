#include "pseudolosovia_classes.h"

static int32_t bucket_of(int32_t bucket_count, int32_t least)
{
    return bucket_count == XO_FEW_BUCKETS ? least % XO_FEW_BUCKETS : least % XO_MANY_BUCKETS;
}

/* The class with this least shift, from 1, or 0. */
static int32_t link_to(xo_audit_memory memory, xo_classes sorted, int32_t least)
{
    int32_t link = memory.buckets[bucket_of(sorted.bucket_count, least)];
    //@ LOOP_chain
    while (link != 0 && memory.classes[link - 1].least != least)
        link = memory.classes[link - 1].next;
    return link;
}

static int32_t first_with(xo_audit_memory memory, xo_classes sorted, int32_t least)
/*@ ghost (xo_torus torus, xo_bits board) */
{
    int32_t link = link_to(memory, sorted, least);
    //@ STEP_least
    return link == 0 ? XO_NO_GAME : memory.classes[link - 1].first;
}

/* For the next game. */
static void add_class(xo_audit_memory memory, xo_classes sorted, int32_t least)
{
    int32_t bucket = bucket_of(sorted.bucket_count, least);
    memory.classes[sorted.class_count].next = memory.buckets[bucket];
    memory.classes[sorted.class_count].least = least;
    memory.classes[sorted.class_count].first = sorted.games;
    memory.buckets[bucket] = sorted.class_count + 1;
    //@ STEP_linked
}

static xo_classes with_new_class(xo_audit_memory memory, xo_classes sorted, int32_t least)
/*@ ghost (xo_archive archive, xo_torus torus) */
{
    if ((size_t)sorted.class_count >= memory.class_room) {
        sorted.stopped = true;
        return sorted;
    }
    //@ STEP_one_more
    add_class(memory, sorted, least);
    //@ STEP_added
    sorted.class_count++;
    sorted.games++;
    return sorted;
}

/* Sorts the next game, or stops at it. */
static xo_classes classify(xo_archive archive, xo_torus torus, xo_audit_memory memory,
                           xo_classes sorted)
{
    xo_bits board = (xo_bits)memory.boards[sorted.games];
    int32_t least = (int32_t)xo_least_shift(torus, board);
    int32_t first = first_with(memory, sorted, least) /*@ ghost (torus, board) */;
    if (first == XO_NO_GAME)
        return with_new_class(memory, sorted, least) /*@ ghost (archive, torus) */;
    if (archive.verdicts[first] != archive.verdicts[sorted.games]) {
        sorted.stopped = true;
        sorted.rival = first;
        return sorted;
    }
    //@ STEP_agrees
    sorted.games++;
    return sorted;
}

/* A game with the board and the verdict of the one `period` places back adds nothing, and in a long
 * match nearly all are such. Returns the first place from `game` on that has another, or `end`. */
static int32_t past_repeats(const int32_t *boards, const int8_t *verdicts, int32_t game,
                            int32_t end, int32_t period)
/*@ ghost (xo_torus torus, xo_audit_memory memory, xo_classes sorted) */
{
    if (period <= 0 || period > game)
        return game;
    //@ LOOP_repeats
    while (game < end && boards[game] == boards[game - period] &&
           verdicts[game] == verdicts[game - period]) {
        //@ STEP_same_again
        game++;
    }
    return game;
}

/* Sorts the games up to the place `end`. */
static xo_classes classify_match(xo_archive archive, xo_torus torus, xo_audit_memory memory,
                                 xo_classes sorted, int32_t end, int32_t period)
{
    //@ LOOP_games
    while (sorted.games < end) {
        sorted = classify(archive, torus, memory, sorted);
        if (sorted.stopped)
            return sorted;
        sorted.games = past_repeats(memory.boards, archive.verdicts, sorted.games, end,
                                    period) /*@ ghost (torus, memory, sorted) */;
    }
    return sorted;
}

xo_classes xo_classify_games(xo_archive archive, xo_torus torus, xo_audit_memory memory)
{
    xo_classes sorted = {archive.game_count < XO_FEW_BUCKETS ? XO_FEW_BUCKETS : XO_MANY_BUCKETS, 0,
                         0, false, XO_NO_GAME};
    //@ LOOP_buckets
    for (int32_t i = 0; i < sorted.bucket_count; i++)
        memory.buckets[i] = 0;
    //@ LOOP_matches
    for (size_t i = 0; i < archive.match_count && !sorted.stopped; i++) {
        //@ STEP_match
        int32_t end = sorted.games + (int32_t)archive.matches[i].games;
        sorted = classify_match(archive, torus, memory, sorted, end, memory.periods[i]);
    }
    return sorted;
}

int32_t xo_find_game(xo_torus torus, xo_audit_memory memory, xo_classes sorted, xo_bits board)
{
    int32_t least = (int32_t)xo_least_shift(torus, board);
    return first_with(memory, sorted, least) /*@ ghost (torus, board) */;
}
