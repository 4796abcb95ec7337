/* The program runs among copies of all the project's modules. */
#include <string.h>
#include <strings.h>

#include "languages.h"
#include "paths.h"
#include "scratch.h"

/* Python reads such a comment in the first two lines, and is then right about every byte. */
static bool declares_other_encoding(const char *text)
{
    for (int line = 0; line < 2; line++) {
        const char *end = text + strcspn(text, "\n"), *at = strstr(text, "coding");
        for (; at && at < end && text[strspn(text, " \t\f")] == '#'; at = strstr(at, "coding")) {
            at += strlen("coding");
            if (*at == ':' || *at == '=')
                return strncasecmp(at + 1 + strspn(at + 1, " \t"), "utf", strlen("utf")) != 0;
        }
        text = end + (*end != '\0');
    }
    return false;
}

static void put_module_path(xo_buffer *out, const char *name)
{
    xo_put_lowered(out, name, strrchr(name, '.'));
}

static bool place_module(xo_build *build, size_t index)
{
    const xo_buffer *saved = &build->project->files[index].text;
    xo_buffer path = {0}, text = {0};
    put_module_path(&path, xo_copy_name(build->project, index));
    xo_put_harmless(&text, saved);
    bool placed = path.failed ? xo_out_of_memory(&build->fault)
                              : xo_place_file(build->folder, path.data,
                                              declares_other_encoding(saved->data) ? saved : &text,
                                              &build->fault);
    xo_buffer_destroy(&path);
    xo_buffer_destroy(&text);
    return placed;
}

static void put_script(xo_buffer *words, const char *name)
{
    xo_put(words, *name == '-' ? "./" : "");
    put_module_path(words, name);
    xo_put_char(words, '\0');
}

/* An IDE lets a program import from the project's top, which may be any folder above it. */
static void put_search_path(xo_buffer *words, const char *name)
{
    xo_put_word(words, "env");
    xo_put(words, "PYTHONPATH=");
    for (int end = xo_folder_length(name); end > 0; end--)
        if (name[end - 1] == '/')
            xo_putf(words, "%.*s:", end, name);
    xo_put_word(words, ".");
}

static bool has_relative_import(const char *text)
{
    return strncmp(text, "from .", strlen("from .")) == 0 || strstr(text, "\nfrom .");
}

/* A folder with a dot in its name is no package, so the module's name starts below it. */
static const char *module_start(const char *name)
{
    const char *start = name;
    for (int i = 0; i < xo_folder_length(name); i++)
        if (name[i] == '.')
            start = strchr(name + i, '/') + 1;
    return start;
}

static void put_run(xo_buffer *words, const char *name, const char *text)
{
    bool is_nested = xo_folder_length(name) > 0;
    if (is_nested)
        put_search_path(words, name);
    xo_put_word(words, "python3");
    if (!is_nested || !has_relative_import(text)) {
        put_script(words, name);
        return;
    }
    xo_put(words, "-m");
    for (const char *at = module_start(name); at < strrchr(name, '.'); at++)
        xo_put_char(words, (char)(*at == '/' ? '.' : *at));
    xo_put_char(words, '\0');
}

static xo_build_status build_python(xo_build *build)
{
    const xo_project *project = build->project;
    const xo_buffer *text = &project->files[build->main].text;
    if (strspn(text->data, " \t\r\n") == text->length && !project->is_one_program)
        return XO_NO_PROGRAM;
    size_t order[XO_MAX_PROJECT_FILES];
    xo_list_nearest_first(project, build->main, order);
    for (size_t i = 0; i < project->count; i++)
        if (project->files[order[i]].language == &xo_python && !place_module(build, order[i]))
            return XO_BUILD_FAULT;
    const char *name = xo_copy_name(project, build->main);
    put_run(&build->run_words, name, text->data);
    xo_buffer words = {0};
    /* With -I, a pupil's token.py doesn't replace the one that the compiler needs. */
    xo_put_words(&words, project->count > 1 ? "python3 -I -m py_compile" : "python3 -m py_compile");
    put_script(&words, name);
    return xo_run_tool(build, build->folder, &words, NULL);
}

const xo_language xo_python = {.name = "Python",
                               .endings = {".py"},
                               .compiler = "python3",
                               .lone_name = "solution.py",
                               .sound_source = "pass\n",
                               .build = build_python,
                               .runs_any_file = true};
