#include "compile.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "execution.h"
#include "pool.h"
#include "scratch.h"

enum { COMPILER_MIB = 2048, MESSAGE_BYTES = 16 * 1024 * 1024 };

typedef struct {
    bool ran;
    xo_report fault; /* if not */
    xo_compilation result;
} attempt;

static void describe(const xo_execution *run, int seconds, xo_compilation *result)
{
    char *message = result->message;
    const size_t room = sizeof result->message;
    result->compiled = run->halt == XO_ENDED && run->status == 0;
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
        if (!result->compiled)
            snprintf(message, room, "%s",
                     run->output.length ? run->output.data : "the compiler failed with no message");
        break;
    }
}

static bool run_compiler(const xo_compile_plan *plan, int cancel, xo_compilation *result,
                         xo_report *report)
{
    char **command = xo_move_command(plan->sandbox, plan->language->compile, plan->folder, report);
    if (!command)
        return false;
    xo_execution_plan limits = {.command = command,
                                .folder = plan->folder,
                                .input = open("/dev/null", O_RDONLY | O_CLOEXEC),
                                .cancel = cancel,
                                .cpu_seconds = plan->seconds,
                                .wall_seconds = plan->seconds,
                                .queue_seconds = 4.0 * plan->seconds,
                                .kib = COMPILER_MIB * 1024L,
                                .output_bytes = MESSAGE_BYTES,
                                .errors_are_output = true};
    xo_execution run = {0};
    bool ran = limits.input < 0
                   ? xo_fault(report, XO_UNREADABLE, "cannot open /dev/null: %s", strerror(errno))
                   : xo_execute(&limits, &run, report);
    if (ran)
        describe(&run, plan->seconds, result);
    if (limits.input >= 0)
        close(limits.input);
    xo_buffer_destroy(&run.output);
    free((void *)command);
    return ran;
}

static void work(const void *task, size_t index, int cancel, void *result)
{
    (void)index;
    attempt *made = memset(result, 0, sizeof *made);
    made->ran = run_compiler(task, cancel, &made->result, &made->fault);
}

static bool only_once(void *context, size_t *index)
{
    bool *started = context, is_first = !*started;
    *started = true;
    *index = 0;
    return is_first;
}

static bool take_attempt(void *context, const void *result, xo_report *report)
{
    (void)context;
    const attempt *made = result;
    if (!made->ran)
        *report = made->fault;
    return made->ran;
}

static bool compile_text(const xo_compile_plan *plan, const char *text, size_t length,
                         xo_compilation *result, xo_report *report)
{
    attempt made = {0};
    bool started = false;
    bool ran = xo_write_file(plan->folder, plan->language->file, text, length, report) &&
               xo_run_pool(&(xo_pool_plan){work, plan, &made, sizeof made, only_once, take_attempt,
                                           &started},
                           1, report);
    *result = made.result;
    return ran;
}

bool xo_compile(const xo_compile_plan *plan, xo_compilation *result, xo_report *report)
{
    if (!compile_text(plan, plan->source->data, plan->source->length, result, report))
        return false;
    if (result->compiled)
        return true;
    /* A half-installed compiler, or a sandbox that hides it, fails just as a bad source does. */
    const char *sound = plan->language->sound_source;
    xo_compilation control;
    if (!compile_text(plan, sound, strlen(sound), &control, report))
        return false;
    return control.compiled ||
           xo_fault(report, XO_UNREADABLE, "%s fails on a sound program too: %.*s",
                    plan->language->compile[0], (int)strcspn(control.message, "\n"),
                    control.message);
}
