#include "matcher.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHIFT_MASK = (1 << XO_SHIFT_BITS) - 1,
    /* Added to a verdict, so that it fits a byte and no key is 0. */
    VERDICT_BIAS = XO_MAX_VERDICT + 1,
    /* Within a match an opening is decided by each player's x, and by who starts. */
    MATCH_STATES = 2 * 32 * 32
};

typedef struct {
    int32_t match, game;
    int8_t verdict;
    uint8_t shift; /* from the game's board to its least shift */
} game_note;

struct xo_matcher {
    xo_script_store store;
    xo_shape shape;
    struct {
        int8_t down, right;
    } between[XO_MAX_CELLS][XO_MAX_CELLS]; /* by the shift in a game's form, and in a query's */

    /* A hash table of board classes. A key is the least shift and then the verdict's byte. The
     * notes lie apart, since most probes need only the key. */
    uint32_t *keys;
    game_note *notes;
    size_t capacity;
    int slot_bits;

    /* Games waiting to be played as a batch. */
    xo_opening openings[XO_BATCH];
    game_note waiting[XO_BATCH];
    size_t waiting_count;

    /* The last game that began in each state, from 1 through the archive. */
    uint32_t last_seen[MATCH_STATES];
};

xo_matcher *xo_matcher_create(void)
{
    return calloc(1, sizeof(xo_matcher));
}

void xo_matcher_destroy(xo_matcher *matcher)
{
    if (!matcher)
        return;
    xo_script_store_destroy(&matcher->store);
    free(matcher->keys);
    free(matcher->notes);
    free(matcher);
}

static inline size_t find_slot(const xo_matcher *matcher, uint32_t form)
{
    uint32_t least = form >> XO_SHIFT_BITS, mask = ((uint32_t)1 << matcher->slot_bits) - 1;
    uint32_t slot = least * UINT32_C(0x85EBCA6B) >> (32 - matcher->slot_bits);
    /* One test, so that known and unknown boards take the same branch. */
    while ((matcher->keys[slot] != 0) & (matcher->keys[slot] >> 8 != least))
        slot = (slot + 1) & mask;
    return slot;
}

static inline xo_lookup answer_from(const xo_matcher *matcher, game_note note, xo_bits board,
                                    uint32_t form)
{
    return (xo_lookup){.board = board,
                       .known = note.match != 0,
                       .verdict = note.verdict,
                       .down = matcher->between[note.shift][form & SHIFT_MASK].down,
                       .right = matcher->between[note.shift][form & SHIFT_MASK].right,
                       .match = note.match,
                       .game = note.game};
}

static bool play_waiting(xo_matcher *matcher, xo_contradiction *pair)
{
    xo_bits boards[XO_BATCH];
    uint32_t forms[XO_BATCH];
    size_t count = matcher->waiting_count;
    matcher->waiting_count = 0;
    xo_batch_play(&matcher->shape, matcher->openings, count, boards);
    xo_batch_forms(&matcher->shape, boards, count, forms);
    for (size_t i = 0; i < count; i++) {
        game_note note = matcher->waiting[i];
        note.shift = forms[i] & SHIFT_MASK;
        uint32_t key = forms[i] >> XO_SHIFT_BITS << 8 | (uint32_t)(note.verdict + VERDICT_BIAS);
        size_t slot = find_slot(matcher, forms[i]);
        if (matcher->keys[slot] == 0) {
            matcher->keys[slot] = key;
            matcher->notes[slot] = note;
        } else if (matcher->keys[slot] != key) {
            pair->earlier = answer_from(matcher, matcher->notes[slot], boards[i], forms[i]);
            pair->later = answer_from(matcher, note, boards[i], forms[i]);
            return false;
        }
    }
    return true;
}

static inline bool enqueue(xo_matcher *matcher, xo_opening opening, size_t match, uint32_t game,
                           int8_t verdict, xo_contradiction *pair)
{
    matcher->openings[matcher->waiting_count] = opening;
    matcher->waiting[matcher->waiting_count] =
        (game_note){(int32_t)match + 1, (int32_t)game + 1, verdict, 0};
    return ++matcher->waiting_count < XO_BATCH || play_waiting(matcher, pair);
}

static inline uint32_t *last_seen(xo_matcher *matcher, xo_opening opening)
{
    const xo_script *scripts = matcher->shape.scripts;
    return &matcher->last_seen[opening.o_starts << 10 | scripts[opening.starter].x[0] << 5 |
                               scripts[opening.follower].x[0]];
}

