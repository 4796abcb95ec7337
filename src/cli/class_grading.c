#include "class_grading.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "evidence.h"
#include "pool.h"
#include "progress.h"
#include "streams.h"

typedef struct {
    xo_class_plan plan;
    xo_submission_list found;
    size_t finished;
    xo_class_report report;
    progress bar;
    int status;
} class_job;

static void raise_status(class_job *job, int status)
{
    job->status = xo_worse_status(job->status, status);
}

static void pass_over(void *context, const char *path, const char *why)
{
    (void)context;
    fail("%s: passed over: %s", path, why);
}

static void note_trouble(void *context, const char *path, const xo_report *report)
{
    raise_status(context, fail_with(path, report));
}

static int find_submissions(class_job *job)
{
    const char *folder = job->plan.folder;
    struct stat info;
    xo_report fault;
    bool exists = stat(folder, &info) == 0;
    if (!exists || !S_ISDIR(info.st_mode))
        return fail("--submissions needs a folder, and %s: %s", folder,
                    strerror(exists ? ENOTDIR : errno));
    job->found =
        (xo_submission_list){.pass_over = pass_over, .trouble = note_trouble, .context = job};
    if (!xo_find_submissions(folder, &job->found, &fault))
        return fail_with(NULL, &fault);
    if (job->found.count == 0)
        return fail("%s: no C, C++, Python, Java or Pascal file was found", folder);
    const char *path = job->found.paths.data;
    for (size_t i = 0; i < job->found.count; i++, path += strlen(path) + 1)
        xo_class_report_fit(&job->report, xo_submission_name(folder, path));
    return STATUS_HELD;
}

static void show_progress(void *context, size_t started, size_t tests)
{
    class_job *job = context;
    double done = (double)job->finished + (double)started / (double)tests;
    progress_draw(&job->bar, done / (double)job->found.count, "submission %zu of %zu",
                  job->finished + 1, job->found.count);
}

static void add_row(class_job *job, const char *path, xo_buffer *text)
{
    xo_submission result;
    xo_grade_submission(&job->plan, path, &result);
    progress_clear(&job->bar);
    if (result.status == XO_NOT_GRADED)
        raise_status(job, fail("%s: not graded: %s", path, result.fault.message));
    else if (result.status != XO_GRADED || !xo_passed_all(job->report.problem, result.trials))
        raise_status(job, STATUS_FALSE);
    xo_put_class_row(text, &job->report, &result);
}

/* Each row is printed when it is known, so that an interruption loses none. */
static void grade_all(class_job *job, xo_buffer *text)
{
    progress_init(&job->bar);
    xo_put_class_head(text, &job->report);
    for (const char *path = job->found.paths.data;
         job->finished < job->found.count && !xo_signal_was_caught(); job->finished++) {
        add_row(job, path, text);
        if (save_output(NULL, text) != STATUS_HELD || fflush(stdout) != 0) {
            raise_status(job, STATUS_ERROR);
            return;
        }
        path += strlen(path) + 1;
    }
    if (job->finished < job->found.count)
        raise_status(job, fail("interrupted"));
}

int grade_class(xo_class_plan plan, xo_grade_format format)
{
    xo_trial_plan runs = plan.grading.plan;
    xo_trial *trials = calloc(runs.problem->tests.count, sizeof *trials);
    class_job job = {plan, .report = {.problem = runs.problem, .format = format}};
    job.plan.grading = (xo_grading){runs, trials, show_progress, &job};
    xo_buffer text = {0};
    xo_report report;
    /* A result must not depend on our locale, and in an ASCII one Java can't find a class with
     * other letters in its name. */
    if (!trials || setenv("LC_ALL", "C.UTF-8", 1) != 0)
        job.status = fail("out of memory");
    else if (find_submissions(&job) != STATUS_HELD)
        job.status = STATUS_ERROR;
    else if (runs.keep && !xo_prepare_evidence(runs.keep, &report))
        job.status = fail_with(NULL, &report);
    else
        grade_all(&job, &text);
    xo_put_class_end(&text, &job.report);
    xo_buffer_destroy(&job.found.paths);
    free(trials);
    return print_report(&text, job.status);
}
