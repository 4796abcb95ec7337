#include "problem.h"

const char *const xo_problem_names[] = {"forgotten-game", "pseudolosovia", NULL};
const xo_problem *const xo_problems[] = {&xo_forgotten_game, &xo_pseudolosovia};

bool xo_make_test(const xo_problem *problem, xo_input_list list, size_t index, xo_buffer *input,
                  xo_buffer *answer, xo_report *report)
{
    list.write(index, input);
    if (input->failed)
        return xo_out_of_memory(report);
    if (!answer)
        return true;
    xo_text_source source = {input->data, input->length};
    xo_input text;
    xo_input_init(&text, xo_read_text, &source);
    bool solved = problem->solve(&text, answer, report);
    xo_input_destroy(&text);
    return solved && (!answer->failed || xo_out_of_memory(report));
}
