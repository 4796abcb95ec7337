/* Inputs whose strategies, verdicts and queries are drawn at random. */
#ifndef XO_RANDOM_ARCHIVES_H
#define XO_RANDOM_ARCHIVES_H

#include "archive_maker.h"
#include "buffer.h"

enum { XO_ARCHIVES_IN_ORDER = XO_SHAPES * 200 };

/* A plan with no rows takes each shape in turn. */
void xo_write_random_archives(int tests, xo_archive_plan plan, uint64_t seed, xo_buffer *input);

/* Tests in which m, or the number of matches, games or queries, is 0, each next to another kind. */
void xo_write_archives_with_zeros(uint64_t seed, xo_buffer *input);

/* For stress: by the size of the archive, and then by the size of the board. */
void xo_write_archive_in_order(const void *unused, size_t index, xo_buffer *input);

#endif
