#include <stdlib.h>

#include "stressing.h"

typedef struct {
    int n, k, t;
} question;

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

static int one_of(xo_random *random, const int *values, size_t count)
{
    return values[xo_random_below(random, (int)count)];
}

static void write_large(int max_n, xo_random *random, xo_buffer *input)
{
    bool is_near_limit = xo_random_below(random, 2) == 0;
    int n = xo_random_between(random, is_near_limit ? clamp(max_n - 3, 2, max_n) : 2, max_n);
    int ks[] = {2, 3, 4, 5, n - 1, n, xo_random_between(random, 2, n)};
    int k = clamp(one_of(random, ks, XO_COUNT(ks)), 2, n);
    /* The first win, the last for K = 2, a subtask's end, a full board, and anything. */
    int ts[] = {2 * k - 1, (n + 1) / 2 * n + 1, n * n / 4, n * n,
                xo_random_between(random, 1, n * n)};
    int t = one_of(random, ts, XO_COUNT(ts));
    xo_putf(input, "%d %d %d\n", n, k, clamp(t + xo_random_between(random, -1, 1), 1, n * n));
}

/* Counts the candidates as they are offered, and keeps the one that is wanted. */
typedef struct {
    question from, chosen;
    size_t wanted, offered;
} choice;

/* Only those that come earlier by N, then K, then T. */
static void offer(choice *self, int n, int k, int t)
{
    question from = self->from;
    bool is_valid = k >= 2 && k <= n && t >= 1 && t <= n * n;
    bool is_smaller = n != from.n ? n < from.n : k != from.k ? k < from.k : t < from.t;
    if (is_valid && is_smaller && self->offered++ == self->wanted)
        self->chosen = (question){n, k, t};
}

/* A fault may hang on T itself, or on its distance from the first win, the last for K = 2 or a full
 * board, or on the share of the board that it fills. */
static void offer_like_t(choice *self, int n, int k)
{
    question from = self->from;
    offer(self, n, k, 2 * k - 1);
    offer(self, n, k, from.t + 2 * (k - from.k));
    offer(self, n, k, from.t + n * n - from.n * from.n);
    offer(self, n, k, (int)((int64_t)from.t * n * n / from.n / from.n));
    if (k == 2)
        offer(self, n, k, from.t + (n + 1) / 2 * n - (from.n + 1) / 2 * from.n);
}

static void offer_like_k(choice *self, int n)
{
    offer_like_t(self, n, self->from.k);
    offer_like_t(self, n, self->from.k + n - self->from.n);
    offer(self, n, 2, 3);
}

/* Steps halve, and are tried in both parities, since many faults hang on one. */
static void offer_all(choice *self)
{
    question from = self->from;
    for (int step = from.n; step > 0; step /= 2) {
        offer_like_k(self, from.n - step - 1);
        offer_like_k(self, from.n - step);
    }
    offer_like_t(self, from.n, 2);
    for (int step = from.k; step > 0; step /= 2) {
        offer_like_t(self, from.n, from.k - step - 1);
        offer_like_t(self, from.n, from.k - step);
    }
    offer(self, from.n, from.k, 1);
    offer(self, from.n, from.k, 2 * from.k - 1);
    for (int step = from.t; step > 0; step /= 2) {
        offer(self, from.n, from.k, from.t - step - 1);
        offer(self, from.n, from.k, from.t - step);
    }
}

static bool write_smaller(const char *input, size_t index, xo_buffer *smaller)
{
    choice self = {.wanted = index};
    char *rest = NULL; /* the text is our own */
    self.from.n = (int)strtol(input, &rest, 10);
    self.from.k = (int)strtol(rest, &rest, 10);
    self.from.t = (int)strtol(rest, &rest, 10);
    offer_all(&self);
    if (index < self.offered)
        xo_putf(smaller, "%d %d %d\n", self.chosen.n, self.chosen.k, self.chosen.t);
    return index < self.offered;
}

const xo_stressing xo_forgotten_stressing = {write_large, write_smaller, .lists_all = true};
