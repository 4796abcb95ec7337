#include "folder_walk.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <limits.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "staged_file.h"

typedef struct {
    dev_t device;
    ino_t inode;
} folder_id;

typedef struct {
    const xo_folder_visitor *visitor;
    char top[PATH_MAX]; /* the real path of the folder that was named, or "" */
    void *searched;     /* a tsearch tree of folder_id */
    size_t passed_over;
} walk;

bool xo_is_folder(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

static bool has_any_ending(const char *name, const char *const *endings)
{
    for (; *endings; endings++)
        if (xo_has_ending(name, *endings))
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

static void report_trouble(const walk *self, const char *path, const char *cause)
{
    xo_report report;
    xo_fault(&report, XO_UNREADABLE, "cannot read: %s", cause);
    self->visitor->trouble(self->visitor->context, path, &report);
}

static int compare_ids(const void *left, const void *right)
{
    const folder_id *a = left, *b = right;
    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

/* Such a folder is left until its turn, so that its files are reported under their own paths. */
static bool is_link_to_inside(const walk *self, const FTSENT *entry)
{
    struct stat info;
    char real[PATH_MAX];
    size_t length = strlen(self->top);
    return entry->fts_level > FTS_ROOTLEVEL && length > 0 && lstat(entry->fts_path, &info) == 0 &&
           S_ISLNK(info.st_mode) && realpath(entry->fts_path, real) &&
           strncmp(real, self->top, length) == 0 && real[length] == '/';
}

static bool should_enter(walk *self, const FTSENT *entry)
{
    folder_id id = {entry->fts_statp->st_dev, entry->fts_statp->st_ino};
    if (tfind(&id, &self->searched, compare_ids) || is_link_to_inside(self, entry))
        return false;
    folder_id *kept = malloc(sizeof *kept);
    if (kept)
        *kept = id;
    if (kept && tsearch(kept, &self->searched, compare_ids))
        return true;
    free(kept);
    report_trouble(self, entry->fts_path, strerror(ENOMEM));
    return false;
}

static void forget_searched(walk *self)
{
    while (self->searched) {
        folder_id *id = *(folder_id **)self->searched;
        tdelete(id, &self->searched, compare_ids);
        free(id);
    }
}

/* Asked from the link's own folder, since a sound link at the end of a path with many others gives
 * the same error as a loop. */
static bool is_dangling(const FTSENT *entry)
{
    char parent[PATH_MAX];
    snprintf(parent, sizeof parent, "%.*s.", entry->fts_pathlen - entry->fts_namelen,
             entry->fts_path);
    int folder = open(parent, O_RDONLY | O_DIRECTORY);
    if (folder < 0)
        return false;
    struct stat info;
    bool dangling = fstatat(folder, entry->fts_name, &info, AT_SYMLINK_NOFOLLOW) == 0 &&
                    fstatat(folder, entry->fts_name, &info, 0) != 0 &&
                    (errno == ENOENT || errno == ENOTDIR || errno == ELOOP);
    close(folder);
    return dangling;
}

/* What can't be examined may be a folder of certificates. */
static void visit_unknown(walk *self, const FTSENT *entry)
{
    struct stat info;
    if (is_dangling(entry))
        self->visitor->dangling(self->visitor->context, entry->fts_path);
    else
        report_trouble(self, entry->fts_path,
                       stat(entry->fts_path, &info) != 0 ? strerror(errno)
                                                         : "it changed during the search");
}

/* macOS keeps the attributes of game.sgf in ._game.sgf. The name alone could hide a certificate. */
static bool holds_attributes(const FTSENT *entry)
{
    static const char mark[] = {0, 5, 0x16, 7};
    char start[sizeof mark];
    FILE *file = entry->fts_info == FTS_F && strncmp(entry->fts_name, "._", 2) == 0
                     ? fopen(entry->fts_path, "rb")
                     : NULL;
    if (!file)
        return false;
    bool marked = fread(start, sizeof start, 1, file) == 1 && memcmp(start, mark, sizeof mark) == 0;
    fclose(file);
    return marked;
}

static void visit_file(walk *self, const FTSENT *entry)
{
    int kind = entry->fts_info;
    bool wanted =
        has_any_ending(entry->fts_name, self->visitor->endings) && !holds_attributes(entry);
    if (wanted && kind == FTS_DEFAULT) /* opening a pipe or a device could wait for ever */
        report_trouble(self, entry->fts_path, "not a regular file");
    else if (wanted)
        self->visitor->visit(self->visitor->context, entry->fts_path);
    else if (kind == FTS_F || kind == FTS_DEFAULT) /* our own output is none of the user's files */
        self->passed_over +=
            strncmp(entry->fts_name, XO_STAGED_PREFIX, strlen(XO_STAGED_PREFIX)) != 0;
    else
        visit_unknown(self, entry);
}

static bool is_skipped(const walk *self, const FTSENT *entry)
{
    const xo_folder_visitor *visitor = self->visitor;
    return visitor->skips && entry->fts_level > FTS_ROOTLEVEL && entry->fts_info != FTS_DP &&
           visitor->skips(visitor->context, entry->fts_path);
}

size_t xo_folder_walk(char *path, const xo_folder_visitor *visitor)
{
    walk self = {.visitor = visitor};
    if (!realpath(path, self.top))
        self.top[0] = '\0';
    FTS *tree = fts_open((char *[]){path, NULL}, FTS_LOGICAL, compare_paths);
    for (FTSENT *entry; tree && (errno = 0, entry = fts_read(tree)) != NULL;) {
        int kind = entry->fts_info;
        if (is_skipped(&self, entry) || (kind == FTS_D && !should_enter(&self, entry)))
            fts_set(tree, entry, FTS_SKIP);
        else if (kind == FTS_DNR || kind == FTS_ERR)
            report_trouble(&self, entry->fts_path, strerror(entry->fts_errno));
        else if (kind != FTS_D && kind != FTS_DP && kind != FTS_DC)
            visit_file(&self, entry);
    }
    if (!tree || errno != 0)
        report_trouble(&self, path, strerror(errno));
    if (tree)
        fts_close(tree);
    forget_searched(&self);
    return self.passed_over;
}
