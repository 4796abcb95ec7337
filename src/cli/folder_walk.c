#include "folder_walk.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "buffer.h"

typedef struct ancestor {
    dev_t device;
    ino_t inode;
    const struct ancestor *parent;
} ancestor;

/* Names, one after another with their terminators. A folder's name ends in '/', which also puts it
 * where its files' paths sort. */
typedef struct {
    xo_buffer names;
    size_t count;
} listing;

bool is_folder(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

static bool has_ending(const char *name, const char *const *endings)
{
    size_t length = strlen(name);
    for (; *endings; endings++)
        if (length >= strlen(*endings) && !strcasecmp(name + length - strlen(*endings), *endings))
            return true;
    return false;
}

static void add_entry(listing *list, DIR *folder, const struct dirent *entry,
                      const char *const *endings)
{
    const char *name = entry->d_name;
    bool inner = entry->d_type == DT_DIR, special = false;
    struct stat info;
    if (!inner && entry->d_type != DT_REG && fstatat(dirfd(folder), name, &info, 0) == 0) {
        inner = S_ISDIR(info.st_mode);
        special = !inner && !S_ISREG(info.st_mode);
    }
    if (inner ? !strcmp(name, ".") || !strcmp(name, "..") : !has_ending(name, endings))
        return;
    /* Opening a pipe or a device could wait for ever. The mark can't be part of a name. */
    xo_put(&list->names, name);
    xo_put(&list->names, inner ? "/" : special ? "/!" : "");
    xo_put_char(&list->names, '\0');
    list->count++;
}

/* Returns an errno value. */
static int list_folder(const char *path, const char *const *endings, listing *list)
{
    DIR *folder = opendir(path);
    if (!folder)
        return errno;
    for (const struct dirent *entry; (errno = 0, entry = readdir(folder)) != NULL;)
        add_entry(list, folder, entry, endings);
    int error = list->names.failed ? ENOMEM : errno;
    closedir(folder);
    return error;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static const char **sorted_names(const listing *list)
{
    const char **sorted = malloc((list->count + 1) * sizeof *sorted);
    if (!sorted)
        return NULL;
    const char *name = list->names.data;
    for (size_t i = 0; i < list->count; i++, name += strlen(name) + 1)
        sorted[i] = name;
    qsort(sorted, list->count, sizeof *sorted, compare_names);
    return sorted;
}

static void report_trouble(const folder_visitor *visitor, const char *path, const char *cause)
{
    xo_report report;
    xo_fault(&report, XO_UNREADABLE, "cannot read: %s", cause);
    visitor->trouble(visitor->context, path, &report);
}

/* Recursion ends where the system's limit on the length of a path does. */
static void walk(const char *path, const folder_visitor *visitor, const ancestor *parent);

static void visit_entry(const char *folder, const char *name, xo_buffer *path,
                        const folder_visitor *visitor, const ancestor *parent)
{
    size_t length = strcspn(name, "/");
    xo_buffer_clear(path);
    xo_put(path, folder);
    xo_put(path, folder[strlen(folder) - 1] == '/' ? "" : "/");
    xo_put_bytes(path, name, length);
    if (path->failed)
        report_trouble(visitor, folder, strerror(ENOMEM));
    else if (name[length] == '\0')
        visitor->visit(visitor->context, path->data);
    else if (name[length + 1] == '\0')
        walk(path->data, visitor, parent);
    else
        report_trouble(visitor, path->data, "not a regular file");
}

static void walk(const char *path, const folder_visitor *visitor, const ancestor *parent)
{
    struct stat info;
    if (stat(path, &info) != 0) {
        report_trouble(visitor, path, strerror(errno));
        return;
    }
    for (const ancestor *above = parent; above; above = above->parent)
        if (above->device == info.st_dev && above->inode == info.st_ino)
            return;
    ancestor self = {info.st_dev, info.st_ino, parent};
    listing list = {0};
    int error = list_folder(path, visitor->endings, &list);
    const char **names = error ? NULL : sorted_names(&list);
    if (!names)
        report_trouble(visitor, path, strerror(error ? error : ENOMEM));
    xo_buffer inner = {0};
    for (size_t i = 0; names && i < list.count; i++)
        visit_entry(path, names[i], &inner, visitor, &self);
    xo_buffer_destroy(&inner);
    free(names);
    xo_buffer_destroy(&list.names);
}

void folder_walk(const char *path, const folder_visitor *visitor)
{
    walk(path, visitor, NULL);
}
