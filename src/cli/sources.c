#include "sources.h"

#include <string.h>

#include "command.h"
#include "folder_walk.h"
#include "overwrite_guard.h"

enum { MOST_ENDINGS = 32 };

static void list_endings(const reading_options *reading, const char **endings)
{
    size_t count = 0;
    for (int i = 0; xo_format_at(i); i++) {
        if (reading->format >= 0 ? reading->format != i : xo_format_is_bare(xo_format_at(i)))
            continue;
        for (const char *const *ending = xo_format_at(i)->endings; *ending && count < MOST_ENDINGS;
             ending++)
            endings[count++] = *ending;
    }
    endings[count] = NULL;
}

void warn_of_source(void *path, const char *warning)
{
    fail("warning: %s: %s", *(const char **)path, warning);
}

typedef struct {
    source_visitor visitor;
    bool met_any;
} search;

static void visit(void *context, const char *path)
{
    search *self = context;
    self->met_any = true;
    self->visitor.visit(self->visitor.context, path);
}

static void trouble(void *context, const char *path, const xo_report *report)
{
    search *self = context;
    self->met_any = true;
    if (self->visitor.trouble)
        self->visitor.trouble(self->visitor.context, path, report);
}

static void warn_of_link(void *context, const char *path)
{
    const search *self = context;
    if (self->visitor.trouble)
        warn_of_source(&path, "dangling link, passed over");
}

static size_t search_folder(char *path, const reading_options *reading, source_visitor visitor)
{
    const char *endings[MOST_ENDINGS + 1];
    list_endings(reading, endings);
    search self = {visitor, false};
    size_t passed_over = xo_folder_walk(
        path, &(xo_folder_visitor){endings, visit, trouble, warn_of_link, &self, NULL});
    if (!self.met_any) {
        xo_report report;
        xo_fault(&report, XO_NO_INPUT, "no certificate found: no file's name ends in");
        for (size_t i = 0; endings[i]; i++)
            xo_report_add(&report, "%s %s", i == 0 ? "" : endings[i + 1] ? "," : " or", endings[i]);
        trouble(&self, path, &report);
    }
    return passed_over;
}

static bool names_folder(const char *operand)
{
    return strcmp(operand, "-") != 0 && xo_is_folder(operand);
}

bool are_many_sources(int count, char **operands)
{
    return count > 1 || (count == 1 && names_folder(operands[0]));
}

size_t visit_sources(int count, char **operands, const reading_options *reading,
                     source_visitor visitor)
{
    size_t passed_over = 0;
    if (count == 0)
        visitor.visit(visitor.context, "-");
    for (int i = 0; i < count; i++) {
        if (names_folder(operands[i]))
            passed_over += search_folder(operands[i], reading, visitor);
        else
            visitor.visit(visitor.context, operands[i]);
    }
    return passed_over;
}

static void guard_source(void *context, const char *path)
{
    int *status = context;
    xo_report fault;
    if (*status == STATUS_HELD && !xo_guard_input(path, &fault))
        *status = fail_with(path, &fault);
}

int guard_sources(int count, char **operands, const reading_options *reading)
{
    int status = STATUS_HELD;
    if (xo_guards_any_text())
        visit_sources(count, operands, reading, (source_visitor){guard_source, NULL, &status});
    return status;
}
