/* A depth-first search that remembers its dead ends. Two things keep it short.
 *
 * A stone that no refusal has involved is a bystander. If a position is a dead end, so is any that
 * differs only in which bystanders are left, since all the same refusals apply. So a move tries
 * just one bystander, and goes over the stones again if more became involved meanwhile.
 *
 * An early mistake is costly to undo, so the search starts afresh after more and more dead ends,
 * with the stones that caused trouble first. */
#include "order_search.h"

#include <stdlib.h>
#include <string.h>

#include "random.h"

/* A step is a look at a stone. Connect Four has at most 7^7 positions below a board, and each takes
 * at most 22 steps, so it stays within both limits. */
enum {
    MOST_STEPS = 1 << 25,
    MORE_STEPS_PER_STONE = 256,
    MOST_DEAD_ENDS = 1 << 20,
    STEPS_PER_QUESTION = 16,
    STEPS_TO_SORT_A_STONE = 16,
    FIRST_PATIENCE = 16
};

/* Stones that are slow to come off their columns go first: those that are high, and above all those
 * over many pairs of one colour, since each pair needs a move elsewhere between its stones. */
static void rank_columns(xo_order_search *search)
{
    const xo_play *play = search->play;
    int *urgency = search->refusals.urgency;
    for (int cell = play->size - play->width - 1; cell > play->width; cell--) {
        int below = cell + play->width;
        if (play->owners[cell] <= XO_NOUGHT)
            urgency[cell] = urgency[below] + (play->owners[cell] == play->owners[below] ? 4 : 1);
    }
}

bool xo_order_search_init(xo_order_search *search, xo_play *play, int stones)
{
    size_t size = (size_t)play->size;
    *search = (xo_order_search){play, stones, stones, .key = {1, 1}};
    xo_refusals *refusals = &search->refusals;
    search->next = malloc(size * sizeof *search->next);
    search->previous = malloc(size * sizeof *search->previous);
    search->choices = calloc((size_t)stones + 1, sizeof *search->choices);
    refusals->board = malloc(size);
    refusals->is_involved = malloc(size * sizeof *refusals->is_involved);
    refusals->urgency = calloc(size, sizeof *refusals->urgency);
    if (!search->next || !search->previous || !search->choices || !refusals->board ||
        !refusals->is_involved || !refusals->urgency)
        return false;
    memcpy(refusals->board, play->owners, size);
    for (size_t cell = 0; cell < size; cell++) /* under gravity, stones are never alike */
        refusals->is_involved[cell] = play->variant.gravity;
    if (play->variant.gravity)
        rank_columns(search);
    return true;
}

void xo_order_search_destroy(xo_order_search *search)
{
    free(search->next);
    free(search->previous);
    free(search->choices);
    free(search->refusals.board);
    free(search->refusals.is_involved);
    free(search->refusals.urgency);
    xo_position_set_destroy(&search->dead_ends);
}

typedef struct {
    int urgency, cell;
} ranked_stone;

static int most_urgent_first(const void *left, const void *right)
{
    const ranked_stone *one = left, *other = right;
    if (one->urgency != other->urgency)
        return one->urgency > other->urgency ? -1 : 1;
    return one->cell - other->cell;
}

static void relink(xo_order_search *search, int cell)
{
    search->next[search->previous[cell]] = search->previous[search->next[cell]] = cell;
}

/* False if memory runs out. */
static bool link_by_urgency(xo_order_search *search)
{
    const xo_play *play = search->play;
    ranked_stone *ranked = malloc(((size_t)search->stones + 1) * sizeof *ranked);
    if (!ranked)
        return false;
    size_t count = 0;
    for (int cell = 0; cell < play->size; cell++)
        if (play->owners[cell] <= XO_NOUGHT)
            ranked[count++] = (ranked_stone){search->refusals.urgency[cell], cell};
    if (play->variant.gravity || search->refusals.has_refused)
        qsort(ranked, count, sizeof *ranked, most_urgent_first);
    for (int head = XO_CROSS; head <= XO_NOUGHT; head++)
        search->next[head] = search->previous[head] = head;
    for (size_t i = 0; i < count; i++) {
        int cell = ranked[i].cell, head = play->owners[cell];
        search->next[cell] = head;
        search->previous[cell] = search->previous[head];
        relink(search, cell);
    }
    free(ranked);
    search->steps += STEPS_TO_SORT_A_STONE * (long)count;
    return true;
}

static void take_back(xo_order_search *search, int cell)
{
    search->choices[search->left--].cell = cell;
    search->next[search->previous[cell]] = search->next[cell];
    search->previous[search->next[cell]] = search->previous[cell];
    search->play->owners[cell] = XO_VACANT;
    search->key = xo_key_toggled(search->key, cell);
}

static void put_back(xo_order_search *search)
{
    int cell = search->choices[++search->left].cell;
    relink(search, cell);
    search->play->owners[cell] = search->refusals.board[cell];
    search->key = xo_key_toggled(search->key, cell);
}

static int latest_mover(const xo_order_search *search)
{
    return (search->left + 1) % 2;
}

static void start_pass(xo_order_search *search)
{
    search->choices[search->left] =
        (xo_order_choice){latest_mover(search), search->refusals.involved_count, true, false};
}

/* Starts where the player's later move was found, and so passes over the stones refused then. */
static void resume_pass(xo_order_search *search)
{
    search->choices[search->left] =
        (xo_order_choice){.cell = search->previous[search->choices[search->left + 2].cell]};
}

