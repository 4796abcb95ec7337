/* C and C++. Each file is compiled once, and is a program if its object defines main. The others go
 * in a library, from which the linker takes only what the program uses. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "include_spellings.h"
#include "languages.h"
#include "paths.h"
#include "scratch.h"

static bool is_compiled(const xo_project_file *file)
{
    return file->language == &xo_c || file->language == &xo_cpp;
}

static bool place_sources(xo_project *project, xo_report *fault)
{
    bool sound = xo_scratch_make(project->objects, fault);
    for (size_t i = 0; sound && i < project->count; i++)
        sound = xo_place_file(project->objects, xo_copy_name(project, i), &project->files[i].text,
                              fault);
    if (sound)
        xo_link_include_spellings(project, project->objects);
    if (!sound && *project->objects) {
        xo_scratch_remove(project->objects);
        *project->objects = '\0';
    }
    return sound;
}

/* The project's settings would name these: each folder with a header, and those above it. A header
 * of the pupil's comes before the system's only in quotes. */
static void put_header_folders(xo_buffer *words, const xo_project *project, size_t source)
{
    size_t order[XO_MAX_PROJECT_FILES];
    xo_list_nearest_first(project, source, order);
    for (size_t i = 0; i < project->count; i++) {
        const xo_project_file *file = &project->files[order[i]];
        for (int end = xo_folder_length(file->name); !file->language && end >= 0; end--)
            if (end == 0 || file->name[end - 1] == '/')
                xo_putf(words, "-iquote./%.*s%c-idirafter./%.*s%c", end, file->name, '\0', end,
                        file->name, '\0');
    }
}

/* A pupil's hidden files are not copied, so no name of ours is taken. */
static void put_object(xo_buffer *words, size_t index)
{
    xo_putf(words, ".%zu.o%c", index, '\0');
}

/* Warnings are off, so that a message starts with its error. With -fcommon a header may say `int
 * n;`, as gcc let it before version 10. */
static xo_build_status compile(xo_build *build, size_t index)
{
    const xo_project *project = build->project;
    const char *name = xo_copy_name(project, index);
    xo_buffer words = {0};
    xo_put_words(&words, project->files[index].language == &xo_c ? "gcc -std=gnu17 -fcommon -x c"
                                                                 : "g++ -std=gnu++20 -x c++");
    xo_put_words(&words, "-O2 -w -DONLINE_JUDGE -DEVAL -c -o");
    put_object(&words, index);
    put_header_folders(&words, project, index);
    xo_putf(&words, "%s%s%c", strchr("-@", *name) ? "./" : "", name, '\0');
    return xo_run_tool(build, project->objects, &words, NULL);
}

/* macOS puts an underscore before each symbol. */
static bool defines_main(const char *symbols)
{
    for (const char *line = symbols; *line; line += strcspn(line, "\n"), line += *line != '\0')
        if (strncmp(line + (*line == '_'), "main T", strlen("main T")) == 0)
            return true;
    return false;
}

/* These tools have no cause to refuse what the compiler made. */
static xo_build_status run_on_objects(xo_build *build, xo_buffer *words,
                                      bool (*is_program)(const char *output))
{
    xo_build_status status = xo_run_tool(build, build->project->objects, words, is_program);
    if (status != XO_BUILD_FAILED)
        return status;
    xo_fault(&build->fault, XO_UNREADABLE, "nm or ar failed: %.*s",
             (int)strcspn(build->message, "\n"), build->message);
    return XO_BUILD_FAULT;
}

/* A broken file is compiled anew each time, for its message. */
static xo_build_status make_object(xo_build *build, size_t index)
{
    xo_object *object = &build->project->files[index].object;
    if (*object == XO_MAIN_OBJECT || *object == XO_HELPER_OBJECT)
        return *object == XO_MAIN_OBJECT ? XO_BUILT : XO_NO_PROGRAM;
    xo_build_status status = compile(build, index);
    if (status == XO_BUILT && !build->project->is_one_program) {
        xo_buffer words = {0};
        xo_put_words(&words, "nm -g -P");
        put_object(&words, index);
        status = run_on_objects(build, &words, defines_main);
    }
    static const xo_object kinds[] = {[XO_BUILD_FAULT] = XO_NO_OBJECT_YET,
                                      [XO_BUILD_FAILED] = XO_BROKEN_OBJECT,
                                      [XO_NO_PROGRAM] = XO_HELPER_OBJECT,
                                      [XO_BUILT] = XO_MAIN_OBJECT};
    *object = kinds[status];
    return status;
}

