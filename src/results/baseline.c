#include "baseline.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "escape.h"
#include "input_file.h"
#include "paths.h"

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

/* Copies the name and the details into one block, which starts with the name. NULL if memory runs
 * out. */
static char *keep_texts(const char *name, const char **details)
{
    size_t size = strlen(name) + 1;
    for (xo_detail detail = 0; detail < XO_DETAILS; detail++)
        size += details[detail] ? strlen(details[detail]) + 1 : 0;
    char *block = malloc(size);
    if (!block)
        return NULL;
    char *end = stpcpy(block, name);
    for (xo_detail detail = 0; detail < XO_DETAILS; detail++) {
        if (details[detail]) {
            char *copy = end + 1;
            end = stpcpy(copy, details[detail]);
            details[detail] = copy;
        }
    }
    return block;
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
    xo_outcome outcome = result->outcome;
    char *source = self->name.failed ? NULL : keep_texts(name, outcome.details);
    if (!source)
        return false;
    self->entries[self->count] =
        (xo_baseline_entry){source, result->index, outcome, result->line, .position = self->count};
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

static bool has_digests(const xo_baseline *self, xo_report *fault)
{
    for (size_t i = 0; i < self->count; i++)
        if (!self->entries[i].outcome.details[XO_DETAIL_DIGEST])
            return xo_fault(fault, XO_MISSING_KEY,
                            "the result on line %ld has no digest, which --strict needs; renew the "
                            "baseline with 'verify --strict --report json > FILE'",
                            self->entries[i].line);
    return true;
}

bool xo_baseline_has_any_digest(const xo_baseline *self)
{
    for (size_t i = 0; i < self->count; i++)
        if (self->entries[i].outcome.details[XO_DETAIL_DIGEST])
            return true;
    return false;
}

bool xo_baseline_read(xo_baseline *self, const char *path, bool is_strict, xo_report *fault)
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
                        "no result found; save one with 'verify%s --report json > FILE'",
                        is_strict ? " --strict" : "");
    if (is_strict && !has_digests(self, fault))
        return false;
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

/* A report that was saved inside the folder may have results about itself, which are malformed. */
static void excuse_own_results(xo_baseline *self, const char *path)
{
    const char *name = plain_name(self, path);
    if (may_name_several(name))
        return;
    for (size_t at = first_not_before(self, name, 0);
         at < self->count && strcmp(self->entries[at].source, name) == 0; at++)
        self->entries[at].met |= self->entries[at].outcome.verdict == XO_MALFORMED;
}

bool xo_baseline_pass_over(xo_baseline *self, const char *path)
{
    struct stat found;
    if (strcmp(path, "-") == 0 || !S_ISREG(self->file.st_mode) || stat(path, &found) != 0 ||
        !xo_is_same_file(&found, &self->file))
        return false;
    /* A link to it may have taken a certificate's place. */
    bool is_only_name = lstat(path, &found) == 0 && S_ISREG(found.st_mode) && found.st_nlink == 1;
    excuse_own_results(self, is_only_name ? path : self->path);
    return true;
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
