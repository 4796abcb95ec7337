#include "pupil_files.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "folder_walk.h"
#include "languages.h"
#include "paths.h"
#include "utf8.h"

enum { NAMED_OTHERS = 5 };

typedef struct {
    xo_pupil_files *found;
    size_t name_start;  /* in each path */
    char top[PATH_MAX]; /* the real path of the pupil's folder */
} search;

/* A name may hold what looks like this escape, or like the one for a control character. */
static bool starts_escape(const char *text)
{
    size_t digits = text[0] != '\\' ? 0 : text[1] == 'x' ? 2 : text[1] == 'u' ? 4 : 0;
    return digits > 0 && strspn(text + 2, "0123456789abcdef") >= digits;
}

void xo_put_file_name(xo_buffer *out, const char *name)
{
    for (size_t left = strlen(name); left > 0;) {
        uint32_t character = 0;
        size_t size = starts_escape(name) ? 0 : xo_utf8_decode(name, left, &character);
        if (size > 0)
            xo_put_bytes(out, name, size);
        else
            xo_putf(out, "\\x%02x", (unsigned char)*name);
        name += size ? size : 1;
        left -= size ? size : 1;
    }
}

static bool is_source(const char *path)
{
    return xo_language_of(path) || xo_is_included_file(path);
}

static void note_unread(const search *self, const char *path, const char *why)
{
    xo_buffer *unread = &self->found->unread;
    if (unread->length > 0)
        return;
    if (strlen(path) > self->name_start) {
        xo_put_file_name(unread, path + self->name_start);
        xo_put(unread, ": ");
    }
    xo_put(unread, why);
}

static bool is_source_saved_as_text(const char *name)
{
    char stem[PATH_MAX];
    const char *ending = strrchr(name, '.');
    snprintf(stem, sizeof stem, "%.*s", ending ? (int)(ending - name) : 0, name);
    return xo_has_ending(name, ".txt") && xo_language_of(stem);
}

static bool has_entry(const char *folder, bool (*fits)(const char *name))
{
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    bool found = false;
    for (const struct dirent *entry; !found && (entry = readdir(listing)) != NULL;)
        found = fits(entry->d_name);
    closedir(listing);
    return found;
}

/* Python puts no source at the top of a venv, so one that is there is the pupil's. */
static bool may_hold_the_program(const char *path)
{
    static const char *const languages[] = {".cs",  ".dpr", ".go", ".hs", ".ipynb", ".js", ".kt",
                                            ".php", ".pyw", ".rb", ".rs", ".ts",    ".vb", NULL};
    const char *name = path + xo_folder_length(path);
    if (strcmp(name + (*name == '.'), "venv") == 0)
        return has_entry(path, is_source);
    return *name != '.' && (xo_ends_in_any(name, languages) || is_source_saved_as_text(name));
}

static const char *advice_on(const char *name)
{
    if (is_source_saved_as_text(name))
        return "remove .txt from the name";
    return xo_has_ending(name, "onlinetext.html") ? "save Moodle's online text as a source file"
                                                  : NULL;
}

static void note_other(const search *self, const char *path)
{
    static const char *const archives[] = {".zip", ".rar", ".7z",  ".tar", ".gz",
                                           ".tgz", ".xz",  ".bz2", ".zst", NULL};
    xo_pupil_files *found = self->found;
    const char *name = path + self->name_start;
    if (found->archive.length == 0 && xo_ends_in_any(name, archives))
        xo_put_file_name(&found->archive, name);
    if (found->untried.length == 0 && may_hold_the_program(path))
        xo_put_file_name(&found->untried, name);
    if (!found->advice)
        found->advice = advice_on(name);
    if (++found->other_count > NAMED_OTHERS)
        return;
    xo_put(&found->others, found->other_count > 1 ? ", " : "");
    xo_put_file_name(&found->others, name);
    xo_put(&found->others, xo_is_folder(path) ? "/" : "");
}

static void note_file(void *context, const char *path)
{
    const search *self = context;
    xo_project *project = &self->found->project;
    xo_report fault;
    if (!is_source(path))
        note_other(self, path);
    else if (!xo_project_add(project, path, path + self->name_start, xo_language_of(path), &fault))
        note_unread(self, path, fault.message);
}

/* A pipe or a socket is no loss unless it is named as a source. */
static void note_trouble(void *context, const char *path, const xo_report *fault)
{
    struct stat info;
    if (stat(path, &info) == 0 && !S_ISDIR(info.st_mode) && !is_source(path))
        note_other(context, path);
    else
        note_unread(context, path, fault->message);
}

/* Lazarus keeps earlier versions there. */
static bool is_lazarus_backup(const char *path)
{
    char parent[PATH_MAX];
    snprintf(parent, sizeof parent, "%.*s", xo_folder_length(path), path);
    return strcmp(path + xo_folder_length(path), "backup") == 0 &&
           has_entry(parent, xo_is_lazarus_program);
}

