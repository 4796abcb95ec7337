#include "submissions.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "evidence.h"
#include "languages.h"
#include "pool.h"

/* What came of one file. Among equal results the later kind says more about the pupil's work. */
typedef enum { HELPER, SILENT, BROKEN, RAN } file_kind;
typedef struct {
    file_kind kind;
    int score;
    size_t passed;
} outcome;

typedef struct {
    const xo_submission_plan *plan;
    xo_project *project;
    xo_submission *result;
    outcome outcomes[XO_MAX_PROJECT_FILES];
    size_t best, current;
    size_t sources, finished;
    xo_buffer fault; /* the first that kept a file from being graded */
    const char *fault_language;
} grading_job;

static void show_progress(void *context, size_t started, size_t tests)
{
    const grading_job *job = context;
    double done = (double)job->finished + (double)started / (double)tests;
    job->plan->progress(job->plan->context, done / (double)job->sources);
}

static void note_fault(grading_job *job, const xo_report *fault)
{
    const xo_project_file *file = &job->project->files[job->current];
    if (job->fault_language)
        return;
    job->fault_language = file->language->name;
    if (job->sources > 1) {
        xo_put_file_name(&job->fault, file->name);
        xo_put(&job->fault, ": ");
    }
    xo_put(&job->fault, fault->message);
}

/* False after a fault. A module that only defines things ends well, and prints nothing. */
static bool run_tests(grading_job *job, xo_build *build, xo_trial *trials, outcome *made)
{
    const xo_problem *problem = build->runs.problem;
    if (!xo_grade_solution(&(xo_grading){build->runs, trials, show_progress, job}, job->plan->jobs,
                           &build->fault))
        return false;
    bool is_silent = job->project->files[job->current].language->runs_any_file, answered = false;
    size_t passed = 0;
    for (size_t i = 0; i < problem->tests.count; i++) {
        passed += trials[i].grade == XO_AC;
        answered = answered || xo_was_judged(&trials[i]);
        is_silent = is_silent && xo_was_judged(&trials[i]) && trials[i].output_length == 0;
    }
    if (!answered && !xo_language_runs(build))
        return false;
    *made = (outcome){is_silent ? SILENT : RAN, xo_total_score(problem, trials), passed};
    return true;
}

/* False after a fault. */
static bool try_file(grading_job *job, xo_build *build, xo_trial *trials, outcome *made)
{
    /* Even if it no longer compiles, what was kept of an earlier version must go. */
    xo_drop_old_evidence(&build->runs, NULL, 0);
    switch (xo_build_open(build)) {
    case XO_BUILD_FAULT:
        break;
    case XO_BUILD_FAILED:
        made->kind = BROKEN;
        return true;
    case XO_NO_PROGRAM:
        return true;
    case XO_BUILT:
        return run_tests(job, build, trials, made);
    }
    return false;
}

static bool is_better(outcome one, outcome other)
{
    if (one.score != other.score)
        return one.score > other.score;
    return one.passed != other.passed ? one.passed > other.passed : one.kind > other.kind;
}

static void take_if_best(grading_job *job, outcome made, const xo_build *build, xo_trial **trials)
{
    xo_submission *result = job->result;
    bool is_best = is_better(made, job->outcomes[job->best]);
    job->outcomes[job->current] = made;
    if (!is_best)
        return;
    job->best = job->current;
    xo_trial *earlier = result->trials;
    result->trials = *trials;
    *trials = earlier;
    result->status = made.kind == BROKEN ? XO_COMPILE_ERROR : XO_GRADED;
    result->language = job->project->files[job->current].language->name;
    xo_buffer_clear(&result->reason);
    xo_put(&result->reason, made.kind == BROKEN ? build->message : "");
}

static void grade_file(grading_job *job)
{
    const xo_submission_plan *plan = job->plan;
    xo_build build = {job->project, job->current, plan->runs, .seconds = plan->compile_seconds};
    xo_buffer keep = {0};
    if (plan->runs.keep && plan->keeps_by_file) {
        xo_putf(&keep, "%s/%s", plan->runs.keep, job->project->files[job->current].name);
        build.runs.keep = keep.data;
    }
    xo_trial *trials = calloc(plan->runs.problem->tests.count, sizeof *trials);
    outcome made = {HELPER, 0, 0};
    show_progress(job, 0, 1);
    if (trials && !keep.failed ? try_file(job, &build, trials, &made)
                               : xo_out_of_memory(&build.fault))
        take_if_best(job, made, &build, &trials);
    else
        note_fault(job, &build.fault);
    if (keep.data && made.kind == SILENT && job->sources > 1) {
        xo_drop_old_evidence(&build.runs, NULL, 0);
        rmdir(keep.data);
    }
    xo_build_close(&build);
    xo_buffer_destroy(&keep);
    free(trials);
}

