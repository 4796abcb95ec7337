#include "scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "launch.h"

static bool join(char path[PATH_MAX], const char *folder, const char *name)
{
    bool fits = snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX;
    if (!fits)
        errno = ENAMETOOLONG;
    return fits;
}

bool xo_scratch_make(char folder[PATH_MAX], xo_report *report)
{
    const char *named = getenv("TMPDIR"), *parent = named && *named ? named : "/tmp";
    char full[PATH_MAX];
    if (realpath(parent, full) && join(folder, full, "xocert-XXXXXX") && mkdtemp(folder))
        return true;
    *folder = '\0';
    return xo_fault(report, XO_UNREADABLE, "cannot make a scratch folder in %s: %s", parent,
                    strerror(errno));
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file;
    (void)place;
    if (kind == FTW_DP || kind == FTW_DNR)
        chmod(path, S_IRWXU);
    remove(path);
    return 0;
}

void xo_scratch_remove(const char *folder)
{
    /* A pass unlocks the folders that it can't empty, for the next. */
    enum { MOST_PASSES = 100, OPEN_FOLDERS = 16 };
    for (int pass = 0; pass < MOST_PASSES && rmdir(folder) != 0 && errno != ENOENT; pass++)
        nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static bool copy_file(const char *from, const char *to, mode_t mode)
{
    FILE *source = fopen(from, "rb"), *copy = source ? fopen(to, "wb") : NULL;
    bool sound = copy && fchmod(fileno(copy), mode & S_IRWXU) == 0;
    char block[64 * 1024];
    while (sound && !feof(source)) {
        size_t size = fread(block, 1, sizeof block, source);
        sound = !ferror(source) && fwrite(block, 1, size, copy) == size;
    }
    if (source)
        fclose(source);
    return copy && fclose(copy) == 0 && sound;
}

static bool copy_entry(const FTSENT *entry, const char *copy)
{
    switch (entry->fts_info) {
    case FTS_D:
        return entry->fts_level == FTS_ROOTLEVEL || mkdir(copy, S_IRWXU) == 0;
    case FTS_F:
        return copy_file(entry->fts_path, copy, entry->fts_statp->st_mode);
    default:
        errno = entry->fts_errno;
        return errno == 0;
    }
}

bool xo_copy_files(const char *from, const char *to, xo_report *report)
{
    char top[PATH_MAX], copy[PATH_MAX];
    snprintf(top, sizeof top, "%s", from);
    FTS *tree = fts_open((char *[]){top, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    bool sound = tree != NULL;
    for (const FTSENT *entry; sound && (errno = 0, entry = fts_read(tree)) != NULL;)
        sound = join(copy, to, entry->fts_path + strlen(top)) && copy_entry(entry, copy);
    sound =
        (sound && errno == 0) ||
        xo_fault(report, XO_UNREADABLE, "cannot copy the program to %s: %s", to, strerror(errno));
    if (tree)
        fts_close(tree);
    return sound;
}

void xo_make_parents(const char *path)
{
    char parent[PATH_MAX];
    snprintf(parent, sizeof parent, "%s", path);
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(parent, 0777);
        *slash = '/';
    }
}

bool xo_write_file(const char *folder, const char *name, const char *bytes, size_t size,
                   xo_report *report)
{
    char path[PATH_MAX];
    FILE *file = join(path, folder, name) ? fopen(path, "wb") : NULL;
    bool written = file && (size == 0 || fwrite(bytes, 1, size, file) == size);
    return (file && fclose(file) == 0 && written) ||
           xo_fault(report, XO_UNREADABLE, "cannot write %s/%s: %s", folder, name, strerror(errno));
}

void xo_put_word(xo_buffer *words, const char *word)
{
    xo_put_bytes(words, word, strlen(word) + 1);
}

char **xo_list_words(const xo_buffer *words, xo_report *report)
{
    size_t count = 0;
    for (size_t i = 0; i < words->length; i++)
        count += words->data[i] == '\0';
    /* One block: the pointers, and then their text. */
    char **list =
        words->failed ? NULL : (char **)calloc(1, (count + 1) * sizeof *list + words->length);
    if (!list) {
        xo_out_of_memory(report);
        return NULL;
    }
    char *word = memcpy((char *)(list + count + 1), xo_buffer_string(words), words->length);
    for (size_t i = 0; i < count; word += strlen(word) + 1)
        list[i++] = word;
    return list;
}

static size_t count_words(char *const *words)
{
    size_t count = 0;
    while (words && words[count])
        count++;
    return count;
}

/* A bare word such as "text" is left alone, even if a file has that name. */
static void put_moved(xo_buffer *out, const char *word, bool is_program, const char *here,
                      const char *folder)
{
    char found[PATH_MAX];
    if (is_program && xo_find_program(word, found) && *found != '/')
        word = found;
    bool is_path =
        is_program ? strchr(word, '/') != NULL : strpbrk(word, "./") && access(word, F_OK) == 0;
    if (is_path && *word != '/')
        xo_putf(out, "%s/", here);
    xo_put(out, strcmp(word, "{}") == 0 ? folder : word);
}

char **xo_move_command(char *const *typed, char *const *rest, const char *folder, xo_report *report)
{
    char here[PATH_MAX];
    if (!getcwd(here, sizeof here)) {
        xo_fault(report, XO_UNREADABLE, "cannot find the working folder: %s", strerror(errno));
        return NULL;
    }
    size_t moved = count_words(typed), count = moved + count_words(rest);
    xo_buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        if (i < moved)
            put_moved(&text, typed[i], i == 0, here, folder);
        else
            xo_put(&text, rest[i - moved]);
        xo_put_bytes(&text, "", 1);
    }
    char **words = xo_list_words(&text, report);
    xo_buffer_destroy(&text);
    return words;
}
