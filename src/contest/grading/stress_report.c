#include "stress_report.h"

#include <string.h>

#include "escape.h"

static void put_section(xo_buffer *out, const char *heading, char *text)
{
    xo_putf(out, "\n%s:\n%s", heading, text && *text ? "" : "(nothing)\n");
    for (char *line = text; line && *line;) {
        size_t length = strcspn(line, "\n");
        char *next = line + length + (line[length] != '\0');
        line[length - (length > 0 && line[length - 1] == '\r')] = '\0';
        xo_put_visible(out, line);
        xo_put_char(out, '\n');
        line = next;
    }
}

static void put_origin(xo_buffer *out, const xo_hunt *found)
{
    if (found->was_large)
        xo_putf(out, "The smallest %zu inputs pass, but a large one fails.", found->smallest);
    else
        xo_putf(out, "The smallest failure is input %zu.", found->smallest + 1);
    if (found->steps > 0)
        xo_putf(out, " It was shrunk in %zu step%s.", found->steps, xo_plural(found->steps));
    xo_put(out, found->cut_short ? " More --seconds may shrink it further.\n" : "\n");
}

static void put_text_failure(xo_buffer *out, xo_hunt *found, char *answer)
{
    xo_trial *failure = &found->failure;
    put_origin(out, found);
    put_section(out, "input", found->input.data);
    put_section(out, "output", failure->output);
    if (failure->output_length >= sizeof failure->output)
        xo_putf(out, "(cut short: %zu bytes were read)\n", failure->output_length);
    xo_putf(out, "\n%s: %s\n", xo_grade_names[failure->grade], failure->message);
    xo_put(out, failure->picture);
    put_section(out, "a right answer", answer);
}

static void put_json_field(xo_buffer *out, const char *key, const char *text)
{
    xo_putf(out, ",\"%s\":", key);
    xo_put_json_string(out, text);
}

static void put_json_report(xo_buffer *out, const xo_problem *problem, const xo_hunt *found,
                            const char *answer)
{
    xo_putf(out, "{\"problem\":\"%s\",\"passed\":%zu", problem->name, found->smallest);
    if (found->failed) {
        put_json_field(out, "input", found->input.data);
        put_json_field(out, "output", found->failure.output);
        put_json_field(out, "verdict", xo_grade_names[found->failure.grade]);
        put_json_field(out, "message", found->failure.message);
        put_json_field(out, "answer", answer);
    } else {
        xo_put(out, ",\"input\":null");
    }
    if (found->large > 0)
        xo_putf(out, ",\"large_passed\":%zu", found->large);
    if (found->steps > 0)
        xo_putf(out, ",\"shrinking_steps\":%zu", found->steps);
    xo_put(out, "}\n");
}

static void put_text_success(xo_buffer *out, const xo_hunt_plan *plan, const xo_hunt *found)
{
    xo_input_list small = plan->trials.problem->from_the_smallest;
    xo_putf(out, "No failure in the smallest %zu of %zu inputs", found->smallest, small.count);
    xo_buffer last = {0};
    if (found->smallest > 0)
        small.write(small.context, found->smallest - 1, &last);
    size_t line = strcspn(xo_buffer_string(&last), "\n");
    if (line + 1 == last.length)
        xo_putf(out, ", up to %.*s", (int)line, last.data);
    if (found->large > 0)
        xo_putf(out, ", or in %zu at boundaries and at random", found->large);
    bool is_done = found->smallest == small.count ||
                   (plan->only_smallest > 0 && found->smallest == plan->only_smallest);
    xo_put(out, is_done ? ".\n" : ". The time is up; --seconds gives more.\n");
    out->failed = out->failed || last.failed;
    xo_buffer_destroy(&last);
}

bool xo_put_stress_report(xo_buffer *out, const xo_hunt_plan *plan, xo_hunt *found, bool json,
                          xo_report *fault)
{
    const xo_problem *problem = plan->trials.problem;
    xo_buffer answer = {0};
    bool solved = !found->failed || xo_solve_input(problem, &found->input, &answer, fault);
    if (solved && json)
        put_json_report(out, problem, found, xo_buffer_string(&answer));
    else if (solved && found->failed)
        put_text_failure(out, found, answer.data);
    else if (solved)
        put_text_success(out, plan, found);
    xo_buffer_destroy(&answer);
    return solved;
}
