/* Each value has a fast path for its usual spelling, wholly inside the window, and a slow path that
 * takes the rest and words the faults. The window's zero padding is not white space, so a value cut
 * by the window's end always takes the slow path. */
#include "archive_reader.h"

#include <stdlib.h>
#include <string.h>

#include "archive_scan.h"
#include "token.h"

enum { LONGEST_VALUE = 64 };

static bool blame_here(xo_archive_reader *reader)
{
    if (reader->test > 0)
        xo_report_add(reader->report, " (test %d", reader->test);
    if (reader->match > 0)
        xo_report_add(reader->report, ", match %d", reader->match);
    if (reader->game > 0)
        xo_report_add(reader->report, ", game %d", reader->game);
    if (reader->query > 0)
        xo_report_add(reader->report, ", query %d", reader->query);
    xo_report_add(reader->report, "%s", reader->test > 0 ? ")" : "");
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

static bool read_number_slowly(xo_archive_reader *reader, const char *what, int least, int most,
                               int *value)
{
    xo_input *input = reader->input;
    xo_input_skip_space(input);
    size_t length = xo_word_length(input, LONGEST_VALUE);
    int64_t wide = 0;
    /* A leading zero is refused, because "01" may be "0 1" with its space lost. */
    size_t sign = input->at[0] == '-';
    bool plain = xo_parse_integer(input->at, length, &wide) &&
                 (input->at[sign] != '0' || length == sign + 1);
    if (plain && wide >= least && wide <= most) {
        *value = (int)wide;
        xo_input_consume(input, length);
        xo_input_skip_space(input);
        return true;
    }
    xo_code code = plain ? XO_BAD_VALUE : XO_BAD_NUMBER;
    xo_fault(reader->report, length == 0 ? XO_TRUNCATED : code,
             "expected %s, from %d to %d, found %s", what, least, most, xo_found_at(input, 0).text);
    blame_here(reader);
    if (looks_run_together(input->at, length))
        xo_report_add(reader->report, "; if the spaces between numbers were lost, put them back");
    return false;
}

static inline bool read_number(xo_archive_reader *reader, const char *what, int least, int most,
                               int *value)
{
    size_t size = 0;
    if (!xo_scan_small_number(reader->input->at, value, &size) || *value < least || *value > most)
        return read_number_slowly(reader, what, least, most, value);
    xo_input_consume(reader->input, size);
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

static bool read_verdicts(xo_archive_reader *reader, int games)
{
    xo_certificate *archive = &reader->archive;
    const int most = archive->max_verdict;
    for (reader->game = 1; reader->game <= games;) {
        archive->verdicts = (int8_t *)with_room(archive->verdicts, &reader->verdict_room,
                                                archive->game_count + XO_SCAN_BLOCK, 1);
        if (!archive->verdicts)
            return xo_out_of_memory(reader->report);
        int8_t *verdicts = archive->verdicts + archive->game_count;
        size_t count = 0, size = 0;
        /* Only while a block can't hold more verdicts than the match has left. */
        if (games - reader->game >= XO_SCAN_BLOCK / 2 &&
            xo_input_fill(reader->input, XO_SCAN_BLOCK))
            count = xo_scan_verdicts(reader->input->at, (uint8_t)most, verdicts, &size);
        if (count > 0) {
            xo_input_consume(reader->input, size);
        } else {
            int value = 0;
            if (!read_number(reader, "a verdict", -most, most, &value))
                return false;
            verdicts[count++] = (int8_t)value;
        }
        archive->game_count += count;
        reader->game += (int)count;
    }
    reader->game = 0;
    return true;
}

static bool read_match(xo_archive_reader *reader)
{
    static const char *const names[6] = {"X's x", "X's a", "X's c", "O's x", "O's a", "O's c"};
    xo_certificate *archive = &reader->archive;
    int parts[6], games = 0;
    for (int i = 0; i < 6; i++)
        if (!read_number(reader, names[i], 0, archive->rows * archive->cols - 1, &parts[i]))
            return false;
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

bool xo_read_matches(xo_archive_reader *reader)
{
    xo_certificate *archive = &reader->archive;
    archive->match_count = archive->game_count = archive->lookup_count = 0;
    reader->test++;
    reader->queries = reader->query = 0;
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
    return read_number(reader, "the number of queries", 0, XO_MAX_COUNT, &reader->queries);
}

static bool read_board_slowly(xo_archive_reader *reader, int cells, xo_bits *board)
{
    xo_input *input = reader->input;
    xo_input_skip_space(input);
    size_t length = xo_word_length(input, LONGEST_VALUE);
    int crosses = length == (size_t)cells ? xo_scan_board(input->at, cells, board) : -1;
    if (xo_is_balanced(crosses, cells)) {
        xo_input_consume(input, length);
        xo_input_skip_space(input);
        return true;
    }
    xo_fault(reader->report, length == 0 ? XO_TRUNCATED : XO_BAD_VALUE,
             "expected a board of %d X and O, in counts that differ by at most one, found %s",
             cells, xo_found_at(input, 0).text);
    if (crosses >= 0)
        xo_report_add(reader->report, ", with %d X and %d O", crosses, cells - crosses);
    else if (length > 0 && length < LONGEST_VALUE && length != (size_t)cells)
        xo_report_add(reader->report, ", of length %zu", length);
    return blame_here(reader);
}

bool xo_read_queries(xo_archive_reader *reader, size_t most)
{
    xo_certificate *archive = &reader->archive;
    xo_input *input = reader->input;
    const int cells = archive->rows * archive->cols;
    for (archive->lookup_count = 0;
         archive->lookup_count < most && reader->query < reader->queries;) {
        reader->query++;
        xo_lookup lookup = {0, false, 0, 0, 0, 0, 0};
        xo_input_consume(input, *input->at == '\n'); /* the rest of a CRLF */
        if (xo_is_balanced(xo_scan_board(input->at, cells, &lookup.board), cells) &&
            xo_is_space(input->at[cells]))
            xo_input_consume(input, (size_t)cells + 1);
        else if (!read_board_slowly(reader, cells, &lookup.board))
            return false;
        archive->lookups = (xo_lookup *)with_room(archive->lookups, &reader->lookup_room,
                                                  archive->lookup_count + 1, sizeof lookup);
        if (!archive->lookups)
            return xo_out_of_memory(reader->report);
        archive->lookups[archive->lookup_count++] = lookup;
    }
    return true;
}

bool xo_read_archive_end(xo_archive_reader *reader)
{
    if (xo_input_skip_space(reader->input) == XO_END)
        return xo_input_intact(reader->input, reader->report);
    xo_fault(reader->report, XO_SYNTAX, "expected the end of the text after %d test%s, found %s",
             reader->tests, xo_plural((size_t)reader->tests), xo_found_at(reader->input, 0).text);
    return xo_input_blame(reader->input, 0, reader->report);
}

bool xo_archive_reader_init(xo_archive_reader *reader, xo_input *input, xo_report *report)
{
    memset(reader, 0, sizeof *reader);
    reader->input = input;
    reader->report = report;
    reader->archive.kind = XO_MATCHES;
    return read_number_slowly(reader, "the number of tests", 0, XO_MAX_COUNT, &reader->tests);
}

void xo_archive_reader_destroy(xo_archive_reader *reader)
{
    xo_certificate_destroy(&reader->archive);
}
