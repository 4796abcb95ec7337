/* Reads Pseudolosovia's input. Memory grows with what has been read, never with a declared count.
 */
#ifndef XO_ARCHIVE_READER_H
#define XO_ARCHIVE_READER_H

#include "certificate.h"
#include "input.h"

typedef struct {
    xo_input *input;
    xo_report *report;
    int tests, test;    /* declared, and begun so far */
    int queries, query; /* the same, within this test */
    int match, game;    /* where a fault is, or 0 */
    xo_certificate archive;
    size_t match_room, verdict_room, lookup_room;
} xo_archive_reader;

/* Reads the number of tests. All faults go to `report`. Destroy the reader in either case. */
bool xo_archive_reader_init(xo_archive_reader *reader, xo_input *input, xo_report *report);
void xo_archive_reader_destroy(xo_archive_reader *reader);

/* Reads the next test into `archive`, as far as the number of its queries. */
bool xo_read_matches(xo_archive_reader *reader);

/* Replaces the archive's lookups with the test's next queries, at most `most` of them. */
bool xo_read_queries(xo_archive_reader *reader, size_t most);

/* After the last test: nothing may be left over. */
bool xo_read_archive_end(xo_archive_reader *reader);

#endif
