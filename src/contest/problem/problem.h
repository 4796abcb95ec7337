/* All that judge, package, grade and stress know about a problem. */
#ifndef XO_PROBLEM_H
#define XO_PROBLEM_H

#include "board.h"
#include "buffer.h"
#include "input.h"
#include "judging.h"
#include "stressing.h"

enum { XO_MAX_SUBTASKS = 4 };

typedef struct {
    const char *condition; /* UTF-8 */
    int points;
} xo_subtask;

/* Numbered inputs. `write` marks the buffer as failed if memory runs out. */
typedef struct {
    size_t count;
    void (*write)(const void *context, size_t index, xo_buffer *input);
    const void *context;
} xo_input_list;

typedef struct {
    const char *verdict; /* Kattis's name for its folder */
    const char *name, *source;
} xo_solution;

typedef struct {
    const char *language, *title, *neutral_title, *statement;
    const char *conditions[XO_MAX_SUBTASKS];
} xo_translation;

/* What a setter chooses about the tests, beside the problem's `max_n` and `seed`. */
typedef struct {
    bool seeded;              /* 0 is a seed like any other */
    const xo_question *extra; /* each within the problem's range */
    size_t extra_count;
} xo_test_choices;

typedef struct xo_problem {
    const char *name, *short_name, *title;
    char uuid[sizeof "01234567-0123-0123-0123-0123456789ab"];
    const char *author;   /* NULL if unknown */
    const char *source;   /* the original's contest */
    const char *licence;  /* as problem.yaml names it, or NULL if unknown */
    const char *language; /* of the title, the statement and the subtasks, such as "en" */
    double seconds;
    int mebibytes;
    int max_n;         /* the largest N, or 0 if the problem has no N */
    uint64_t seed;     /* of the secret tests, or 0 if none was given */
    int subtask_count; /* 1 means pass-fail */
    xo_subtask subtasks[XO_MAX_SUBTASKS];
    /* The conditions of the subtasks that a pass-fail problem gets if it is given points. */
    const char *optional_subtasks[XO_MAX_SUBTASKS];

    /* For a contest that keeps the original secret. */
    bool hides_source;
    const char *neutral_short_name, *neutral_title;
    const char *secret_word; /* of the usual title, in lower case. The packaged C files use it */

    xo_judge judge;
    /* Checks an input as the validator does, but in any spelling. Appends it in the right one, and
     * gives the subtask that it fits, from 1. */
    bool (*read_test)(const struct xo_problem *problem, xo_input *input, xo_buffer *spelt,
                      int *subtask, xo_report *report);
    /* May be NULL. Draws a wrong output to a valid input as text, with its fault marked. Draws
     * nothing if the output has no board. */
    void (*draw_answer)(xo_source input, xo_source output, xo_buffer *picture);
    /* Writes an answer that the verifier has checked. */
    bool (*solve)(xo_source input, xo_buffer *answer, xo_report *report);
    /* Writes verified certificates for an output that the judge has accepted. */
    bool (*certify)(xo_source input, xo_source output, xo_buffer *json, xo_report *report);

    xo_input_list tests; /* the samples, and then each subtask's, in order */
    int (*subtask_of)(const void *context, size_t test); /* with the context of `tests` */
    xo_input_list from_the_smallest;                     /* for stress */

    const char *statement, *checker_source, *validator_source;
    const xo_solution *solutions; /* ends in one with no name */
    const xo_stressing *stressing;
    const xo_translation *translations; /* ends in one with no language */

    /* For a copy of a problem, which must then stay where it is: makes the rest of it follow its
     * `max_n`, `seed` and `subtask_count`. False if memory runs out. Either way, pass `owned` to
     * `release`. */
    bool (*tailor)(struct xo_problem *copy, xo_test_choices choices);
    void (*release)(void *owned);
    void *owned;
} xo_problem;

/* Puts a copy of a problem into a language. False if it has no statement in that one. */
bool xo_translate(xo_problem *copy, const char *language);

/* From 1, or 0 for a sample. */
int xo_subtask_of_test(const xo_problem *problem, size_t test);

/* The tests of a subtask, or of the samples for 0: from `first` to before `end`. */
typedef struct {
    size_t first, end;
    int points;
} xo_test_group;
xo_test_group xo_group_of(const xo_problem *problem, int subtask);
int xo_total_points(const xo_problem *problem);

/* Appends the checked answer to an input. */
bool xo_solve_input(const xo_problem *problem, const xo_buffer *input, xo_buffer *answer,
                    xo_report *report);

/* Appends an input of a list and, unless `answer` is NULL, its checked answer. */
bool xo_make_test(const xo_problem *problem, xo_input_list list, size_t index, xo_buffer *input,
                  xo_buffer *answer, xo_report *report);

#endif
