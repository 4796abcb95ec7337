#include "archive_reader.h"

#include <stdlib.h>
#include <string.h>

#include "token.h"

enum { LONGEST_VALUE = 64, VALUES_AT_ONCE = 1024 };

typedef struct {
    xo_input *input;
    const xo_archive_shortcuts *shortcuts;
    xo_report *report;
    xo_archive_test test;
    int match, game, query; /* where the reader is, from 1, or 0 */
    size_t match_room, verdict_room, lookup_room;
} archive_reader;

static bool blame_here(archive_reader *reader)
{
    if (reader->test.number > 0)
        xo_report_add(reader->report, " (test %d", reader->test.number);
    if (reader->match > 0)
        xo_report_add(reader->report, ", match %d", reader->match);
    if (reader->game > 0)
        xo_report_add(reader->report, ", game %d", reader->game);
    if (reader->query > 0)
        xo_report_add(reader->report, ", query %d", reader->query);
    xo_report_add(reader->report, "%s", reader->test.number > 0 ? ")" : "");
    return xo_input_blame(reader->input, 0, reader->report);
}

static bool looks_run_together(const char *word, size_t length)
{
    size_t digits = 0;
    for (size_t i = 0; i < length; i++) {
        if (!xo_is_digit(word[i]) && word[i] != '-')
            return false;
        digits += xo_is_digit(word[i]);
    }
    return digits > 2 || (digits == 2 && (word[0] == '0' || memchr(word + 1, '-', length - 1)));
}

static bool refuse_number(archive_reader *reader, const char *what, int least, int most)
{
    xo_input *input = reader->input;
    size_t length = xo_word_length(input, LONGEST_VALUE), sign = input->at[0] == '-';
    int64_t unused = 0;
    bool plain = xo_parse_integer(input->at, length, &unused) &&
                 (input->at[sign] != '0' || length == sign + 1);
    xo_code code = plain ? XO_BAD_VALUE : XO_BAD_NUMBER;
    xo_fault(reader->report, length == 0 ? XO_TRUNCATED : code,
             "expected %s, from %d to %d, found %s", what, least, most, xo_found_at(input, 0).text);
    blame_here(reader);
    if (looks_run_together(input->at, length))
        xo_report_add(reader->report, "; if the spaces between numbers were lost, put them back");
    return false;
}

static inline bool ends_word(int c)
{
    return xo_is_space(c) || c == XO_END;
}

/* A leading zero is refused, because "01" may be "0 1" with its space lost. */
static inline bool read_number(archive_reader *reader, const char *what, int least, int most,
                               int *value)
{
    xo_input *input = reader->input;
    size_t sign = xo_input_skip_space(input) == '-', length = sign;
    int64_t size = 0;
    int c = 0;
    for (; xo_is_digit(c = xo_input_peek(input, length)) && length < sizeof "999999999"; length++)
        size = size * 10 + (c - '0');
    int64_t number = sign ? -size : size;
    if (length == sign || !ends_word(c) || (input->at[sign] == '0' && length > sign + 1) ||
        number < least || number > most)
        return refuse_number(reader, what, least, most);
    *value = (int)number;
    xo_input_consume(input, length + (c != XO_END));
    return true;
}

/* Returns the list with room for `count` items, or NULL after freeing it. */
static void *with_room(void *list, size_t *room, size_t count, size_t item_size)
{
    if (count <= *room)
        return list;
    *room = 2 * count;
    void *grown = *room < SIZE_MAX / item_size ? realloc(list, *room * item_size) : NULL;
    if (!grown) {
        free(list);
        *room = 0;
    }
    return grown;
}

static size_t at_most(size_t count, size_t most)
{
    return count < most ? count : most;
}

static size_t take_numbers(archive_reader *reader, int least, int most, size_t wanted,
                           int8_t *numbers)
{
    return reader->shortcuts
               ? reader->shortcuts->numbers(reader->input, least, most, wanted, numbers)
               : 0;
}

