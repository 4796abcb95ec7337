#include "overwrite_guard.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "paths.h"

typedef struct {
    struct stat file;
    const char *title, *why_not;
    bool holds_unread_input;
} guarded_output;

/* A command has at most standard output, a certificate and a judge's report. */
static guarded_output outputs[3];
static size_t output_count;

static bool examine(const char *path, int standard_stream, struct stat *file)
{
    int status = strcmp(path, "-") == 0 ? fstat(standard_stream, file) : stat(path, file);
    return status == 0 && S_ISREG(file->st_mode);
}

static guarded_output *output_at(const char *path, int standard_stream)
{
    struct stat file;
    if (output_count == 0 || !examine(path, standard_stream, &file))
        return NULL;
    for (size_t i = 0; i < output_count; i++)
        if (xo_is_same_file(&outputs[i].file, &file))
            return &outputs[i];
    return NULL;
}

void xo_guard_output(const char *path, const char *title, const char *why_not)
{
    struct stat file;
    if (output_at(path, STDOUT_FILENO) || !examine(path, STDOUT_FILENO, &file))
        return;
    if (output_count == XO_COUNT(outputs))
        abort(); /* better than to write unguarded */
    outputs[output_count++] = (guarded_output){file, title, why_not, false};
}

bool xo_guards_any_text(void)
{
    for (size_t i = 0; i < output_count; i++)
        if (outputs[i].file.st_size > 0)
            return true;
    return false;
}

bool xo_is_an_output(const char *path)
{
    return output_at(path, STDIN_FILENO) != NULL;
}

bool xo_blame_overwrite(const char *title, const char *why, xo_report *fault)
{
    return xo_fault(fault, XO_UNREADABLE, "%s is also an input, and %s: write to another file",
                    title, why);
}

/* Each message would be read back as a broken game, which gets another message. */
static bool spares_messages(const char *path, xo_report *fault)
{
    struct stat messages, file;
    return !examine("-", STDERR_FILENO, &messages) || !examine(path, STDIN_FILENO, &file) ||
           !xo_is_same_file(&messages, &file) ||
           xo_blame_overwrite("standard error", XO_READ_BACK, fault);
}

bool xo_guard_input(const char *path, xo_report *fault)
{
    guarded_output *output = output_at(path, STDIN_FILENO);
    if (!output)
        return spares_messages(path, fault);
    output->holds_unread_input = true;
    if (!output->why_not && strcmp(path, "-") == 0 && lseek(STDIN_FILENO, 0, SEEK_CUR) != 0)
        output->why_not = "its start would be lost";
    return output->why_not ? xo_blame_overwrite(output->title, output->why_not, fault)
                           : spares_messages(path, fault);
}

void xo_note_read_whole(const char *path)
{
    guarded_output *output = output_at(path, STDIN_FILENO);
    if (output && !output->why_not)
        output->holds_unread_input = false;
}

bool xo_may_replace(const char *path)
{
    const guarded_output *output = output_at(path, STDOUT_FILENO);
    return !output || !output->holds_unread_input;
}
