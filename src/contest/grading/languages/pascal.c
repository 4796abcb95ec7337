/* The compiler finds the units that a file uses, and makes an executable only of a program. */
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "languages.h"
#include "paths.h"
#include "scratch.h"

/* fpc looks for a name in lower case too, however the source spells it. */
static bool place_lowered(xo_build *build, const char *name, const xo_buffer *text)
{
    xo_buffer lower = {0};
    xo_put_lowered(&lower, name, name);
    bool is_in_the_way = strncmp(xo_buffer_string(&lower), "solution/", strlen("solution/")) == 0;
    bool placed = lower.failed ? xo_out_of_memory(&build->fault)
                               : is_in_the_way ||
                                     xo_place_file(build->folder, lower.data, text, &build->fault);
    xo_buffer_destroy(&lower);
    return placed;
}

/* Each goes beside the program, and stays too where a path from the program would lead. */
static bool place_helpers(xo_build *build)
{
    const xo_project *project = build->project;
    const char *main = project->files[build->main].name;
    size_t order[XO_MAX_PROJECT_FILES], home = (size_t)xo_folder_length(main);
    xo_list_nearest_first(project, build->main, order);
    bool sound = true;
    for (size_t i = 1; sound && i < project->count; i++) {
        const xo_project_file *file = &project->files[order[i]];
        if (file->language == &xo_pascal || !file->language)
            sound = place_lowered(build, file->name + xo_folder_length(file->name), &file->text) &&
                    (strncmp(file->name, main, home) != 0 ||
                     place_lowered(build, file->name + home, &file->text));
    }
    return sound;
}

/* fpc puts the name in a shell's command for the linker. */
static const char *plain_name(const xo_project *project, size_t main)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";
    const char *name = xo_copy_name(project, main);
    name += xo_folder_length(name);
    return name[strspn(name, plain)] == '\0' ? name : "program.pas";
}

/* Lazarus links in the program's icon, which is not among the sources. */
static void drop_resources(char *text)
{
    static const char directive[] = "{$R *.res}";
    for (char *at = text; (at = strchr(at, '{')) != NULL; at++)
        if (strncasecmp(at, directive, strlen(directive)) == 0)
            at[1] = ' ';
}

static bool has_executable(const char *folder)
{
    char path[PATH_MAX + sizeof "/solution"];
    snprintf(path, sizeof path, "%s/solution", folder);
    return access(path, F_OK) == 0;
}

static xo_build_status build_pascal(xo_build *build)
{
    const xo_project *project = build->project;
    const xo_project_file *main = &project->files[build->main];
    const char *name = plain_name(project, build->main);
    drop_resources(main->text.data);
    if (!xo_place_file(build->folder, name, &main->text, &build->fault) || !place_helpers(build))
        return XO_BUILD_FAULT;
    xo_put_word(&build->run_words, "./solution");
    xo_buffer words = {0};
    xo_put_words(&words, "fpc -O2 -gl -l- -v0 -ve -dONLINE_JUDGE -dEVAL -osolution");
    if (xo_is_lazarus_program(main->name))
        xo_put_words(&words, "-MObjFPC -Scghi");
    if (!project->is_one_program)
        xo_put_word(&words, "-Un"); /* a unit may have any name */
    xo_put_word(&words, name);
    xo_build_status status = xo_run_tool(build, build->folder, &words, NULL);
    bool is_unit = status == XO_BUILT && !project->is_one_program && !has_executable(build->folder);
    return is_unit ? XO_NO_PROGRAM : status;
}

const xo_language xo_pascal = {.name = "Pascal",
                               .endings = {".pas", ".pp", ".lpr"},
                               .compiler = "fpc",
                               .lone_name = "solution.pas",
                               .sound_source = "begin end.\n",
                               .build = build_pascal};
