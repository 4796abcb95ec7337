#include "answer_text.h"
#include "certify.h"
#include "command.h"
#include "options.h"
#include "question_text.h"
#include "streams.h"
#include "json/json_write.h"

enum { AS_JSON, AS_TEXT };

typedef struct {
    int format;
    xo_game_options options;
    bool is_seeded;
    uint64_t first_seed;
    int count; /* of seeds, or 1 */
    xo_output out;
    xo_buffer text;
} generation;

static int answer_once(generation *job, xo_question question, const uint64_t *seed)
{
    xo_certificate certificate;
    xo_report report;
    bool certified = xo_certify_as(question, job->options, seed, &certificate, &report);
    if (certified && job->format == AS_JSON)
        xo_put_certificate(&job->text, &certificate);
    else if (certified)
        xo_put_answer(&job->text, &certificate.claim);
    xo_certificate_destroy(&certificate);
    if (certified)
        return write_output(&job->out, &job->text);
    return fail_with(report.verdict == XO_REJECTED ? "the verifier refused our own answer" : NULL,
                     &report);
}

static int answer(generation *job, xo_question question)
{
    int status = STATUS_HELD;
    for (int i = 0; i < job->count && status == STATUS_HELD; i++) {
        uint64_t seed = job->first_seed + (uint64_t)i;
        status = answer_once(job, question, job->is_seeded ? &seed : NULL);
    }
    return status;
}

/* Stops at a bad line: skipping it would put every later answer beside the wrong question. */
static int answer_lines(generation *job)
{
    xo_report report;
    xo_input_file lines;
    if (!xo_input_file_open(&lines, "-", &report))
        return fail_with("-", &report);
    int status = STATUS_HELD;
    size_t answered = 0;
    for (xo_question question; status == STATUS_HELD && xo_input_skip_gap(&lines.input) != XO_END;
         answered++)
        status = xo_question_from_line(&lines.input, &question, &report) ? answer(job, question)
                                                                         : fail_with("-", &report);
    if (status == STATUS_HELD && !xo_input_intact(&lines.input, &report))
        status = fail_with("-", &report);
    else if (answered == 0)
        status = fail_usage("standard input has no 'N K T' line");
    status = finish_input(&lines, "-", status);
    xo_input_file_close(&lines);
    return status;
}

static int choose_seeds(generation *job, const char *seed_text)
{
    xo_report report;
    if (seed_text && !xo_parse_seed(seed_text, &job->first_seed, &report))
        return fail_usage("%s", report.message);
    job->is_seeded = seed_text || job->count > 0;
    job->count = job->count > 0 ? job->count : 1;
    if (UINT64_MAX - job->first_seed < (uint64_t)job->count - 1)
        return fail_usage("--count %d from seed %s runs past the last seed, 2^64 - 1", job->count,
                          seed_text);
    return STATUS_HELD;
}

/* A draw fills the board, so its T may be left out. */
static int read_question(const generation *job, int count, char **arguments, xo_question *question)
{
    xo_report report;
    bool t_is_implied = job->options.draw && count == XO_QUESTION_WORDS - 1;
    if (count != XO_QUESTION_WORDS && !t_is_implied)
        return fail_usage("expected the three values N K T, found %d", count);
    if (!xo_question_from_words(arguments, count, question, &report))
        return fail_usage("%s", report.message);
    if (t_is_implied)
        question->t = question->rows * question->cols;
    return STATUS_HELD;
}

static int run_generate(int count, char **arguments)
{
    static const char *const formats[] = {"json", "text", NULL}, *const results[] = {"win", "draw",
                                                                                     NULL};
    generation job = {.format = AS_JSON};
    const char *path = NULL, *seed_text = NULL;
    int status = 0, rule = XO_FREESTYLE, draw = 0;
    const option options[] = {{"--format", .choice = &job.format, .choices = formats},
                              {"--result", .choice = &draw, .choices = results},
                              {"--rule", .choice = &rule, .name_of = xo_rule_name},
                              {"--gravity", .flag = &job.options.gravity},
                              {"--careful", .flag = &job.options.careful},
                              {"--seed", .text = &seed_text},
                              {"--count", .number = &job.count, .least = 1, .most = XO_MAX_T},
                              {"-o", "--output", .text = &path},
                              {0}};
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    job.options.rule = (xo_rule_id)rule;
    job.options.draw = draw;
    bool from_lines = count == 0 || (count == 1 && arguments[0][0] == '-' && !arguments[0][1]);
    xo_question question = {0};
    status = from_lines ? STATUS_HELD : read_question(&job, count, arguments, &question);
    if (status == STATUS_HELD)
        status = choose_seeds(&job, seed_text);
    if (status != STATUS_HELD)
        return status;

    /* A certificate repeats its question, and so may replace it. */
    status =
        open_output(&job.out, path,
                    job.format == AS_JSON ? NULL : "answers as text don't hold their questions");
    if (status == STATUS_HELD)
        status = from_lines ? answer_lines(&job) : answer(&job, question);
    xo_buffer_destroy(&job.text);
    return close_output(&job.out, status);
}

const command generate_command = {
    "generate", "make a certified game, or a proof that there is none", "[N K T] [OPTIONS]",
    "Finds a game on an NxN board, with K in a row, that is won on exactly move T, or proves\n"
    "that there is none. The verifier checks each answer before it is printed. N may be\n"
    "ROWSxCOLS. With no N K T, answers each 'N K T' line of standard input.\n"
    "\n"
    "  --format json|text  a certificate (default), or the contest's answer\n"
    "  --result win|draw   a draw fills the board, so T may be left out\n"
    "  --seed S            a varied game, the same everywhere for each S from 0 to 2^64 - 1\n"
    "  --count C           the games of C seeds in a row, from S or from 0\n"
    "  -o FILE             write to FILE, whole or not at all\n"
    "\n"
    "These use a bounded search. If it finds nothing, that proves nothing, and the status is 2.\n"
    "  --rule RULE         freestyle (default), exact, renju, caro or exact-caro\n"
    "  --gravity           stones drop, as in Connect Four\n"
    "  --careful           nobody passes up a win in one, or leaves one unblocked\n"
    "\n"
    "Examples:\n"
    "  xocert generate 5 4 16 | xocert verify\n"
    "  xocert generate 15 5 41 --careful --seed 7 | xocert show\n",
    run_generate};
