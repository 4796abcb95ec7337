#include "project.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "input_file.h"
#include "scratch.h"
#include "utf8.h"

static bool read_source(const char *path, xo_buffer *text, xo_report *fault)
{
    xo_input_file file;
    if (!xo_input_file_open(&file, path, fault))
        return false;
    size_t size = xo_input_fill(&file.input, XO_MAX_SOURCE_BYTES + 1) ? XO_MAX_SOURCE_BYTES + 1
                                                                      : xo_input_size(&file.input);
    xo_put_bytes(text, size ? file.input.at : "", size);
    bool sound = xo_input_intact(&file.input, fault) && (!text->failed || xo_out_of_memory(fault));
    xo_input_file_close(&file);
    return sound;
}

bool xo_project_add(xo_project *project, const char *path, const char *name,
                    const xo_language *language, xo_report *fault)
{
    if (project->count == XO_MAX_PROJECT_FILES)
        return xo_fault(fault, XO_UNREADABLE, "not read, since there are more than %d source files",
                        XO_MAX_PROJECT_FILES);
    xo_project_file file = {strdup(name), language, {0}, XO_NO_OBJECT_YET};
    if (file.name ? read_source(path, &file.text, fault) : xo_out_of_memory(fault)) {
        project->files[project->count++] = file;
        return true;
    }
    free(file.name);
    xo_buffer_destroy(&file.text);
    return false;
}

void xo_project_destroy(xo_project *project)
{
    for (size_t i = 0; i < project->count; i++) {
        free(project->files[i].name);
        xo_buffer_destroy(&project->files[i].text);
    }
    if (*project->objects)
        xo_scratch_remove(project->objects);
}

static size_t count_slashes(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text == '/';
    return count;
}

size_t xo_file_distance(const xo_project_file *from, const xo_project_file *to)
{
    size_t same = 0;
    while (from->name[same] && from->name[same] == to->name[same])
        same++;
    return count_slashes(from->name + same) + count_slashes(to->name + same);
}

static size_t remoteness(const xo_project *project, size_t main, size_t index)
{
    const xo_project_file *file = &project->files[index];
    return index == main
               ? 0
               : xo_file_distance(&project->files[main], file) * PATH_MAX + strlen(file->name);
}

void xo_list_nearest_first(const xo_project *project, size_t main, size_t *order)
{
    for (size_t i = 0; i < project->count; i++) {
        size_t place = i, own = remoteness(project, main, i);
        for (; place > 0 && remoteness(project, main, order[place - 1]) > own; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
}

bool xo_place_file(const char *folder, const char *name, const xo_buffer *text, xo_report *fault)
{
    char path[PATH_MAX];
    if (text->failed)
        return xo_out_of_memory(fault);
    if (snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_MAX && access(path, F_OK) == 0)
        return true;
    xo_make_parents(path);
    return xo_write_file(folder, name, text->data, text->length, fault);
}

void xo_put_lowered(xo_buffer *out, const char *name, const char *lower_from)
{
    xo_put_bytes(out, name, (size_t)(lower_from - name));
    for (; *lower_from; lower_from++)
        xo_put_char(out, (char)tolower((unsigned char)*lower_from));
}

/* Letters, so that names stay valid and distinct. They are Yi syllables, which no normal form
 * changes and which nobody will take for what the pupil typed. */
void xo_put_harmless(xo_buffer *out, const xo_buffer *text)
{
    enum { FIRST_LETTER = 0xA000 };
    xo_put(out, "");
    for (size_t at = 0, size = 0; at < text->length; at += size ? size : 1) {
        uint32_t character = 0;
        char bytes[XO_UTF8_MAX];
        size = xo_utf8_decode(text->data + at, text->length - at, &character);
        if (size == 0)
            character = FIRST_LETTER + (unsigned char)text->data[at];
        xo_put_bytes(out, bytes, xo_utf8_encode(character, bytes));
    }
}
