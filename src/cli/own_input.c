#include "own_input.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "input_file.h"
#include "paths.h"

bool is_own_input(const char *path, int input)
{
    struct stat written, read;
    return path && strcmp(path, "-") != 0 && stat(path, &written) == 0 &&
           S_ISREG(written.st_mode) && fstat(input, &read) == 0 && is_same_file(&written, &read);
}

bool is_being_written(const output *out, int input)
{
    struct stat written, read;
    return is_own_input(out->path, input) ||
           (fstat(fileno(out->stream), &written) == 0 && S_ISREG(written.st_mode) &&
            fstat(input, &read) == 0 && is_same_file(&written, &read));
}

int refuse_own_input(const char *path, const char *why)
{
    return fail("%s is the input, and %s: write to another file", path, why);
}

int require_replaceable(const output *out, int input)
{
    if (!out->drafted)
        return refuse_own_input(out->path, "would be written while it is read");
    return lseek(input, 0, SEEK_CUR) == 0 ? STATUS_HELD
                                          : refuse_own_input(out->path, "its start would be lost");
}

/* A piece is about a move, a property or a word. Their order and the space between them may change.
 */
typedef struct {
    const char **at;
    size_t count;
} pieces;

static int compare_pieces(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* Cuts the text up where it lies. */
static bool sort_pieces(char *text, size_t length, pieces *list)
{
    *list = (pieces){malloc((length / 2 + 1) * sizeof *list->at), 0};
    if (!list->at)
        return false;
    for (size_t i = 0; i < length; i++) {
        if (strchr(" \t\r\n();]", text[i]))
            text[i] = '\0';
        else if (i == 0 || text[i - 1] == '\0')
            list->at[list->count++] = text + i;
    }
    qsort(list->at, list->count, sizeof *list->at, compare_pieces);
    return true;
}

static bool loses_any(pieces before, pieces after)
{
    for (size_t i = 0, j = 0; i < before.count; i++, j++) {
        while (j < after.count && strcmp(after.at[j], before.at[i]) < 0)
            j++;
        if (j == after.count || strcmp(after.at[j], before.at[i]) != 0)
            return true;
    }
    return false;
}

static int compare_texts(const char *path, xo_input *record, xo_buffer *rewritten)
{
    pieces before = {0}, after = {0};
    int status = STATUS_HELD;
    if (rewritten->failed || !sort_pieces(record->at, xo_input_size(record), &before) ||
        !sort_pieces(rewritten->data, rewritten->length, &after))
        status = fail("out of memory");
    else if (loses_any(before, after))
        status = refuse_own_input(path, "has text that would be lost, such as comments or times");
    free(before.at);
    free(after.at);
    return status;
}

int require_all_of_record(const char *path, xo_buffer *rewritten)
{
    input_file file;
    xo_report report;
    if (!input_file_open(&file, path, &report))
        return fail_with(path, &report);
    xo_input_fill(&file.input, SIZE_MAX);
    int status = xo_input_intact(&file.input, &report) ? compare_texts(path, &file.input, rewritten)
                                                       : fail_with(path, &report);
    input_file_close(&file);
    return status;
}
