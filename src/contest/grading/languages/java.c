/* Each class is put where javac looks for it, and javac takes those that the program uses. */
#include <string.h>
#include <strings.h>

#include "java_source.h"
#include "languages.h"
#include "paths.h"
#include "scratch.h"

typedef struct {
    xo_buffer text;
    xo_java_outline outline;
} java_file;

static bool open_java(java_file *self, const xo_project_file *file, xo_report *fault)
{
    *self = (java_file){0};
    xo_put_harmless(&self->text, &file->text);
    if (!self->text.failed)
        xo_outline_java(self->text.data, &self->outline);
    return (!self->text.failed && !self->outline.package.failed) || xo_out_of_memory(fault);
}

static void close_java(java_file *self)
{
    xo_buffer_destroy(&self->text);
    xo_buffer_destroy(&self->outline.package);
}

static void put_path(xo_buffer *out, const java_file *file, xo_java_type type)
{
    for (const char *at = xo_buffer_string(&file->outline.package); *at; at++)
        xo_put_char(out, (char)(*at == '.' ? '/' : *at));
    xo_putf(out, "%.*s.java", type.length, type.name);
}

static bool place_type(xo_build *build, java_file *file, xo_java_type type)
{
    xo_buffer path = {0};
    put_path(&path, file, type);
    xo_keep_one_public(&file->outline, type);
    bool placed = path.failed ? xo_out_of_memory(&build->fault)
                              : xo_place_file(build->folder, path.data, &file->text, &build->fault);
    xo_buffer_destroy(&path);
    return placed;
}

static bool is_named_after(const char *path, xo_java_type type)
{
    const char *name = path + xo_folder_length(path);
    return strncasecmp(name, type.name, (size_t)type.length) == 0 && name[type.length] == '.';
}

static bool place_types(xo_build *build, const xo_project_file *source, bool only_namesake)
{
    if (source->language != &xo_java)
        return true;
    java_file file;
    bool sound = open_java(&file, source, &build->fault);
    for (size_t i = 0; sound && i < file.outline.count; i++)
        if (!only_namesake || is_named_after(source->name, file.outline.types[i]))
            sound = place_type(build, &file, file.outline.types[i]);
    close_java(&file);
    return sound;
}

/* Among files that are equally near, a class is first taken from one that is named after it. */
static bool place_helpers(xo_build *build)
{
    const xo_project *project = build->project;
    const xo_project_file *files = project->files, *main = &files[build->main];
    size_t order[XO_MAX_PROJECT_FILES];
    xo_list_nearest_first(project, build->main, order);
    bool sound = true;
    for (size_t first = 1, end = 1; first < project->count; first = end) {
        size_t distance = xo_file_distance(main, &files[order[first]]);
        for (; end < project->count && xo_file_distance(main, &files[order[end]]) == distance;
             end++)
            sound = sound && place_types(build, &files[order[end]], true);
        for (size_t i = first; i < end; i++)
            sound = sound && place_types(build, &files[order[i]], false);
    }
    return sound;
}

/* Left alone, the JVM sizes its heap by the machine and lets garbage pass the memory limit, and its
 * parallel collectors spend CPU time on every core. */
static void put_run(xo_buffer *words, const xo_java_outline *outline, int mebibytes)
{
    enum { JVM_MIB = 64, LEAST_HEAP_MIB = 8, MOST_STACK_MIB = 1024 };
    int heap = mebibytes - JVM_MIB;
    xo_put_words(words, "java -DONLINE_JUDGE=true -DEVAL=true -XX:+UseSerialGC -XX:-UsePerfData");
    xo_putf(words, "-Xmx%dm%c", heap > LEAST_HEAP_MIB ? heap : LEAST_HEAP_MIB, '\0');
    xo_putf(words, "-Xss%dm%c", mebibytes < MOST_STACK_MIB ? mebibytes : MOST_STACK_MIB, '\0');
    xo_put_word(words, "--class-path=.");
    xo_putf(words, "%s%.*s%c", xo_buffer_string(&outline->package), outline->main_type.length,
            outline->main_type.name, '\0');
}

static xo_build_status compile(xo_build *build, java_file *main)
{
    if (!main->outline.has_main && !build->project->is_one_program)
        return XO_NO_PROGRAM;
    if (!place_type(build, main, main->outline.main_type) || !place_helpers(build))
        return XO_BUILD_FAULT;
    put_run(&build->run_words, &main->outline, build->runs.problem->mebibytes);
    xo_buffer words = {0};
    xo_put_words(&words, "javac -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -cp .");
    put_path(&words, main, main->outline.main_type);
    xo_put_char(&words, '\0');
    return xo_run_tool(build, build->folder, &words, NULL);
}

static xo_build_status build_java(xo_build *build)
{
    java_file main;
    xo_build_status status = open_java(&main, &build->project->files[build->main], &build->fault)
                                 ? compile(build, &main)
                                 : XO_BUILD_FAULT;
    close_java(&main);
    return status;
}

const xo_language xo_java = {.name = "Java",
                             .endings = {".java"},
                             .compiler = "javac",
                             .lone_name = "Main.java",
                             .sound_source =
                                 "class Main { public static void main(String[] a) {} }\n",
                             .build = build_java};