static bool is_worth_taking(xo_order_search *search, xo_order_choice *choice)
{
    int cell = choice->cell;
    bool is_bystander = !search->refusals.is_involved[cell];
    if (xo_is_covered(search->play, cell) || (is_bystander && choice->has_tried_bystander))
        return false;
    bool is_dead_end = xo_position_set_has(&search->dead_ends, xo_key_toggled(search->key, cell));
    if (!is_dead_end && !xo_can_take_back(search->play, cell, &search->refusals))
        return false;
    choice->has_tried_bystander |= is_bystander;
    return !is_dead_end;
}

/* The next stone to take back from this position, or 0 if it is a dead end. */
static int choose(xo_order_search *search)
{
    xo_order_choice *choice = &search->choices[search->left];
    for (;;) {
        search->steps++;
        choice->cell = search->next[choice->cell];
        if (choice->cell != latest_mover(search)) {
            if (is_worth_taking(search, choice))
                return choice->cell;
        } else if (choice->is_whole_pass &&
                   choice->involved_before == search->refusals.involved_count) {
            return 0;
        } else {
            start_pass(search);
        }
    }
}

static long work_done(const xo_order_search *search)
{
    return search->steps + STEPS_PER_QUESTION * search->refusals.questions;
}

static bool is_spent(const xo_order_search *search)
{
    return work_done(search) > MOST_STEPS + MORE_STEPS_PER_STONE * (long)search->stones ||
           search->dead_ends.count >= MOST_DEAD_ENDS;
}

/* Takes stones back, with no second thoughts, until it is stuck or none is left. On a large board
 * it can't afford to try the same stones in vain at every move. */
static void descend(xo_order_search *search)
{
    enum { SPARE_STEPS = 1 << 16, STEPS_PER_MOVE = 32 };
    long affordable = work_done(search) + SPARE_STEPS;
    start_pass(search);
    for (int cell; search->left > 0 && !is_spent(search) && (cell = choose(search)) != 0;) {
        take_back(search, cell);
        affordable += STEPS_PER_MOVE;
        if (work_done(search) > affordable && search->left + 2 <= search->stones)
            resume_pass(search);
        else
            start_pass(search);
    }
    start_pass(search);
}

/* The columns that were left standing should have come down sooner. */
static void hasten_columns(xo_order_search *search)
{
    const xo_play *play = search->play;
    xo_random random = {(uint64_t)search->steps};
    for (int col = 1; col <= play->variant.cols; col++) {
        int haste = 0, noise = xo_random_below(&random, 3);
        for (int row = play->variant.rows; row >= 1; row--) {
            int cell = xo_play_cell(play, row, col);
            haste += play->owners[cell] != XO_VACANT;
            search->refusals.urgency[cell] += haste + noise;
        }
    }
}

/* Gives up after `patience` dead ends. Unless it finds an order, it leaves stones off the board. */
static xo_order_search_end attempt(xo_order_search *search, int last, long patience)
{
    if (last != XO_ANY_QUIET_MOVE)
        take_back(search, last);
    if (xo_position_set_has(&search->dead_ends, search->key))
        return XO_SEARCH_RULES_OUT;
    int start = search->left;
    descend(search);
    if (search->left > 0 && search->play->variant.gravity)
        hasten_columns(search);
    while (search->left > 0) {
        if (patience == 0 || is_spent(search))
            return XO_SEARCH_GIVES_UP;
        int cell = choose(search);
        if (cell) {
            take_back(search, cell);
            start_pass(search);
            continue;
        }
        if (!xo_position_set_add(&search->dead_ends, search->key))
            return XO_SEARCH_LACKS_MEMORY;
        if (search->left == start)
            return XO_SEARCH_RULES_OUT;
        put_back(search);
        patience--;
    }
    return XO_SEARCH_FINDS;
}

static xo_order_search_end attempt_each(xo_order_search *search, const int *lasts, int count,
                                        long patience)
{
    xo_order_search_end all = XO_SEARCH_RULES_OUT;
    if (!link_by_urgency(search))
        return XO_SEARCH_LACKS_MEMORY;
    for (int i = 0; i < count; i++) {
        xo_order_search_end end =
            is_spent(search) ? XO_SEARCH_GIVES_UP : attempt(search, lasts[i], patience);
        if (end == XO_SEARCH_FINDS || end == XO_SEARCH_LACKS_MEMORY)
            return end;
        all = end == XO_SEARCH_GIVES_UP ? end : all;
        while (search->left < search->stones)
            put_back(search);
    }
    return all;
}

static void start_afresh(xo_order_search *search)
{
    search->steps = search->refusals.questions = 0;
    xo_position_set_destroy(&search->dead_ends);
}

xo_order_search_end xo_search_orders(xo_order_search *search, const int *lasts, int count)
{
    start_afresh(search);
    xo_order_search_end end = XO_SEARCH_GIVES_UP;
    for (long patience = FIRST_PATIENCE; end == XO_SEARCH_GIVES_UP && !is_spent(search);
         patience += patience / 8)
        end = attempt_each(search, lasts, count, patience);
    return end == XO_SEARCH_RULES_OUT && search->refusals.is_unsure ? XO_SEARCH_GIVES_UP : end;
}

void xo_go_to_dead_end(xo_order_search *search, int last)
{
    start_afresh(search);
    if (last != XO_ANY_QUIET_MOVE)
        take_back(search, last);
    descend(search);
}
