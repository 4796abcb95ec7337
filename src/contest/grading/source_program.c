#include "source_program.h"

#include "languages.h"
#include "paths.h"

xo_build_status xo_source_program_open(xo_source_program *self, const char *path, int seconds,
                                       xo_trial_plan *runs)
{
    *self = (xo_source_program){.project.is_one_program = true,
                                .build = {&self->project, .runs = *runs, .seconds = seconds}};
    const xo_language *language = xo_language_of(path);
    xo_report *fault = &self->build.fault;
    bool is_read = language ? xo_project_add(&self->project, path, path + xo_folder_length(path),
                                             language, fault)
                            : xo_fault(fault, XO_UNREADABLE, XO_NO_LANGUAGE);
    xo_defer_signals(&self->deferral);
    xo_build_status status = is_read ? xo_build_open(&self->build) : XO_BUILD_FAULT;
    if (status == XO_BUILT)
        *runs = self->build.runs;
    return status;
}

void xo_source_program_close(xo_source_program *self)
{
    xo_build_close(&self->build);
    xo_project_destroy(&self->project);
    xo_resume_signals(&self->deferral);
}
