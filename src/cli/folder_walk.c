#include "folder_walk.h"

#include <errno.h>
#include <fts.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

bool is_folder(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

static bool ends_in(const char *name, size_t length, const char *ending)
{
    size_t size = strlen(ending);
    return length >= size && strncasecmp(name + length - size, ending, size) == 0;
}

static bool has_ending(const char *name, const char *const *endings)
{
    size_t length = strlen(name);
    if (ends_in(name, length, ".gz"))
        length -= strlen(".gz");
    for (; *endings; endings++)
        if (ends_in(name, length, *endings))
            return true;
    return false;
}

/* A folder's name counts as ending in '/', which puts it where its files' paths sort. */
static int byte_of_path(const FTSENT *entry, size_t at)
{
    if (at < entry->fts_namelen)
        return (unsigned char)entry->fts_name[at];
    return entry->fts_info == FTS_D ? '/' : '\0';
}

static int compare_paths(const FTSENT **left, const FTSENT **right)
{
    size_t same = 0;
    while (same < (*left)->fts_namelen && (*left)->fts_name[same] == (*right)->fts_name[same])
        same++;
    return byte_of_path(*left, same) - byte_of_path(*right, same);
}

static void report_trouble(const folder_visitor *visitor, const char *path, const char *cause)
{
    xo_report report;
    xo_fault(&report, XO_UNREADABLE, "cannot read: %s", cause);
    visitor->trouble(visitor->context, path, &report);
}

static void visit_entry(const FTSENT *entry, const folder_visitor *visitor)
{
    int kind = entry->fts_info;
    if (kind == FTS_DNR || kind == FTS_ERR)
        report_trouble(visitor, entry->fts_path, strerror(entry->fts_errno));
    else if (kind == FTS_D || kind == FTS_DP || kind == FTS_DC ||
             !has_ending(entry->fts_name, visitor->endings))
        return;
    else if (kind == FTS_DEFAULT) /* opening a pipe or a device could wait for ever */
        report_trouble(visitor, entry->fts_path, "not a regular file");
    else
        visitor->visit(visitor->context, entry->fts_path);
}

void folder_walk(char *path, const folder_visitor *visitor)
{
    FTS *tree = fts_open((char *[]){path, NULL}, FTS_LOGICAL, compare_paths);
    for (const FTSENT *entry; tree && (errno = 0, entry = fts_read(tree)) != NULL;)
        visit_entry(entry, visitor);
    if (!tree || errno != 0)
        report_trouble(visitor, path, strerror(errno));
    if (tree)
        fts_close(tree);
}
