/* All that xo_make_fixtures gives for one board, kept in memory. */
#ifndef TESTS_FIXTURE_SET_H
#define TESTS_FIXTURE_SET_H

#include "fixtures.h"

enum { MOST_FIXTURES = 20000, MOST_CASES = 120 };

typedef struct {
    char name[32];
    xo_game game;
} fixture;

typedef struct {
    fixture games[MOST_FIXTURES];
    xo_case_counts cases[MOST_CASES];
    int count, case_count;
} fixture_set;

/* Fails the test unless the verifier accepts every game. */
fixture_set *fixture_set_make(xo_variant variant, uint64_t seed);
void fixture_set_free(fixture_set *set);

#endif
