#include "problem.h"

#include <string.h>

bool xo_translate(xo_problem *copy, const char *language)
{
    for (const xo_translation *other = copy->translations; other->language; other++) {
        if (strcmp(other->language, language) != 0)
            continue;
        copy->language = other->language;
        copy->title = other->title;
        copy->neutral_title = other->neutral_title;
        copy->statement = other->statement;
        for (int i = 0; copy->subtask_count > 1 && i < copy->subtask_count; i++)
            copy->subtasks[i].condition = other->conditions[i];
    }
    return strcmp(copy->language, language) == 0;
}

bool xo_make_test(const xo_problem *problem, xo_input_list list, size_t index, xo_buffer *input,
                  xo_buffer *answer, xo_report *report)
{
    list.write(list.context, index, input);
    if (input->failed)
        return xo_out_of_memory(report);
    return !answer || xo_solve_input(problem, input, answer, report);
}

bool xo_solve_input(const xo_problem *problem, const xo_buffer *input, xo_buffer *answer,
                    xo_report *report)
{
    xo_span source = {input->data, input->length};
    bool solved = problem->solve(xo_span_source(&source), answer, report);
    return solved && (!answer->failed || xo_out_of_memory(report));
}

int xo_subtask_of_test(const xo_problem *problem, size_t test)
{
    return problem->subtask_of(problem->tests.context, test);
}

int xo_total_points(const xo_problem *problem)
{
    int points = 0;
    for (int i = 0; i < problem->subtask_count; i++)
        points += problem->subtasks[i].points;
    return points;
}

xo_test_group xo_group_of(const xo_problem *problem, int subtask)
{
    xo_test_group group = {.points = subtask > 0 ? problem->subtasks[subtask - 1].points : 0};
    for (size_t i = 0; i < problem->tests.count; i++) {
        group.first += xo_subtask_of_test(problem, i) < subtask;
        group.end += xo_subtask_of_test(problem, i) <= subtask;
    }
    return group;
}