typedef struct {
    size_t count;
    bool has_cpp;
    size_t broken; /* the nearest file that doesn't compile, or else the program's own */
} library;

static bool make_library(xo_build *build, library *made)
{
    xo_project *project = build->project;
    size_t order[XO_MAX_PROJECT_FILES];
    xo_list_nearest_first(project, build->main, order);
    xo_buffer words = {0};
    xo_put_words(&words, "ar rcs");
    xo_putf(&words, ".%zu.a%c", build->main, '\0');
    bool sound = true;
    for (size_t i = 1; sound && i < project->count; i++) {
        const xo_project_file *file = &project->files[order[i]];
        if (is_compiled(file) && file->object == XO_NO_OBJECT_YET)
            sound = make_object(build, order[i]) != XO_BUILD_FAULT;
        if (file->object == XO_BROKEN_OBJECT && made->broken == build->main)
            made->broken = order[i];
        if (file->object == XO_HELPER_OBJECT) {
            put_object(&words, order[i]);
            made->count++;
            made->has_cpp = made->has_cpp || file->language == &xo_cpp;
        }
    }
    sound = sound && (made->count == 0 || run_on_objects(build, &words, NULL) == XO_BUILT);
    xo_buffer_destroy(&words);
    return sound;
}

static xo_build_status link_program(xo_build *build, const library *helpers)
{
    xo_buffer words = {0};
    xo_put_words(&words, helpers->has_cpp ? "g++ -o .solution" : "gcc -o .solution");
    put_object(&words, build->main);
    if (helpers->count > 0)
        xo_putf(&words, ".%zu.a%c", build->main, '\0');
    xo_put_word(&words, "-lm");
    return xo_run_tool(build, build->project->objects, &words, NULL);
}

/* What the linker misses is most likely in the file that didn't compile, so that comes first. */
static xo_build_status blame_broken_helper(xo_build *build, size_t broken)
{
    char linker[sizeof build->message];
    memcpy(linker, build->message, sizeof linker);
    if (compile(build, broken) == XO_BUILD_FAULT)
        return XO_BUILD_FAULT;
    strncat(build->message, linker, sizeof build->message - strlen(build->message) - 1);
    return XO_BUILD_FAILED;
}

static xo_build_status move_program(xo_build *build)
{
    char from[PATH_MAX + sizeof "/.solution"], to[sizeof from];
    snprintf(from, sizeof from, "%s/.solution", build->project->objects);
    snprintf(to, sizeof to, "%s/solution", build->folder);
    xo_put_word(&build->run_words, "./solution");
    if (rename(from, to) == 0)
        return XO_BUILT;
    xo_fault(&build->fault, XO_UNREADABLE, "the linker made no program: %s", strerror(errno));
    return XO_BUILD_FAULT;
}

static xo_build_status build_c_family(xo_build *build)
{
    xo_project *project = build->project;
    if (!*project->objects && !place_sources(project, &build->fault))
        return XO_BUILD_FAULT;
    xo_build_status status = make_object(build, build->main);
    if (status != XO_BUILT)
        return status;
    library helpers = {0, project->files[build->main].language == &xo_cpp, build->main};
    if (!make_library(build, &helpers))
        return XO_BUILD_FAULT;
    status = link_program(build, &helpers);
    if (status == XO_BUILD_FAILED && helpers.broken != build->main)
        return blame_broken_helper(build, helpers.broken);
    return status == XO_BUILT ? move_program(build) : status;
}

const xo_language xo_c = {.name = "C",
                          .endings = {".c"},
                          .compiler = "gcc",
                          .lone_name = "solution.c",
                          .sound_source = "#include <stdio.h>\nint main(void) { return 0; }\n",
                          .build = build_c_family};

const xo_language xo_cpp = {.name = "C++",
                            .endings = {".cpp", ".cc", ".cxx", ".c++"},
                            .compiler = "g++",
                            .lone_name = "solution.cpp",
                            .sound_source = "#include <cstdio>\nint main() { return 0; }\n",
                            .build = build_c_family};