/* Once an opening comes round again the boards repeat, and it is enough that the verdicts do. The
 * first that doesn't is played after all, and the table reports it. */
static bool load_match(xo_matcher *matcher, const xo_archive *archive, size_t match,
                       uint32_t games_before, xo_contradiction *pair)
{
    if (archive->matches[match].games == 0) /* and so `verdicts` may be NULL */
        return true;
    const int8_t *verdicts = archive->verdicts + games_before;
    uint32_t games = archive->matches[match].games, game = 0;
    xo_opening opening = xo_first_opening(&matcher->shape, &archive->matches[match]);
    for (; game < games && *last_seen(matcher, opening) <= games_before; game++) {
        *last_seen(matcher, opening) = games_before + game + 1;
        if (!enqueue(matcher, opening, match, game, verdicts[game], pair))
            return false;
        opening = xo_next_opening(&matcher->shape, opening);
    }
    if (game == games)
        return true;
    uint32_t period = games_before + game + 1 - *last_seen(matcher, opening);
    if (memcmp(verdicts + game, verdicts + game - period, games - game) == 0)
        return true;
    for (; verdicts[game] == verdicts[game - period]; game++)
        opening = xo_next_opening(&matcher->shape, opening);
    return enqueue(matcher, opening, match, game, verdicts[game], pair);
}

/* Sized for this archive, so that a small test clears a small table. */
static bool clear_table(xo_matcher *matcher, size_t games)
{
    size_t classes = games < XO_MAX_CLASSES ? games : XO_MAX_CLASSES;
    for (matcher->slot_bits = 1; (size_t)1 << matcher->slot_bits < 2 * classes;)
        matcher->slot_bits++;
    size_t slots = (size_t)1 << matcher->slot_bits;
    if (slots > matcher->capacity) {
        free(matcher->keys);
        free(matcher->notes);
        matcher->keys = calloc(slots, sizeof *matcher->keys);
        matcher->notes = malloc(slots * sizeof *matcher->notes);
        matcher->capacity = matcher->keys && matcher->notes ? slots : 0;
        return matcher->capacity > 0;
    }
    memset(matcher->keys, 0, slots * sizeof *matcher->keys);
    return true;
}

static void tabulate_shifts(xo_matcher *matcher, int rows, int cols)
{
    for (int game = 0; game < rows * cols; game++) {
        for (int query = 0; query < rows * cols; query++) {
            matcher->between[game][query].down =
                (int8_t)((game / cols - query / cols + rows) % rows);
            matcher->between[game][query].right = (int8_t)((game - query + rows * cols) % cols);
        }
    }
}

xo_matcher_outcome xo_matcher_load(xo_matcher *matcher, const xo_archive *archive,
                                   xo_contradiction *pair)
{
    if (matcher->shape.rows != archive->rows || matcher->shape.cols != archive->cols)
        tabulate_shifts(matcher, archive->rows, archive->cols);
    if (!xo_shape_init(&matcher->shape, &matcher->store, archive->rows, archive->cols) ||
        !clear_table(matcher, archive->game_count))
        return XO_MATCHER_OUT_OF_MEMORY;
    memset(matcher->last_seen, 0, sizeof matcher->last_seen);
    uint32_t games_before = 0;
    for (size_t match = 0; match < archive->match_count; match++) {
        if (!load_match(matcher, archive, match, games_before, pair))
            return XO_MATCHER_CONTRADICTED;
        games_before += archive->matches[match].games;
    }
    return play_waiting(matcher, pair) ? XO_MATCHER_LOADED : XO_MATCHER_CONTRADICTED;
}

void xo_matcher_answer(const xo_matcher *matcher, xo_lookup *lookups, size_t count)
{
    static const game_note none = {0};
    for (size_t size = 0; count > 0; lookups += size, count -= size) {
        xo_bits boards[XO_BATCH];
        uint32_t forms[XO_BATCH];
        const game_note *notes[XO_BATCH];
        size = count < XO_BATCH ? count : XO_BATCH;
        for (size_t i = 0; i < size; i++)
            boards[i] = lookups[i].board;
        xo_batch_forms(&matcher->shape, boards, size, forms);
        for (size_t i = 0; i < size; i++) {
            size_t slot = find_slot(matcher, forms[i]);
            const game_note *choices[2] = {&none, &matcher->notes[slot]};
            notes[i] = choices[matcher->keys[slot] != 0];
        }
        for (size_t i = 0; i < size; i++)
            lookups[i] = answer_from(matcher, *notes[i], boards[i], forms[i]);
    }
}
