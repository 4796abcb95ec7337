#include "compile.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "execution.h"
#include "languages.h"
#include "pool.h"
#include "scratch.h"

enum { COMPILER_MIB = 2048, MESSAGE_BYTES = 16 * 1024 * 1024 };

typedef struct {
    char *const *command;
    const char *folder;
    int seconds;
    bool (*is_program)(const char *output);
} tool;

typedef struct {
    xo_build_status status;
    char message[XO_COMPILER_MESSAGE_ROOM];
    xo_report fault;
} attempt;

static void describe(const xo_execution *run, int seconds, attempt *result)
{
    char *message = result->message;
    const size_t room = sizeof result->message;
    result->status = run->halt == XO_ENDED && run->status == 0 ? XO_BUILT : XO_BUILD_FAILED;
    switch (run->halt) {
    case XO_TOO_MUCH_CPU:
    case XO_TOO_LONG:
        snprintf(message, room, "compiling took more than %d s", seconds);
        break;
    case XO_TOO_MUCH_MEMORY:
        snprintf(message, room, "compiling used more than %d MiB", COMPILER_MIB);
        break;
    case XO_TOO_MANY_PROCESSES:
        snprintf(message, room, "compiling ran more than %d processes at once", XO_MAX_PROCESSES);
        break;
    case XO_TOO_MUCH_OUTPUT:
    case XO_CANCELLED:
    case XO_ENDED:
        if (result->status == XO_BUILD_FAILED)
            snprintf(message, room, "%s",
                     run->output.length ? run->output.data : "the compiler failed with no message");
        break;
    }
}

static void work(const void *task, size_t index, int cancel, void *result)
{
    (void)index;
    const tool *plan = task;
    attempt *made = memset(result, 0, sizeof *made);
    xo_execution_plan limits = {.command = plan->command,
                                .folder = plan->folder,
                                .input = open("/dev/null", O_RDONLY | O_CLOEXEC),
                                .cancel = cancel,
                                .cpu_seconds = plan->seconds,
                                .wall_seconds = plan->seconds,
                                .queue_seconds = 4.0 * plan->seconds,
                                .kib = COMPILER_MIB * 1024L,
                                .output_bytes = MESSAGE_BYTES,
                                .errors_are_output = true};
    if (limits.input < 0) {
        xo_fault(&made->fault, XO_UNREADABLE, "cannot open /dev/null: %s", strerror(errno));
        return;
    }
    xo_execution run;
    if (xo_execute(&limits, &run, &made->fault))
        describe(&run, plan->seconds, made);
    if (made->status == XO_BUILT && plan->is_program &&
        !plan->is_program(xo_buffer_string(&run.output)))
        made->status = XO_NO_PROGRAM;
    close(limits.input);
    xo_buffer_destroy(&run.output);
}

static bool only_once(void *context, size_t *index)
{
    bool *started = context, is_first = !*started;
    *started = true;
    *index = 0;
    return is_first;
}

xo_build_status xo_run_tool(xo_build *build, const char *folder, xo_buffer *words,
                            bool (*is_program)(const char *output))
{
    xo_report *fault = &build->fault;
    char **own = xo_list_words(words, fault);
    char **command = own ? xo_move_command(build->runs.command, own, folder, fault) : NULL;
    tool plan = {command, folder, build->seconds, is_program};
    attempt made = {0};
    bool started = false;
    bool ran = command && xo_run_pool(&(xo_pool_plan){work, &plan, &made, sizeof made, only_once,
                                                      NULL, &started},
                                      1, fault);
    if (ran && made.status == XO_BUILD_FAULT)
        *fault = made.fault;
    memcpy(build->message, made.message, sizeof made.message);
    free((void *)command);
    free((void *)own);
    xo_buffer_destroy(words);
    return ran ? made.status : XO_BUILD_FAULT;
}

void xo_put_words(xo_buffer *words, const char *line)
{
    for (; *line; line++)
        xo_put_char(words, (char)(*line == ' ' ? '\0' : *line));
    xo_put_char(words, '\0');
}

