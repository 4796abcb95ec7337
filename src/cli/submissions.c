#include "submissions.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "compile.h"
#include "evidence.h"
#include "folder_walk.h"
#include "pool.h"
#include "progress.h"
#include "scratch.h"
#include "streams.h"

enum { MAX_SOURCE_BYTES = 1024 * 1024 };

typedef struct {
    const class_plan *plan;
    xo_buffer paths; /* each with its terminator */
    size_t count, finished;
    xo_trial *trials;
    class_report report;
    progress bar;
    int status;
} class_job;

static void raise_status(class_job *job, int status)
{
    job->status = status > job->status ? status : job->status;
}

/* The path from the class's folder. */
static const char *name_of(const class_job *job, const char *path)
{
    const char *name = path + strlen(job->plan->folder);
    return name + strspn(name, "/");
}

static void note_file(void *context, const char *path)
{
    class_job *job = context;
    if (!xo_language_of(path)) {
        fail("%s: passed over: its ending is not that of C, C++, Python, Java or Pascal", path);
    } else if (strncmp(path + xo_folder_length(path), "._", 2) == 0) {
        fail("%s: passed over: macOS keeps a file's attributes under such a name", path);
    } else {
        xo_put_bytes(&job->paths, path, strlen(path) + 1);
        class_report_fit(&job->report, name_of(job, path));
        job->count++;
    }
}

static void note_trouble(void *context, const char *path, const xo_report *report)
{
    raise_status(context, fail_with(path, report));
}

static bool find_submissions(class_job *job)
{
    const char *folder = job->plan->folder;
    struct stat info;
    xo_buffer top = {0};
    xo_put(&top, folder);
    bool exists = stat(folder, &info) == 0;
    if (!exists || !S_ISDIR(info.st_mode))
        fail("--submissions needs a folder, and %s: %s", folder,
             strerror(exists ? ENOTDIR : errno));
    else if (!top.failed)
        xo_folder_walk(top.data, &(xo_folder_visitor){(const char *const[]){"", NULL}, note_file,
                                                      note_trouble, note_file, job});
    bool failed = top.failed || job->paths.failed;
    if (failed)
        fail("out of memory");
    else if (job->count == 0 && exists && S_ISDIR(info.st_mode))
        fail("%s: no C, C++, Python, Java or Pascal file was found", folder);
    xo_buffer_destroy(&top);
    return !failed && job->count > 0;
}

/* As UTF-8 with no byte-order mark, which some compilers refuse. Stops a byte past the limit. */
static bool read_source(const char *path, xo_buffer *source, xo_report *report)
{
    xo_input_file file;
    if (!xo_input_file_open(&file, path, report))
        return false;
    size_t size = xo_input_fill(&file.input, MAX_SOURCE_BYTES + 1) ? MAX_SOURCE_BYTES + 1
                                                                   : xo_input_size(&file.input);
    xo_put_bytes(source, size ? file.input.at : "", size);
    bool sound =
        xo_input_intact(&file.input, report) && (!source->failed || xo_out_of_memory(report));
    xo_input_file_close(&file);
    return sound;
}

static void show_progress(void *context, size_t started, size_t tests)
{
    class_job *job = context;
    double done = (double)job->finished + (double)started / (double)tests;
    progress_draw(&job->bar, done / (double)job->count, "submission %zu of %zu", job->finished + 1,
                  job->count);
}

