#include "class.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "evidence.h"
#include "folder_walk.h"
#include "languages.h"
#include "paths.h"
#include "pool.h"
#include "scratch.h"
#include "status.h"

typedef struct {
    const xo_class_plan *plan;
    xo_buffer paths; /* of the submissions, each with its terminator */
    size_t count, finished, passed_over;
    xo_class_report report;
    int status;
} class_job;

static void warn(class_job *job, const char *path, const char *what, const char *why)
{
    xo_buffer line = {0};
    if (path) {
        xo_put_file_name(&line, path);
        xo_put(&line, ": ");
    }
    xo_putf(&line, "%s%s", what, why);
    if (line.failed)
        job->status = STATUS_ERROR;
    job->plan->warn(job->plan->context, line.failed ? "out of memory" : line.data);
    xo_buffer_destroy(&line);
}

static bool fail(class_job *job, const char *path, const char *what, const char *why)
{
    warn(job, path, what, why);
    job->status = STATUS_ERROR;
    return false;
}

static const char *name_of(const class_job *job, const char *path)
{
    const char *name = path + strlen(job->plan->folder);
    return name + strspn(name, "/");
}

static const char *why_no_source(const char *path)
{
    if (xo_is_lazarus_program(path))
        return "a Lazarus project needs --per-folder";
    if (!xo_language_of(path))
        return XO_NO_LANGUAGE;
    if (strncmp(path + xo_folder_length(path), "._", 2) == 0)
        return "macOS keeps a file's attributes under such a name";
    return NULL;
}

static void note_file(void *context, const char *path)
{
    class_job *job = context;
    const char *why = why_no_source(path);
    if (why) {
        warn(job, path, "passed over: ", why);
        job->passed_over++;
    } else {
        xo_put_word(&job->paths, path);
        job->count++;
    }
}

static void note_trouble(void *context, const char *path, const xo_report *fault)
{
    fail(context, path, fault->message, "");
}

static void list_source_files(class_job *job)
{
    xo_buffer top = {0};
    xo_put(&top, job->plan->folder);
    job->paths.failed = top.failed;
    if (!top.failed)
        job->passed_over += xo_folder_walk(
            top.data, &(xo_folder_visitor){(const char *const[]){"", NULL}, note_file, note_trouble,
                                           note_file, job, NULL});
    xo_buffer_destroy(&top);
}

/* As after `cd class; xocert grade --submissions . --keep kept >marks.csv`. */
static bool is_our_output(const class_job *job, const char *path)
{
    struct stat entry, own;
    const char *keep = job->plan->runs.keep;
    if (lstat(path, &entry) != 0)
        return false;
    if (S_ISDIR(entry.st_mode))
        return keep && stat(keep, &own) == 0 && xo_is_same_file(&entry, &own);
    return (fstat(STDOUT_FILENO, &own) == 0 && xo_is_same_file(&entry, &own)) ||
           (fstat(STDERR_FILENO, &own) == 0 && xo_is_same_file(&entry, &own));
}

static int is_pupil(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && strcmp(entry->d_name, "__MACOSX") != 0;
}

static bool list_pupils(class_job *job)
{
    const char *folder = job->plan->folder;
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_pupil, alphasort);
    if (count < 0)
        return fail(job, folder, "cannot read: ", strerror(errno));
    xo_buffer path = {0};
    for (int i = 0; i < count; i++) {
        xo_buffer_clear(&path);
        xo_putf(&path, "%s%s%s", folder, folder[xo_folder_length(folder)] ? "/" : "",
                entries[i]->d_name);
        if (!path.failed && !is_our_output(job, path.data)) {
            xo_put_word(&job->paths, path.data);
            job->count++;
        }
        free(entries[i]);
    }
    job->paths.failed = job->paths.failed || path.failed;
    xo_buffer_destroy(&path);
    free((void *)entries);
    return true;
}

static bool find_submissions(class_job *job)
{
    const xo_class_plan *plan = job->plan;
    struct stat info;
    xo_report fault;
    bool exists = stat(plan->folder, &info) == 0;
    if (!exists || !S_ISDIR(info.st_mode)) {
        xo_fault(&fault, XO_UNREADABLE, "%s: %s", plan->folder, strerror(exists ? ENOTDIR : errno));
        return fail(job, NULL, "--submissions needs a folder, and ", fault.message);
    }
    if (!plan->per_folder)
        list_source_files(job);
    else if (!list_pupils(job))
        return false;
    if (job->paths.failed)
        return fail(job, NULL, "out of memory", "");
    if (job->count == 0)
        return fail(job, plan->folder,
                    plan->per_folder ? "no pupil's folder or file"
                                     : "no C, C++, Python, Java or Pascal file",
                    " was found");
    return !plan->runs.keep || xo_prepare_evidence(plan->runs.keep, &fault) ||
           fail(job, NULL, fault.message, "");
}

