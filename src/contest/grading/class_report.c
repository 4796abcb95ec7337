#include "class_report.h"

#include <stdio.h>
#include <string.h>

#include "escape.h"
#include "grade_report.h"

const char *const xo_grade_formats[] = {
    [XO_GRADES_AS_TEXT] = "text", [XO_GRADES_AS_JSON] = "json", [XO_GRADES_AS_CSV] = "csv", NULL};
static const char *const status_names[] = {
    [XO_NOT_GRADED] = "not-graded", [XO_COMPILE_ERROR] = "compile-error", [XO_GRADED] = "graded"};

static void put_spelt(xo_buffer *out, const char *name, void (*put)(xo_buffer *, const char *))
{
    xo_buffer spelt = {0};
    xo_put_file_name(&spelt, name);
    put(out, xo_buffer_string(&spelt));
    out->failed = out->failed || spelt.failed;
    xo_buffer_destroy(&spelt);
}

/* Returns the number of characters written. */
static size_t put_name(xo_buffer *out, const char *name)
{
    size_t start = out->length, width = 0;
    put_spelt(out, name, xo_put_visible);
    for (size_t i = start; i < out->length; i++)
        width += ((unsigned char)out->data[i] & 0xC0) != 0x80;
    return width;
}

void xo_class_report_fit(xo_class_report *self, const char *name)
{
    enum { WIDEST = 60 };
    size_t width = put_name(&self->notes, name);
    xo_buffer_clear(&self->notes);
    if (width > self->name_width && width <= WIDEST)
        self->name_width = width;
}

static void put_padded_name(xo_buffer *out, const xo_class_report *self, const char *name)
{
    size_t width = put_name(out, name);
    xo_put_repeated(out, ' ', width < self->name_width ? self->name_width - width : 0);
}

void xo_put_class_head(xo_buffer *out, xo_class_report *self)
{
    switch (self->format) {
    case XO_GRADES_AS_TEXT:
        xo_class_report_fit(self, "submission");
        put_padded_name(out, self, "submission");
        xo_put(out, "  language");
        for (int subtask = 1; subtask <= self->problem->subtask_count; subtask++)
            xo_putf(out, "%6d", subtask);
        xo_put(out, "  score  verdict\n");
        break;
    case XO_GRADES_AS_CSV:
        xo_put(out, "submission,score,language,status");
        for (int subtask = 1; subtask <= self->problem->subtask_count; subtask++)
            xo_putf(out, ",subtask_%d", subtask);
        xo_put(out, ",message\n");
        break;
    case XO_GRADES_AS_JSON:
        break;
    }
}

static const xo_trial *first_failure(const xo_problem *problem, const xo_submission *result)
{
    for (size_t i = 0; result->status == XO_GRADED && i < problem->tests.count; i++)
        if (result->trials[i].grade != XO_AC && result->trials[i].grade != XO_NO_GRADE)
            return &result->trials[i];
    return NULL;
}

/* Of a subtask, or the total for 0. One that we could not grade has no score, not even 0. */
static void put_score(xo_buffer *out, const xo_problem *problem, const xo_submission *result,
                      int subtask, int width, const char *none)
{
    switch (result->status) {
    case XO_NOT_GRADED:
        xo_putf(out, "%*s", width, none);
        break;
    case XO_COMPILE_ERROR:
        xo_putf(out, "%*d", width, 0);
        break;
    case XO_GRADED:
        xo_putf(out, "%*d", width,
                subtask ? xo_tally_subtask(problem, result->trials, subtask).score
                        : xo_total_score(problem, result->trials));
        break;
    }
}

void xo_put_note(xo_buffer *out, const char *name, const char *message)
{
    enum { MOST_LINES = 8 };
    put_name(out, name);
    xo_put(out, ":\n");
    for (int lines = 0; *message && lines < MOST_LINES; lines++) {
        char line[1024];
        size_t length = strcspn(message, "\r\n");
        snprintf(line, sizeof line, "%.*s", (int)length, message);
        xo_put(out, "  ");
        xo_put_visible(out, line);
        xo_put_char(out, '\n');
        message += length + strspn(message + length, "\r\n");
    }
    xo_put(out, *message ? "  ...\n" : "");
}