/* Leaves a message in `compilation` for a compile error, and in `fault` if it can't be graded. */
static submission_status compile_and_grade(class_job *job, xo_compile_plan build,
                                           xo_trial_plan runs, xo_compilation *compilation,
                                           xo_report *fault)
{
    if (runs.keep && !xo_prepare_evidence(runs.keep, fault))
        return NOT_GRADED;
    /* Even if it no longer compiles, what was kept of an earlier version must go. */
    xo_drop_old_evidence(&runs, NULL, 0);
    if (build.source->length > MAX_SOURCE_BYTES) {
        *compilation = (xo_compilation){.message = "the source is longer than 1 MiB"};
        return COMPILE_ERROR;
    }
    xo_run_command run;
    build.language->prepare(build.source->data, runs.problem->mebibytes, &run);
    if (!xo_compile(&build, compilation, fault))
        return NOT_GRADED;
    if (!compilation->compiled)
        return COMPILE_ERROR;
    runs.scratch = true;
    runs.program = &(xo_program){build.folder, run.words};
    xo_grading grading = {runs, job->trials, show_progress, job};
    return xo_grade_solution(&grading, job->plan->jobs, fault) ? GRADED : NOT_GRADED;
}

static submission_status grade_file(class_job *job, const char *path, xo_compilation *compilation,
                                    xo_report *fault)
{
    const class_plan *plan = job->plan;
    xo_buffer source = {0}, keep = {0};
    xo_trial_plan runs = plan->trials;
    if (runs.keep)
        xo_putf(&keep, "%s/%s", runs.keep, name_of(job, path));
    runs.keep = keep.data;
    char folder[PATH_MAX];
    submission_status status = NOT_GRADED;
    xo_deferral deferral;
    xo_defer_signals(&deferral);
    if ((!keep.failed || xo_out_of_memory(fault)) && read_source(path, &source, fault) &&
        xo_scratch_make(folder, fault)) {
        xo_compile_plan build = {xo_language_of(path), &source, folder, runs.command,
                                 plan->compile_seconds};
        status = compile_and_grade(job, build, runs, compilation, fault);
        xo_scratch_remove(folder);
    }
    xo_resume_signals(&deferral);
    xo_buffer_destroy(&source);
    xo_buffer_destroy(&keep);
    return status;
}

static void add_row(class_job *job, const char *path, xo_buffer *text)
{
    xo_compilation compilation = {0};
    xo_report fault = {0};
    submission_status status = grade_file(job, path, &compilation, &fault);
    progress_clear(&job->bar);
    if (status == NOT_GRADED)
        raise_status(job, fail("%s: not graded: %s", path, fault.message));
    else if (status != GRADED || !xo_passed_all(job->report.problem, job->trials))
        raise_status(job, STATUS_FALSE);
    put_class_row(text, &job->report,
                  &(submission_result){name_of(job, path), xo_language_of(path)->name, status,
                                       status == NOT_GRADED ? fault.message : compilation.message,
                                       job->trials});
}

/* Each row is printed when it is known, so that an interruption loses none. */
static void grade_all(class_job *job, xo_buffer *text)
{
    progress_init(&job->bar);
    put_class_head(text, &job->report);
    for (const char *path = job->paths.data; job->finished < job->count && !xo_signal_was_caught();
         job->finished++) {
        add_row(job, path, text);
        if (save_output(NULL, text) != STATUS_HELD || fflush(stdout) != 0) {
            raise_status(job, STATUS_ERROR);
            return;
        }
        path += strlen(path) + 1;
    }
    if (job->finished < job->count)
        raise_status(job, fail("interrupted"));
}

int grade_submissions(const class_plan *plan)
{
    const xo_problem *problem = plan->trials.problem;
    class_job job = {.plan = plan,
                     .report = {.problem = problem, .format = plan->format},
                     .trials = calloc(problem->tests.count, sizeof(xo_trial))};
    xo_buffer text = {0};
    xo_report report;
    /* A result must not depend on our locale, and in an ASCII one Java can't find a class with
     * other letters in its name. */
    if (!job.trials || setenv("LC_ALL", "C.UTF-8", 1) != 0)
        job.status = fail("out of memory");
    else if (!find_submissions(&job))
        job.status = STATUS_ERROR;
    else if (plan->trials.keep && !xo_prepare_evidence(plan->trials.keep, &report))
        job.status = fail_with(NULL, &report);
    else
        grade_all(&job, &text);
    put_class_end(&text, &job.report);
    xo_buffer_destroy(&job.paths);
    free(job.trials);
    return print_report(&text, job.status);
}
