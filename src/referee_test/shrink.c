#include "shrink.h"

#include <stdlib.h>
#include <string.h>

/* In moves that are tried, which bounds the time that a very long game takes. */
enum { BUDGET = 1000000 };

typedef struct {
    xo_variant variant;
    xo_cell *moves, *trial;
    int count;
    int *heights; /* of each column, under gravity */
    long budget;
    xo_fault_test test;
    void *context;
} shrinking;

/* Some of one player's moves, counted back from that player's last. */
typedef struct {
    int first, count;
} cut;

/* The stones above one that was taken out fall. The last move may be illegal, so it keeps its place
 * against the top of its column. */
static void settle(const shrinking *self, int count)
{
    xo_variant variant = self->variant;
    memset(self->heights, 0, ((size_t)variant.cols + 1) * sizeof *self->heights);
    xo_cell *last = &self->trial[count - 1];
    bool is_on_board = last->row >= 1 && last->row <= variant.rows;
    for (int i = 0; i < self->count - 1 && is_on_board; i++)
        last->row += self->moves[i].col == last->col;
    for (int i = 0; i < count - 1; i++) {
        self->trial[i].row = variant.rows - self->heights[self->trial[i].col]++;
        last->row -= is_on_board && self->trial[i].col == last->col;
    }
}

/* `own` is cut from the moves of whoever moved last, and `other` from the opponent's. The rest take
 * turns back from the last move, so cutting one more from a side swaps the colours. */
static bool try_without(shrinking *self, cut own, cut other)
{
    int own_left = (self->count + 1) / 2 - own.count, other_left = self->count / 2 - other.count;
    if (own.first + own.count > (self->count + 1) / 2 ||
        other.first + other.count > self->count / 2 || own_left < other_left ||
        own_left > other_left + 1 || self->budget <= 0)
        return false;
    int count = own_left + other_left;
    if (count < 1)
        return false;
    for (int back = 0; back < count; back++) {
        cut side = back % 2 == 0 ? own : other;
        int skipped = back / 2 >= side.first ? side.count : 0;
        self->trial[count - 1 - back] = self->moves[self->count - 1 - back - 2 * skipped];
    }
    if (self->variant.gravity)
        settle(self, count);
    int fails_at = self->test(self->context, self->trial, count);
    self->budget = fails_at == XO_STOP_SHRINKING ? 0 : self->budget - count;
    if (fails_at <= 0)
        return false;
    self->count = fails_at;
    memcpy(self->moves, self->trial, (size_t)fails_at * sizeof *self->moves);
    return true;
}

/* Quick, for a long game: stretches of turns, each time half as long. */
static void cut_stretches(shrinking *self)
{
    for (int size = self->count / 4; size > 0; size /= 2)
        for (int first = 0; first + size <= self->count / 2;)
            if (!try_without(self, (cut){first + 1, size}, (cut){first, size}))
                first += size;
}

/* Every stone alone, and every stone of one player's with every stone of the other's. */
static bool cut_stones(shrinking *self)
{
    const cut none = {0, 0};
    int before = self->count;
    for (int i = 0; i <= self->count / 2 && self->budget > 0; i++) {
        try_without(self, (cut){i + 1, 1}, none);
        try_without(self, none, (cut){i, 1});
        for (int j = 0; j < self->count / 2; j++)
            try_without(self, (cut){i + 1, 1}, (cut){j, 1});
    }
    return self->count < before;
}

int xo_shrink_game(xo_variant variant, xo_cell *moves, int count, xo_fault_test test, void *context)
{
    shrinking self = {variant,
                      moves,
                      malloc((size_t)count * sizeof *moves),
                      count,
                      malloc(((size_t)variant.cols + 1) * sizeof(int)),
                      BUDGET,
                      test,
                      context};
    bool has_memory = self.trial && self.heights;
    if (has_memory) {
        cut_stretches(&self);
        while (cut_stones(&self))
            continue;
    }
    free(self.trial);
    free(self.heights);
    return has_memory ? self.count : 0;
}
