#include "include_spellings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "paths.h"
#include "scratch.h"

static const char *last_part(const char *path)
{
    const char *start = path + strlen(path);
    while (start > path && start[-1] != '/' && start[-1] != '\\')
        start--;
    return start;
}

static bool is_spelt_so(const char *name, const char *spelling)
{
    size_t length = strlen(name), own = strlen(spelling);
    return length >= own && strcmp(name + length - own, spelling) == 0 &&
           (length == own || name[length - own - 1] == '/');
}

/* NULL if there is none, or if gcc finds one by itself. */
static const char *find_meant(const xo_project *project, const size_t *order, const char *spelling)
{
    const char *meant = NULL;
    for (size_t i = 0; i < project->count; i++) {
        const char *name = project->files[order[i]].name;
        if (is_spelt_so(name, spelling))
            return NULL;
        if (!meant && strcasecmp(last_part(name), last_part(spelling)) == 0)
            meant = name;
    }
    return meant;
}

/* A link, so that #pragma once knows it for the same file. */
static void link_spelling(const char *folder, const char *meant, const char *source,
                          const char *spelling)
{
    char from[PATH_MAX], to[PATH_MAX];
    if (snprintf(from, sizeof from, "%s/%s", folder, meant) >= PATH_MAX ||
        snprintf(to, sizeof to, "%s/%.*s%s", folder, xo_folder_length(source), source, spelling) >=
            PATH_MAX)
        return;
    xo_make_parents(to);
    if (link(from, to) != 0)
        return;
}

/* With more ../ than the source has folders above it, a link would land outside the project. */
static bool stays_inside(const char *source, const char *spelling)
{
    for (; *source; source++)
        if (*source == '/' && strncmp(spelling, "../", strlen("../")) == 0)
            spelling += strlen("../");
    return !strstr(spelling, "../");
}

static void link_for_file(const xo_project *project, size_t index, const char *folder)
{
    size_t order[XO_MAX_PROJECT_FILES];
    xo_list_nearest_first(project, index, order);
    const xo_project_file *file = &project->files[index];
    for (const char *at = file->text.data; (at = strchr(at, '#')) != NULL; at++) {
        char line[300], spelling[256];
        snprintf(line, sizeof line, "%.*s", (int)sizeof line - 1, at);
        bool is_include = sscanf(line, "# include \"%255[^\"\n]", spelling) == 1 &&
                          stays_inside(file->name, spelling);
        const char *meant = is_include ? find_meant(project, order, spelling) : NULL;
        if (meant)
            link_spelling(folder, meant, file->name, spelling);
    }
}

void xo_link_include_spellings(const xo_project *project, const char *folder)
{
    for (size_t i = 0; project->count > 1 && i < project->count; i++)
        link_for_file(project, i, folder);
}