static bool read_some_verdicts(archive_reader *reader, size_t count, int8_t *verdicts)
{
    int most = reader->test.archive.max_verdict, before = reader->game, value = 0;
    for (size_t done = 0;
         (done += take_numbers(reader, -most, most, count - done, verdicts + done)) < count;) {
        reader->game = before + (int)done + 1;
        if (!read_number(reader, "a verdict", -most, most, &value))
            return false;
        verdicts[done++] = (int8_t)value;
    }
    reader->game = before + (int)count;
    return true;
}

static bool read_verdicts(archive_reader *reader, int games)
{
    xo_archive *archive = &reader->test.archive;
    while (reader->game < games) {
        size_t count = at_most((size_t)(games - reader->game), 16 * (size_t)VALUES_AT_ONCE);
        archive->verdicts = (int8_t *)with_room(archive->verdicts, &reader->verdict_room,
                                                archive->game_count + count, 1);
        if (!archive->verdicts)
            return xo_out_of_memory(reader->report);
        if (!read_some_verdicts(reader, count, archive->verdicts + archive->game_count))
            return false;
        archive->game_count += count;
    }
    reader->game = 0;
    return true;
}

static bool read_match(archive_reader *reader)
{
    static const char *const names[6] = {"X's x", "X's a", "X's c", "O's x", "O's a", "O's c"};
    xo_archive *archive = &reader->test.archive;
    int last_cell = archive->rows * archive->cols - 1, value = 0, games = 0;
    int8_t parts[6];
    for (size_t i = take_numbers(reader, 0, last_cell, 6, parts); i < 6; i++) {
        if (!read_number(reader, names[i], 0, last_cell, &value))
            return false;
        parts[i] = (int8_t)value;
    }
    if (!read_number(reader, "the number of games", 0, XO_MAX_COUNT - (int)archive->game_count,
                     &games))
        return false;
    archive->matches = (xo_match *)with_room(archive->matches, &reader->match_room,
                                             archive->match_count + 1, sizeof(xo_match));
    if (!archive->matches)
        return xo_out_of_memory(reader->report);
    xo_match match = {{{(uint8_t)parts[0], (uint8_t)parts[1], (uint8_t)parts[2]},
                       {(uint8_t)parts[3], (uint8_t)parts[4], (uint8_t)parts[5]}},
                      (uint32_t)games};
    archive->matches[archive->match_count++] = match;
    return read_verdicts(reader, games);
}

static bool read_matches(archive_reader *reader)
{
    xo_archive *archive = &reader->test.archive;
    archive->match_count = archive->game_count = archive->lookup_count = 0;
    reader->query = 0;
    int matches = 0;
    if (!read_number(reader, "the number of rows", 1, XO_MAX_CELLS, &archive->rows) ||
        !read_number(reader, "the number of columns, for at most 24 cells", 1,
                     XO_MAX_CELLS / archive->rows, &archive->cols) ||
        !read_number(reader, "the largest verdict", 0, XO_MAX_VERDICT, &archive->max_verdict) ||
        !read_number(reader, "the number of matches", 0, XO_MAX_COUNT, &matches))
        return false;
    for (reader->match = 1; reader->match <= matches; reader->match++)
        if (!read_match(reader))
            return false;
    reader->match = 0;
    return read_number(reader, "the number of queries", 0, XO_MAX_COUNT, &reader->test.queries);
}

static bool refuse_board(archive_reader *reader, int cells, int crosses)
{
    size_t length = xo_word_length(reader->input, LONGEST_VALUE);
    xo_fault(reader->report, length == 0 ? XO_TRUNCATED : XO_BAD_VALUE,
             "expected a board of %d X and O, in counts that differ by at most one, found %s",
             cells, xo_found_at(reader->input, 0).text);
    if (length == (size_t)cells && strspn(reader->input->at, "XOxo") == length)
        xo_report_add(reader->report, ", with %d X and %d O", crosses, cells - crosses);
    else if (length > 0 && length < LONGEST_VALUE && length != (size_t)cells)
        xo_report_add(reader->report, ", of length %zu", length);
    return blame_here(reader);
}

