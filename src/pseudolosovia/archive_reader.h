/* Reads Pseudolosovia's input, test by test. Memory grows with what has been read, never with a
 * declared count. */
#ifndef XO_ARCHIVE_READER_H
#define XO_ARCHIVE_READER_H

#include "input.h"
#include "pseudolosovia.h"

typedef struct {
    int number, tests;      /* this test's, from 1, and how many the file declares */
    int queries;            /* how many this test declares */
    size_t first_query;     /* the number of the archive's first lookup, from 1 */
    size_t queries_at_once; /* `begin` may raise it, to be given the queries in one batch */
    xo_archive archive;     /* its lookups are the latest batch, with only their boards */
} xo_archive_test;

/* Faster ways to take values. Each takes up to `wanted`, stops at anything unusual, which it leaves
 * to the plain reader, and returns how many it took. */
typedef struct {
    size_t (*numbers)(xo_input *input, int least, int most, size_t wanted, int8_t *numbers);
    size_t (*boards)(xo_input *input, int cells, size_t wanted, xo_lookup *lookups);
} xo_archive_shortcuts;

/* For each test: `begin` once its matches are read, `queries` for each batch of queries (at least
 * one, which may be empty), and then `end`, unless NULL. One that returns false ends the reading.
 */
typedef struct {
    bool (*begin)(void *context, xo_archive_test *test);
    bool (*queries)(void *context, xo_archive_test *test);
    bool (*end)(void *context, xo_archive_test *test);
    void *context;
    const xo_archive_shortcuts *shortcuts; /* or NULL */
} xo_test_visitor;

/* True if the whole text was read, with nothing left over. The report has a fault of the text. */
bool xo_read_tests(xo_input *input, const xo_test_visitor *visitor, xo_report *report);

#endif
