#include "baseline.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "escape.h"
#include "input_file.h"

bool xo_is_same_outcome(const xo_outcome *one, const xo_outcome *other)
{
    return one->verdict == other->verdict && strcmp(one->code, other->code) == 0 &&
           strcmp(one->kind, other->kind) == 0 && strcmp(one->result, other->result) == 0 &&
           one->move == other->move;
}

void xo_put_outcome(xo_buffer *out, const xo_outcome *outcome)
{
    xo_putf(out, "%s%s%s", xo_verdict_name(outcome->verdict), *outcome->kind ? " " : "",
            outcome->kind);
    if (*outcome->code)
        xo_putf(out, ", %s", outcome->code);
    if (*outcome->result)
        xo_putf(out, ", result %s", outcome->result);
    if (outcome->move > 0)
        xo_putf(out, ", move %ld", outcome->move);
}

/* By its spelling alone, since the file may be gone. The result lasts until the next call. */
static const char *plain_name(xo_baseline *self, const char *path)
{
    xo_buffer *name = &self->name;
    xo_buffer_clear(name);
    size_t length = strlen(self->folder);
    if (length > 0 && strncmp(path, self->folder, length) == 0 && path[length] == '/')
        path += length;
    else if (*path == '/')
        xo_put_char(name, '/');
    for (const char *joint = ""; *(path += strspn(path, "/")); path += length) {
        length = strcspn(path, "/");
        if (length == 1 && *path == '.')
            continue;
        xo_put(name, joint);
        xo_put_as_utf8(name, path, length);
        joint = "/";
    }
    return xo_buffer_string(name);
}

/* Files whose names differ only in bytes that are not UTF-8 have one name in a report. They are
 * told apart by their order. */
static bool may_name_several(const char *name)
{
    return strstr(name, "\xEF\xBF\xBD") != NULL;
}

static bool add_entry(void *context, const xo_saved_result *result)
{
    xo_baseline *self = context;
    if (self->count == self->capacity) {
        size_t capacity = 2 * self->capacity + 64;
        xo_baseline_entry *grown = realloc(self->entries, capacity * sizeof *grown);
        if (!grown)
            return false;
        self->entries = grown;
        self->capacity = capacity;
    }
    const char *name = plain_name(self, result->source);
    char *source = self->name.failed ? NULL : malloc(self->name.length + 1);
    if (!source)
        return false;
    memcpy(source, name, self->name.length + 1);
    self->entries[self->count] = (xo_baseline_entry){source, result->index, result->outcome,
                                                     result->line, .position = self->count};
    self->count++;
    return true;
}

static int compare_key(const xo_baseline_entry *entry, const char *source, size_t index)
{
    int order = strcmp(entry->source, source);
    return order ? order : (entry->index > index) - (entry->index < index);
}

static int compare_entries(const void *left, const void *right)
{
    const xo_baseline_entry *a = left, *b = right;
    int order = compare_key(a, b->source, b->index);
    return order ? order : (a->position > b->position) - (a->position < b->position);
}

/* A repeat that agrees is harmless, and the first entry stands for it. */
static bool settle_repeats(xo_baseline *self, xo_report *fault)
{
    for (size_t i = 1; i < self->count; i++) {
        xo_baseline_entry *entry = &self->entries[i];
        const xo_baseline_entry *before = entry - 1;
        if (compare_key(before, entry->source, entry->index) != 0 ||
            may_name_several(entry->source))
            continue;
        if (!xo_is_same_outcome(&before->outcome, &entry->outcome))
            return xo_fault(fault, XO_BAD_VALUE,
                            "lines %ld and %ld give one certificate different results; was it "
                            "written with >> in place of >?",
                            before->line, entry->line);
        entry->met = true;
    }
    return true;
}

bool xo_baseline_read(xo_baseline *self, const char *path, xo_report *fault)
{
    *self = (xo_baseline){.path = path};
    if (!getcwd(self->folder, sizeof self->folder))
        self->folder[0] = '\0';
    xo_input_file file;
    if (!xo_input_file_open(&file, path, fault))
        return false;
    if (fstat(file.descriptor, &self->file) != 0)
        self->file = (struct stat){0};
    bool read = xo_read_saved_report(&file.input, add_entry, self, fault);
    self->is_packed = file.gzip.is_packed;
    xo_input_file_close(&file);
    if (!read)
        return false;
    if (self->count == 0)
        return xo_fault(fault, XO_NO_INPUT,
                        "no result found; save one with 'verify --report json > FILE'");
    qsort(self->entries, self->count, sizeof *self->entries, compare_entries);
    return settle_repeats(self, fault);
}

void xo_baseline_destroy(xo_baseline *self)
{
    for (size_t i = 0; i < self->count; i++)
        free(self->entries[i].source);
    free(self->entries);
    xo_buffer_destroy(&self->name);
}

static size_t first_not_before(const xo_baseline *self, const char *name, size_t index)
{
    size_t low = 0, high = self->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_key(&self->entries[middle], name, index) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const xo_baseline_entry *xo_baseline_meet(xo_baseline *self, const char *source, size_t index)
{
    const char *name = plain_name(self, source);
    size_t first = first_not_before(self, name, index), at = first;
    if (first < self->count && may_name_several(name))
        at += self->entries[first].namesakes_met;
    if (at >= self->count || compare_key(&self->entries[at], name, index) != 0)
        return NULL;
    self->entries[first].namesakes_met++;
    self->entries[at].met = true;
    return &self->entries[at];
}

void xo_baseline_excuse(xo_baseline *self, const char *source)
{
    const char *name = plain_name(self, source);
    if (may_name_several(name))
        return;
    for (size_t at = first_not_before(self, name, 0);
         at < self->count && strcmp(self->entries[at].source, name) == 0; at++)
        self->entries[at].met = true;
}

void xo_baseline_excuse_all_in(xo_baseline *self, const char *path)
{
    const char *name = plain_name(self, path);
    size_t length = strlen(name);
    for (size_t at = first_not_before(self, name, 0);
         at < self->count && strncmp(self->entries[at].source, name, length) == 0; at++) {
        char next = self->entries[at].source[length];
        if (length == 0 || next == '\0' || next == '/')
            self->entries[at].met = true;
    }
}
