#include "record_loss.h"

#include <stdlib.h>
#include <string.h>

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

bool xo_find_record_loss(xo_input *record, xo_buffer *rewritten, bool *loses, xo_report *fault)
{
    xo_input_fill(record, SIZE_MAX);
    if (!xo_input_intact(record, fault))
        return false;
    pieces before = {0}, after = {0};
    bool sorted = !rewritten->failed && sort_pieces(record->at, xo_input_size(record), &before) &&
                  sort_pieces(rewritten->data, rewritten->length, &after);
    *loses = !sorted || loses_any(before, after);
    free(before.at);
    free(after.at);
    return sorted || xo_out_of_memory(fault);
}
