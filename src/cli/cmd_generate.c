#include <unistd.h>

#include "answer_text.h"
#include "certify.h"
#include "command.h"
#include "input_file.h"
#include "options.h"
#include "output.h"
#include "own_input.h"
#include "question_text.h"
#include "json/json_write.h"

enum { AS_JSON, AS_TEXT };

typedef struct {
    int format;
    const uint64_t *seed;
    output out;
    xo_buffer text;
} generation;

static int answer(generation *job, xo_question question)
{
    xo_certificate certificate;
    xo_report report;
    bool certified = xo_certify(question, job->seed, &certificate, &report);
    if (certified && job->format == AS_JSON)
        xo_put_certificate(&job->text, &certificate);
    else if (certified)
        xo_put_answer(&job->text, &certificate.claim);
    xo_certificate_destroy(&certificate);
    if (certified)
        return output_write(&job->out, &job->text);
    return fail_with(report.verdict == XO_REJECTED ? "the verifier refused our own answer" : NULL,
                     &report);
}

/* Stops at a bad line: skipping it would put every later answer beside the wrong question. */
static int answer_lines(generation *job)
{
    xo_report report;
    input_file lines;
    input_file_open(&lines, "-", &report);
    int status = STATUS_HELD;
    size_t answered = 0;
    for (xo_question question; status == STATUS_HELD && xo_input_skip_gap(&lines.input) != XO_END;
         answered++)
        status = question_from_line(&lines.input, &question, &report) ? answer(job, question)
                                                                      : fail_with("-", &report);
    if (status == STATUS_HELD && !xo_input_intact(&lines.input, &report))
        status = fail_with("-", &report);
    else if (answered == 0)
        status = fail_usage("standard input has no 'N K T' line");
    status = input_file_finish(&lines, "-", status);
    input_file_close(&lines);
    return status;
}

static int run_generate(int count, char **arguments)
{
    static const char *const formats[] = {"json", "text", NULL};
    generation job = {.format = AS_JSON};
    const char *path = NULL, *seed_text = NULL;
    int status = 0;
    const option options[] = {{"--format", .choice = &job.format, .choices = formats},
                              {"--seed", .text = &seed_text},
                              {"-o", "--output", .text = &path},
                              {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    bool from_lines = count == 0 || (count == 1 && arguments[0][0] == '-' && !arguments[0][1]);
    if (!from_lines && count != QUESTION_WORDS)
        return fail_usage("expected the three values N K T, found %d", count);
    xo_question question = {0};
    xo_report report;
    if (!from_lines && !question_from_words(arguments, &question, &report))
        return fail_usage("%s", report.message);

    uint64_t seed = 0;
    if (seed_text && !parse_seed(seed_text, &seed, &report))
        return fail_usage("%s", report.message);
    job.seed = seed_text ? &seed : NULL;

    /* A certificate repeats its question, and so may replace it. */
    bool replacing = from_lines && is_own_input(path, STDIN_FILENO);
    if (replacing && job.format != AS_JSON)
        return refuse_own_input(path, "answers as text don't hold their questions");
    status = output_open(&job.out, path);
    if (status == STATUS_HELD && replacing)
        status = require_replaceable(&job.out, STDIN_FILENO);
    if (status == STATUS_HELD)
        status = from_lines ? answer_lines(&job) : answer(&job, question);
    xo_buffer_destroy(&job.text);
    return output_close(&job.out, status);
}

const command generate_command = {
    "generate", "make a certified game, or a proof that there is none", "[N K T] [OPTIONS]",
    "Finds a game on an NxN board, with K in a row, that is won on exactly move T, or proves\n"
    "that there is none. The verifier checks each answer before it is printed. N may be\n"
    "ROWSxCOLS. With no N K T, answers each 'N K T' line of standard input.\n"
    "\n"
    "  --format json|text  a certificate (default), or the contest's answer\n"
    "  --seed S            a varied game, the same everywhere for each S from 0 to 2^64 - 1\n"
    "  -o FILE             write to FILE, whole or not at all\n"
    "\n"
    "Example:\n"
    "  xocert generate 5 4 16 | xocert verify\n",
    run_generate};