static bool read_board(archive_reader *reader, int cells, xo_lookup *lookup)
{
    xo_input *input = reader->input;
    xo_input_skip_space(input);
    int after = xo_input_peek(input, (size_t)cells), crosses = 0;
    if (strspn(input->at, "XOxo") != (size_t)cells || !ends_word(after))
        return refuse_board(reader, cells, 0);
    xo_bits board = 0;
    for (int cell = 0; cell < cells; cell++) {
        xo_bits is_cross = input->at[cell] >> 4 & 1; /* set in X and x, and not in O and o */
        board |= is_cross << cell;
        crosses += (int)is_cross;
    }
    if (!xo_is_balanced(crosses, cells))
        return refuse_board(reader, cells, crosses);
    xo_lookup query = {board, false, 0, 0, 0, 0, 0};
    *lookup = query;
    xo_input_consume(input, (size_t)cells + (after != XO_END));
    return true;
}

/* Replaces the archive's lookups with the next batch. */
static bool read_queries(archive_reader *reader)
{
    xo_archive *archive = &reader->test.archive;
    int cells = archive->rows * archive->cols, before = reader->query;
    size_t count = at_most((size_t)(reader->test.queries - before), reader->test.queries_at_once);
    for (size_t done = 0; done < count;) {
        size_t wanted = at_most(count - done, VALUES_AT_ONCE), taken = 0;
        archive->lookups = (xo_lookup *)with_room(archive->lookups, &reader->lookup_room,
                                                  done + wanted, sizeof(xo_lookup));
        if (!archive->lookups)
            return xo_out_of_memory(reader->report);
        if (reader->shortcuts)
            taken =
                reader->shortcuts->boards(reader->input, cells, wanted, archive->lookups + done);
        done += taken;
        reader->query = before + (int)done + 1;
        if (taken == 0 && !read_board(reader, cells, &archive->lookups[done++]))
            return false;
    }
    archive->lookup_count = count;
    reader->test.first_query = (size_t)before + 1;
    reader->query = before + (int)count;
    return true;
}

static bool read_test(archive_reader *reader, const xo_test_visitor *visitor)
{
    xo_archive_test *test = &reader->test;
    test->number++;
    test->queries_at_once = VALUES_AT_ONCE;
    if (!read_matches(reader) || !visitor->begin(visitor->context, test))
        return false;
    do {
        if (!read_queries(reader) || !visitor->queries(visitor->context, test))
            return false;
    } while (reader->query < test->queries);
    return !visitor->end || visitor->end(visitor->context, test);
}

static bool read_end(archive_reader *reader)
{
    if (xo_input_skip_space(reader->input) == XO_END)
        return xo_input_intact(reader->input, reader->report);
    xo_fault(reader->report, XO_SYNTAX, "expected the end of the text after %d test%s, found %s",
             reader->test.tests, xo_plural((size_t)reader->test.tests),
             xo_found_at(reader->input, 0).text);
    return xo_input_blame(reader->input, 0, reader->report);
}

bool xo_read_tests(xo_input *input, const xo_test_visitor *visitor, xo_report *report)
{
    archive_reader reader;
    memset(&reader, 0, sizeof reader);
    reader.input = input;
    reader.shortcuts = visitor->shortcuts;
    reader.report = report;
    bool read = read_number(&reader, "the number of tests", 0, XO_MAX_COUNT, &reader.test.tests);
    while (read && reader.test.number < reader.test.tests)
        read = read_test(&reader, visitor);
    free(reader.test.archive.matches);
    free(reader.test.archive.verdicts);
    free(reader.test.archive.lookups);
    return read && read_end(&reader);
}