static void put_text_row(xo_buffer *out, xo_class_report *self, const char *name,
                         const xo_submission *result, const char *message)
{
    static const char *const verdicts[] = {
        [XO_NOT_GRADED] = "not graded", [XO_COMPILE_ERROR] = "CE", [XO_GRADED] = "AC"};
    const xo_trial *failure = first_failure(self->problem, result);
    put_padded_name(out, self, name);
    xo_putf(out, "  %-8s", result->language ? result->language : "-");
    for (int subtask = 1; subtask <= self->problem->subtask_count; subtask++)
        put_score(out, self->problem, result, subtask, 6, "-");
    put_score(out, self->problem, result, 0, 7, "-");
    xo_putf(out, "  %s\n", failure ? xo_grade_names[failure->grade] : verdicts[result->status]);
    if (*message) {
        xo_put_char(&self->notes, '\n');
        xo_put_note(&self->notes, name, message);
    }
}

static void put_csv_row(xo_buffer *out, const xo_problem *problem, const char *name,
                        const xo_submission *result, const char *message)
{
    put_spelt(out, name, xo_put_csv_text);
    xo_put_char(out, ',');
    put_score(out, problem, result, 0, 0, "");
    xo_putf(out, ",%s,%s,", result->language ? result->language : "", status_names[result->status]);
    for (int subtask = 1; subtask <= problem->subtask_count; subtask++) {
        put_score(out, problem, result, subtask, 0, "");
        xo_put_char(out, ',');
    }
    xo_put_csv_text(out, message);
    xo_put_char(out, '\n');
}

static void put_json_row(xo_buffer *out, const xo_problem *problem, const char *name,
                         const xo_submission *result, const char *message)
{
    xo_put(out, "{\"submission\":");
    put_spelt(out, name, xo_put_json_string);
    xo_put(out, ",\"score\":");
    put_score(out, problem, result, 0, 0, "null");
    xo_put(out, ",\"language\":");
    if (result->language)
        xo_put_json_string(out, result->language);
    else
        xo_put(out, "null");
    xo_putf(out, ",\"status\":\"%s\",\"message\":", status_names[result->status]);
    xo_put_json_string(out, message);
    xo_putf(out, ",\"problem\":\"%s\"", problem->name);
    if (result->status == XO_GRADED) {
        xo_put_char(out, ',');
        xo_put_subtasks_json(out, problem, result->trials);
    }
    xo_put(out, "}\n");
}

void xo_put_class_row(xo_buffer *out, xo_class_report *self, const char *name,
                      const xo_submission *result)
{
    xo_buffer message = {0};
    const xo_trial *failure = first_failure(self->problem, result);
    xo_put(&message, xo_buffer_string(&result->remark));
    if (result->remark.length > 0 && (failure || result->reason.length > 0))
        xo_put(&message, self->format == XO_GRADES_AS_TEXT ? "\n" : "; ");
    if (failure)
        xo_put_failed_test(&message, self->problem, failure);
    xo_put(&message, xo_buffer_string(&result->reason));
    switch (self->format) {
    case XO_GRADES_AS_TEXT:
        put_text_row(out, self, name, result, xo_buffer_string(&message));
        break;
    case XO_GRADES_AS_JSON:
        put_json_row(out, self->problem, name, result, xo_buffer_string(&message));
        break;
    case XO_GRADES_AS_CSV:
        put_csv_row(out, self->problem, name, result, xo_buffer_string(&message));
        break;
    }
    out->failed = out->failed || message.failed || result->remark.failed || result->reason.failed;
    xo_buffer_destroy(&message);
}

void xo_put_class_end(xo_buffer *out, xo_class_report *self)
{
    xo_put(out, xo_buffer_string(&self->notes));
    out->failed = out->failed || self->notes.failed;
    xo_buffer_destroy(&self->notes);
}

void xo_put_compile_error(xo_buffer *out, const xo_problem *problem, const char *name,
                          const char *message, xo_grade_format format)
{
    if (format != XO_GRADES_AS_JSON) {
        xo_put_note(out, name, message);
        xo_putf(out, "\nscore: 0/%d, since it doesn't compile\n", xo_total_points(problem));
        return;
    }
    xo_putf(out, "{\"problem\":\"%s\",\"score\":0,\"status\":\"%s\",\"message\":", problem->name,
            status_names[XO_COMPILE_ERROR]);
    xo_put_json_string(out, message);
    xo_put(out, "}\n");
}