/* A judge renames a lone file too, so math.py may import math. */
const char *xo_copy_name(const xo_project *project, size_t index)
{
    const xo_project_file *file = &project->files[index];
    return project->count == 1 ? file->language->lone_name : file->name;
}

static const xo_language *language_of(const xo_build *build)
{
    return build->project->files[build->main].language;
}

static xo_build_status build_program(xo_build *build)
{
    /* A result must not depend on our locale, and in an ASCII one Java can't find a class with
     * other letters in its name. */
    if (setenv("LC_ALL", "C.UTF-8", 1) != 0) {
        xo_out_of_memory(&build->fault);
        return XO_BUILD_FAULT;
    }
    if (!xo_scratch_make(build->folder, &build->fault))
        return XO_BUILD_FAULT;
    xo_build_status status = language_of(build)->build(build);
    if (status != XO_BUILT)
        return status;
    build->run_list = xo_list_words(&build->run_words, &build->fault);
    build->program = (xo_program){build->folder, build->run_list};
    build->runs.program = &build->program;
    build->runs.scratch = true;
    return build->run_list ? XO_BUILT : XO_BUILD_FAULT;
}

typedef struct {
    bool started;
    xo_trial trial;
} single_run;

static bool start_single_run(void *run, size_t *index)
{
    return only_once(&((single_run *)run)->started, index);
}

static void keep_trial(void *run, const xo_trial *trial)
{
    ((single_run *)run)->trial = *trial;
}

static bool ends_well(xo_build *control, xo_report *fault)
{
    single_run run = {0};
    control->runs.keep = NULL;
    if (!xo_run_trials(&control->runs, 1,
                       (xo_trial_driver){start_single_run, keep_trial, &run, NULL}, fault))
        return false;
    return xo_was_judged(&run.trial) ||
           xo_fault(fault, XO_UNREADABLE, "even an empty %s program gets %s: %s",
                    language_of(control)->name, xo_grade_names[run.trial.grade], run.trial.message);
}

/* A half-installed compiler, or a sandbox that hides it, fails just as a bad source does. */
static bool passes_control(xo_build *build, bool must_run)
{
    const xo_language *language = language_of(build);
    xo_project project = {{{strdup(language->lone_name), language, {0}, XO_NO_OBJECT_YET}},
                          .count = 1,
                          .is_one_program = true};
    xo_put(&project.files[0].text, language->sound_source);
    xo_build control = {&project, .runs = build->runs, .seconds = build->seconds};
    xo_out_of_memory(&control.fault);
    bool is_whole = project.files[0].name && !project.files[0].text.failed;
    xo_build_status status = is_whole ? build_program(&control) : XO_BUILD_FAULT;
    build->fault = control.fault;
    if (status == XO_BUILD_FAILED)
        xo_fault(&build->fault, XO_UNREADABLE, "%s fails on a sound program too: %.*s",
                 language->compiler, (int)strcspn(control.message, "\n"), control.message);
    bool passed = status == XO_BUILT && (!must_run || ends_well(&control, &build->fault));
    xo_build_close(&control);
    xo_project_destroy(&project);
    return passed;
}

xo_build_status xo_build_open(xo_build *build)
{
    if (build->project->files[build->main].text.length > XO_MAX_SOURCE_BYTES) {
        snprintf(build->message, sizeof build->message, "the source is longer than 1 MiB");
        return XO_BUILD_FAILED;
    }
    xo_build_status status = build_program(build);
    return status == XO_BUILD_FAILED && !passes_control(build, false) ? XO_BUILD_FAULT : status;
}

bool xo_language_runs(xo_build *build)
{
    return passes_control(build, true);
}

void xo_build_close(xo_build *build)
{
    if (*build->folder)
        xo_scratch_remove(build->folder);
    xo_buffer_destroy(&build->run_words);
    free((void *)build->run_list);
}