static const char *next_path(const char *path)
{
    return path + strlen(path) + 1;
}

/* Moodle can export a pupil's files side by side and renamed, and then none is the whole work. */
static bool is_one_of_several(const class_job *job, const char *path)
{
    static const char mark[] = "_assignsubmission_file_";
    const char *at = strstr(name_of(job, path), mark), *other = job->paths.data;
    for (size_t i = 0; at && i < job->count; i++, other = next_path(other))
        if (other != path && strncmp(other, path, (size_t)(at - path) + strlen(mark)) == 0 &&
            (xo_language_of(other) || xo_is_included_file(other)))
            return !xo_is_folder(path);
    return false;
}

static void find_files(const class_job *job, const char *path, xo_pupil_files *files)
{
    if (!job->plan->per_folder) {
        xo_take_one_program(files, path);
        return;
    }
    xo_find_pupil_files(files, path);
    if (files->unread.length == 0 && is_one_of_several(job, path))
        xo_put(&files->unread, "this pupil's other files are apart from it: have Moodle download "
                               "the submissions in folders");
}

static void show_progress(void *context, double share)
{
    const class_job *job = context;
    job->plan->progress(job->plan->context, ((double)job->finished + share) / (double)job->count,
                        job->finished + 1, job->count);
}

static void grade_submission(class_job *job, const char *path, xo_submission *result)
{
    const xo_class_plan *whole = job->plan;
    xo_submission_plan plan = {
        whole->runs,   whole->jobs, whole->compile_seconds, whole->per_folder && xo_is_folder(path),
        show_progress, job};
    xo_buffer keep = {0};
    if (plan.runs.keep)
        xo_putf(&keep, "%s/%s", plan.runs.keep, name_of(job, path));
    plan.runs.keep = keep.data;
    xo_pupil_files files = {.unread.failed = keep.failed};
    xo_deferral deferral;
    xo_defer_signals(&deferral);
    find_files(job, path, &files);
    xo_grade_submission(&plan, &files, result);
    xo_pupil_files_destroy(&files);
    xo_resume_signals(&deferral);
    if (!whole->per_folder)
        result->language = xo_language_of(path)->name;
    xo_buffer_destroy(&keep);
}

static void add_row(class_job *job, const char *path, xo_buffer *text)
{
    xo_submission result;
    grade_submission(job, path, &result);
    if (result.status == XO_NOT_GRADED)
        fail(job, path, "not graded: ", xo_buffer_string(&result.reason));
    else if (result.status != XO_GRADED || !xo_passed_all(job->report.problem, result.trials))
        job->status = xo_worse_status(job->status, STATUS_FALSE);
    xo_put_class_row(text, &job->report, name_of(job, path), &result);
    xo_submission_destroy(&result);
}

static bool print(class_job *job, xo_buffer *text)
{
    bool printed = job->plan->print(job->plan->context, text);
    job->status = printed ? job->status : STATUS_ERROR;
    return printed;
}

/* Each row is printed when it is known, so that an interruption loses none. */
static void grade_all(class_job *job)
{
    const char *path = job->paths.data;
    for (size_t i = 0; i < job->count; i++, path = next_path(path))
        xo_class_report_fit(&job->report, name_of(job, path));
    xo_buffer text = {0};
    xo_put_class_head(&text, &job->report);
    bool printed = true;
    for (path = job->paths.data; printed && job->finished < job->count && !xo_signal_was_caught();
         job->finished++, path = next_path(path)) {
        add_row(job, path, &text);
        printed = print(job, &text);
    }
    if (printed && job->finished < job->count)
        fail(job, NULL, "interrupted", "");
    xo_put_class_end(&text, &job->report);
    if (printed)
        print(job, &text);
    xo_buffer_destroy(&text);
}

int xo_grade_class(const xo_class_plan *plan)
{
    class_job job = {plan, .report = {.problem = plan->runs.problem, .format = plan->format}};
    if (find_submissions(&job))
        grade_all(&job);
    if (job.passed_over > 0) {
        char summary[128];
        snprintf(summary, sizeof summary, "%zu submission%s; %zu file%s passed over", job.count,
                 xo_plural(job.count), job.passed_over, xo_plural(job.passed_over));
        warn(&job, NULL, summary,
             ", so a pupil may have no row: with --per-folder each has exactly one");
    }
    xo_buffer_destroy(&job.paths);
    return job.status;
}
