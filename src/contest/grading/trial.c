#include "trial.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "evidence.h"
#include "execution.h"
#include "input.h"
#include "launch.h"
#include "scratch.h"

const char *const xo_grade_names[] = {"AC", "WA", "PE", "TLE", "MLE", "RE"};

/* Judges give the input as a file, and a solution that never reads a file blocks nobody. The text
 * is freed first, since a child's peak memory starts from its parent's. */
static FILE *input_file(const xo_trial_plan *plan, size_t index, xo_report *report)
{
    xo_buffer text = {0};
    FILE *file = NULL;
    if (xo_make_test(plan->problem, plan->inputs, index, &text, NULL, report)) {
        file = tmpfile();
        if (!file || fwrite(text.data, 1, text.length, file) != text.length ||
            fseek(file, 0, SEEK_SET) || fcntl(fileno(file), F_SETFD, FD_CLOEXEC) != 0) {
            xo_fault(report, XO_UNREADABLE, "cannot write a temporary file: %s", strerror(errno));
            if (file)
                fclose(file);
            file = NULL;
        }
    }
    xo_buffer_destroy(&text);
    return file;
}

/* Against a fresh copy of the input: the solution could have written to its own. */
static xo_grade judge_output(const xo_trial_plan *plan, size_t index, const xo_buffer *output,
                             xo_report *ruling)
{
    static const xo_grade grades[] = {XO_NO_GRADE, XO_AC, XO_WA, XO_PE};
    xo_buffer input = {0};
    if (xo_make_test(plan->problem, plan->inputs, index, &input, NULL, ruling)) {
        xo_span asked = {input.data, input.length}, answered = {output->data, output->length};
        xo_run_judge(
            plan->problem->judge,
            (xo_judge_files){.input = xo_span_source(&asked), .output = xo_span_source(&answered)},
            ruling);
    }
    xo_buffer_destroy(&input);
    return grades[ruling->verdict];
}

static void add_remark(xo_trial *trial, const char *remark)
{
    size_t length = strlen(trial->message);
    snprintf(trial->message + length, sizeof trial->message - length, "%s", remark);
}

/* Returns XO_AC if the output is worth judging. */
static xo_grade grade_conduct(const xo_execution_plan *limits, const xo_execution *run,
                              xo_trial *trial)
{
    char *message = trial->message;
    const size_t room = sizeof trial->message;
    switch (run->halt) {
    case XO_TOO_MUCH_CPU:
        snprintf(message, room, "used more than %g s of CPU time", limits->cpu_seconds);
        return XO_TLE;
    case XO_TOO_LONG:
        snprintf(message, room, "still running after %g s", limits->wall_seconds);
        return XO_TLE;
    case XO_TOO_MUCH_MEMORY:
        snprintf(message, room, "used more than %ld MiB", limits->kib / 1024);
        return XO_MLE;
    case XO_TOO_MUCH_OUTPUT:
        snprintf(message, room, "the output is longer than 64 MiB");
        return XO_PE;
    case XO_TOO_MANY_PROCESSES:
        snprintf(message, room, "ran more than %d processes at once", XO_MAX_PROCESSES);
        return XO_RE;
    case XO_CANCELLED:
        return XO_NO_GRADE;
    case XO_ENDED:
        break;
    }
    if (run->status == 0)
        return XO_AC;
    xo_describe_exit(run->status, run->crash_text, message, room);
    add_remark(trial, xo_script_remark(limits->command));
    if (limits->folder && WIFEXITED(run->status) && WEXITSTATUS(run->status) == XO_NOT_FOUND_STATUS)
        add_remark(trial, " (it runs in a scratch folder, so it may need a full path)");
    return XO_RE;
}

static bool draw_output(const xo_trial_plan *plan, const xo_buffer *output, xo_trial *trial,
                        xo_report *report)
{
    if (trial->grade != XO_WA || !plan->problem->draw_answer)
        return true;
    xo_buffer input = {0}, picture = {0};
    bool sound = xo_make_test(plan->problem, plan->inputs, trial->index, &input, NULL, report);
    if (sound) {
        xo_span asked = {input.data, input.length}, answered = {output->data, output->length};
        plan->problem->draw_answer(xo_span_source(&asked), xo_span_source(&answered), &picture);
        sound = !picture.failed || xo_out_of_memory(report);
        snprintf(trial->picture, sizeof trial->picture, "%s", xo_buffer_string(&picture));
    }
    xo_buffer_destroy(&input);
    xo_buffer_destroy(&picture);
    return sound;
}

static void keep_output(const xo_buffer *output, xo_trial *trial)
{
    trial->output_length = output->length;
    for (size_t i = 0; i < output->length && i + 1 < sizeof trial->output; i++)
        trial->output[i] = (char)(output->data[i] ? output->data[i] : '?');
}

static void keep_message(const xo_report *report, xo_trial *trial)
{
    if (report->line > 0)
        snprintf(trial->message, sizeof trial->message, "line %ld: %s", report->line,
                 report->message);
    else
        snprintf(trial->message, sizeof trial->message, "%s", report->message);
}

static bool run_and_judge(const xo_trial_plan *plan, xo_execution_plan limits, xo_trial *trial,
                          xo_report *report)
{
    FILE *input = input_file(plan, trial->index, report);
    if (!input)
        return false;
    limits.input = fileno(input);
    xo_execution run;
    bool sound = xo_execute(&limits, &run, report);
    if (sound && (trial->grade = grade_conduct(&limits, &run, trial)) == XO_AC) {
        trial->grade = judge_output(plan, trial->index, &run.output, report);
        keep_message(report, trial);
    }
    trial->seconds = run.usage.seconds;
    trial->kib = run.usage.kib;
    trial->stalled = run.halt == XO_TOO_LONG;
    trial->was_busy = run.was_busy;
    keep_output(&run.output, trial);
    sound = sound && draw_output(plan, &run.output, trial, report) &&
            xo_save_evidence(plan, trial, &run.output, report);
    xo_buffer_destroy(&run.output);
    fclose(input);
    return sound;
}

static bool run_in_scratch(const xo_trial_plan *plan, xo_execution_plan limits, xo_trial *trial,
                           xo_report *report)
{
    const xo_program *program = plan->program;
    char folder[PATH_MAX];
    if (!xo_scratch_make(folder, report))
        return false;
    char **command =
        xo_move_command(plan->command, program ? program->command : NULL, folder, report);
    limits.command = command;
    limits.folder = folder;
    bool sound = command && (!program || xo_copy_files(program->folder, folder, report)) &&
                 run_and_judge(plan, limits, trial, report);
    free((void *)command);
    xo_scratch_remove(folder);
    return sound;
}

void xo_run_trial(const xo_trial_plan *plan, size_t index, bool patient, int cancel,
                  xo_trial *trial)
{
    memset(trial, 0, sizeof *trial);
    trial->index = index;
    /* The limit is on CPU time. The clock is only for a solution that waits. */
    double seconds = plan->problem->seconds;
    xo_execution_plan limits = {.command = plan->command,
                                .cancel = cancel,
                                .cpu_seconds = seconds,
                                .wall_seconds = 2 * seconds + 1,
                                .queue_seconds = patient ? 20 * seconds : 0,
                                .kib = plan->problem->mebibytes * 1024L,
                                .output_bytes = XO_MAX_OUTPUT_BYTES};
    xo_report report;
    if (!(plan->scratch ? run_in_scratch : run_and_judge)(plan, limits, trial, &report)) {
        trial->grade = XO_NO_GRADE;
        keep_message(&report, trial);
    }
}