static bool is_from_a_tool(const char *path)
{
    static const char *const folders[] = {"venv",         "site-packages", "__pycache__",
                                          "node_modules", "CMakeFiles",    "cmake-build-*",
                                          "__MACOSX"};
    const char *name = path + xo_folder_length(path);
    for (size_t i = 0; i < XO_COUNT(folders); i++)
        if (fnmatch(folders[i], name, 0) == 0 && xo_is_folder(path))
            return true;
    return *name == '.' || is_lazarus_backup(path);
}

/* It could lead to another pupil's work, or past the sandbox to the teacher's files. */
static bool leads_outside(const search *self, const char *path)
{
    char real[PATH_MAX];
    size_t length = strlen(self->top);
    return realpath(path, real) &&
           (strncmp(real, self->top, length) != 0 || (real[length] && real[length] != '/'));
}

static bool skips(void *context, const char *path)
{
    if (is_from_a_tool(path))
        note_other(context, path);
    else if ((is_source(path) || xo_is_folder(path)) && leads_outside(context, path))
        note_unread(context, path, "a link that leads out of the pupil's folder is not followed");
    else
        return false;
    return true;
}

/* A part of such a file would only give a baffling error in another. */
static void note_long_files(xo_pupil_files *self)
{
    const xo_project *project = &self->project;
    for (size_t i = 0; project->count > 1 && i < project->count; i++)
        if (project->files[i].text.length > XO_MAX_SOURCE_BYTES)
            note_unread(&(search){.found = self}, project->files[i].name, "longer than 1 MiB");
}

static void search_folder(xo_pupil_files *self, const char *path)
{
    char folder[PATH_MAX];
    search state = {.found = self, .name_start = strlen(path) + 1};
    if (!realpath(path, state.top)) {
        xo_putf(&self->unread, "cannot read: %s", strerror(errno));
        return;
    }
    snprintf(folder, sizeof folder, "%s", path);
    xo_folder_walk(folder, &(xo_folder_visitor){(const char *const[]){"", NULL}, note_file,
                                                note_trouble, note_file, &state, skips});
    note_long_files(self);
}

static bool is_named_by_moodle(const char *name)
{
    return strstr(name, "_assignsubmission_") != NULL;
}

/* Unpacking often adds a folder around the export, and its row would have the class's best score.
 */
static bool holds_a_class(const char *path)
{
    return !is_named_by_moodle(path + xo_folder_length(path)) &&
           has_entry(path, is_named_by_moodle);
}

void xo_find_pupil_files(xo_pupil_files *self, const char *path)
{
    struct stat info;
    if (stat(path, &info) != 0)
        xo_putf(&self->unread, "cannot read: %s", strerror(errno));
    else if (holds_a_class(path))
        xo_put(&self->unread, "this folder holds Moodle's export: give it to --submissions");
    else if (S_ISDIR(info.st_mode))
        search_folder(self, path);
    else if (!S_ISREG(info.st_mode)) /* opening a pipe could wait for ever */
        xo_put(&self->unread, "cannot read: not a regular file");
    else
        note_file(&(search){.found = self, .name_start = (size_t)xo_folder_length(path)}, path);
}

void xo_take_one_program(xo_pupil_files *self, const char *path)
{
    xo_report fault;
    self->project.is_one_program = true;
    if (!xo_project_add(&self->project, path, path + xo_folder_length(path), xo_language_of(path),
                        &fault))
        xo_put(&self->unread, fault.message);
}

void xo_pupil_files_destroy(xo_pupil_files *self)
{
    xo_project_destroy(&self->project);
    xo_buffer_destroy(&self->unread);
    xo_buffer_destroy(&self->archive);
    xo_buffer_destroy(&self->untried);
    xo_buffer_destroy(&self->others);
}

void xo_put_what_was_found(xo_buffer *out, const xo_pupil_files *self)
{
    if (self->archive.length > 0) {
        xo_putf(out, "no program, but the archive %s: unpack it", self->archive.data);
    } else if (self->project.count > 0) {
        xo_put(out, "no program: there is no main function or main program in ");
        xo_put_file_name(out, self->project.files[0].name);
        xo_put(out, self->project.count > 1 ? " or any other source" : "");
    } else if (self->other_count > 0) {
        xo_putf(out, "no program in C, C++, Python, Java or Pascal, only %s",
                xo_buffer_string(&self->others));
        if (self->other_count > NAMED_OTHERS)
            xo_putf(out, " and %zu more", self->other_count - NAMED_OTHERS);
    } else {
        xo_put(out, "the folder has no files");
    }
    if (self->advice)
        xo_putf(out, ": %s", self->advice);
}
