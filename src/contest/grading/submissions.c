#include "submissions.h"

#include <string.h>

#include "evidence.h"
#include "folder_walk.h"
#include "input_file.h"
#include "paths.h"
#include "pool.h"
#include "scratch.h"

enum { MAX_SOURCE_BYTES = 1024 * 1024 };

const char *xo_submission_name(const char *folder, const char *path)
{
    const char *name = path + strlen(folder);
    return name + strspn(name, "/");
}

static void note_file(void *context, const char *path)
{
    xo_submission_list *list = context;
    if (!xo_language_of(path)) {
        list->pass_over(list->context, path,
                        "its ending is not that of C, C++, Python, Java or Pascal");
    } else if (strncmp(path + xo_folder_length(path), "._", 2) == 0) {
        list->pass_over(list->context, path, "macOS keeps a file's attributes under such a name");
    } else {
        xo_put_bytes(&list->paths, path, strlen(path) + 1);
        list->count++;
    }
}

static void note_trouble(void *context, const char *path, const xo_report *fault)
{
    xo_submission_list *list = context;
    list->trouble(list->context, path, fault);
}

bool xo_find_submissions(const char *folder, xo_submission_list *list, xo_report *fault)
{
    xo_buffer top = {0};
    xo_put(&top, folder);
    if (!top.failed)
        xo_folder_walk(top.data, &(xo_folder_visitor){(const char *const[]){"", NULL}, note_file,
                                                      note_trouble, note_file, list});
    bool listed = !top.failed && !list->paths.failed;
    xo_buffer_destroy(&top);
    return listed || xo_out_of_memory(fault);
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

static xo_submission_status compile_and_grade(xo_compile_plan build, xo_grading grading, int jobs,
                                              xo_submission *result)
{
    xo_trial_plan *runs = &grading.plan;
    if (runs->keep && !xo_prepare_evidence(runs->keep, &result->fault))
        return XO_NOT_GRADED;
    /* Even if it no longer compiles, what was kept of an earlier version must go. */
    xo_drop_old_evidence(runs, NULL, 0);
    if (build.source->length > MAX_SOURCE_BYTES) {
        result->compilation = (xo_compilation){.message = "the source is longer than 1 MiB"};
        return XO_COMPILE_ERROR;
    }
    xo_run_command run;
    build.language->prepare(build.source->data, runs->problem->mebibytes, &run);
    if (!xo_compile(&build, &result->compilation, &result->fault))
        return XO_NOT_GRADED;
    if (!result->compilation.compiled)
        return XO_COMPILE_ERROR;
    runs->scratch = true;
    runs->program = &(xo_program){build.folder, run.words};
    return xo_grade_solution(&grading, jobs, &result->fault) ? XO_GRADED : XO_NOT_GRADED;
}

void xo_grade_submission(const xo_class_plan *plan, const char *path, xo_submission *result)
{
    const xo_language *language = xo_language_of(path);
    xo_grading grading = plan->grading;
    *result = (xo_submission){xo_submission_name(plan->folder, path), language->name, XO_NOT_GRADED,
                              .trials = grading.trials};
    xo_buffer source = {0}, keep = {0};
    if (grading.plan.keep)
        xo_putf(&keep, "%s/%s", grading.plan.keep, result->name);
    grading.plan.keep = keep.data;
    char folder[PATH_MAX];
    xo_report *fault = &result->fault;
    xo_deferral deferral;
    xo_defer_signals(&deferral);
    if ((!keep.failed || xo_out_of_memory(fault)) && read_source(path, &source, fault) &&
        xo_scratch_make(folder, fault)) {
        xo_compile_plan build = {language, &source, folder, grading.plan.command,
                                 plan->compile_seconds};
        result->status = compile_and_grade(build, grading, plan->jobs, result);
        xo_scratch_remove(folder);
    }
    xo_resume_signals(&deferral);
    xo_buffer_destroy(&source);
    xo_buffer_destroy(&keep);
}