static void put_other_programs(xo_buffer *out, const grading_job *job)
{
    for (size_t i = 0; i < job->project->count; i++) {
        const outcome *other = &job->outcomes[i];
        if (i == job->best || other->kind == HELPER || other->kind == SILENT)
            continue;
        if (out->length == 0) {
            xo_put(out, "the best is ");
            xo_put_file_name(out, job->project->files[job->best].name);
            xo_put(out, "; also tried: ");
        } else {
            xo_put(out, ", ");
        }
        xo_put_file_name(out, job->project->files[i].name);
        if (other->kind == BROKEN)
            xo_put(out, " (CE)");
        else
            xo_putf(out, " (%d)", other->score);
    }
}

static void add_remark(xo_buffer *remark, const char *what, const xo_buffer *text)
{
    if (text->length > 0)
        xo_putf(remark, "%s%s: %s", remark->length ? "; " : "", what, text->data);
}

/* What we could not read or run may have been the pupil's best, so then only full marks stand. An
 * archive or an untried file is most often a copy or a draft, and casts doubt only on a 0. */
static bool score_stands(const grading_job *job, const xo_pupil_files *files)
{
    const xo_submission *result = job->result;
    if (result->status == XO_GRADED && xo_passed_all(job->plan->runs.problem, result->trials))
        return true;
    return result->status != XO_NOT_GRADED && files->unread.length == 0 && job->fault.length == 0 &&
           (files->archive.length + files->untried.length == 0 ||
            job->outcomes[job->best].score > 0);
}

static void conclude(const grading_job *job, const xo_pupil_files *files)
{
    xo_submission *result = job->result;
    const xo_buffer *doubt = files->unread.length > 0 ? &files->unread : &job->fault;
    bool lacks_memory = files->unread.failed || files->archive.failed || files->untried.failed ||
                        files->others.failed || job->fault.failed;
    if (!lacks_memory && score_stands(job, files)) {
        put_other_programs(&result->remark, job);
        add_remark(&result->remark, "left out", doubt);
        add_remark(&result->remark, "not unpacked", &files->archive);
        add_remark(&result->remark, "not tried", &files->untried);
        return;
    }
    xo_buffer_clear(&result->reason);
    if (lacks_memory)
        xo_put(&result->reason, "out of memory");
    else if (doubt->length > 0)
        xo_put(&result->reason, doubt->data);
    else if (result->status == XO_NOT_GRADED)
        xo_put_what_was_found(&result->reason, files);
    else if (files->archive.length == 0)
        xo_putf(&result->reason, "nothing scores, but %s was not tried: rename, move or remove it",
                files->untried.data);
    else
        xo_putf(&result->reason, "nothing beside the archive %s scores: unpack it, and remove it",
                files->archive.data);
    result->status = XO_NOT_GRADED;
    result->language = job->fault_language ? job->fault_language : result->language;
}

void xo_grade_submission(const xo_submission_plan *plan, xo_pupil_files *files,
                         xo_submission *result)
{
    xo_project *project = &files->project;
    *result = (xo_submission){.status = XO_NOT_GRADED};
    grading_job job = {.plan = plan, .project = project, .result = result};
    for (size_t i = 0; i < project->count; i++)
        job.sources += project->files[i].language != NULL;
    for (; job.current < project->count && !xo_signal_was_caught(); job.current++) {
        if (project->files[job.current].language) {
            grade_file(&job);
            job.finished++;
        }
    }
    if (xo_signal_was_caught() && !job.fault_language)
        xo_put(&job.fault, "interrupted");
    conclude(&job, files);
    xo_buffer_destroy(&job.fault);
}

void xo_submission_destroy(xo_submission *result)
{
    free(result->trials);
    xo_buffer_destroy(&result->remark);
    xo_buffer_destroy(&result->reason);
}
