#include <string.h>

#include "closed_streams.h"
#include "command.h"
#include "contest_options.h"
#include "folder_walk.h"
#include "input.h"
#include "options.h"
#include "paths.h"
#include "problem.h"
#include "protocols.h"
#include "streams.h"
#include "unicode.h"

/* A source whose bytes are kept as they are read, since it may be a pipe. */
typedef struct {
    xo_source source;
    xo_buffer bytes;
} recording;

static long read_and_record(void *context, char *into, size_t room)
{
    recording *copy = context;
    long size = copy->source.read(copy->source.context, into, room);
    if (size > 0)
        xo_put_bytes(&copy->bytes, into, (size_t)size);
    return size;
}

static xo_source record(recording *copy, xo_source source)
{
    *copy = (recording){.source = source};
    return source.read ? (xo_source){read_and_record, copy} : source;
}

static void save_certificates(const xo_problem *problem, const xo_buffer *input,
                              const xo_buffer *answer, const char *path, xo_report *ruling)
{
    xo_span asked = {input->data, input->length}, answered = {answer->data, answer->length};
    xo_buffer json = {0};
    xo_report report;
    bool certified =
        input->failed || answer->failed
            ? xo_out_of_memory(&report)
            : problem->certify(xo_span_source(&asked), xo_span_source(&answered), &json, &report);
    if (!certified) {
        *ruling = report;
        xo_blame_setter(ruling, "the certificate");
    } else if (save_output(path, &json) != STATUS_HELD) {
        xo_say(ruling, XO_FAILED, "cannot write the certificate");
    }
    xo_buffer_destroy(&json);
}

static void judge_and_certify(const xo_problem *problem, xo_judge_files files, const char *path,
                              xo_report *ruling)
{
    recording input, answer;
    files.input = record(&input, files.input);
    files.output = record(&answer, files.output);
    xo_run_judge(problem->judge, files, ruling);
    if (ruling->verdict == XO_VERIFIED)
        save_certificates(problem, &input.bytes, &answer.bytes, path, ruling);
    xo_buffer_destroy(&input.bytes);
    xo_buffer_destroy(&answer.bytes);
}

/* The setter's files may be UTF-16, and the contestant's may not. */
static void judge(const xo_problem *problem, xo_judge_files files, const char *certificate_path,
                  xo_report *ruling)
{
    xo_unicode input = {0}, jury = {0};
    files.input = xo_unicode_init(&input, files.input);
    if (files.jury.read)
        files.jury = xo_unicode_init(&jury, files.jury);
    if (certificate_path)
        judge_and_certify(problem, files, certificate_path, ruling);
    else
        xo_run_judge(problem->judge, files, ruling);
    xo_unicode_destroy(&input);
    xo_unicode_destroy(&jury);
}

/* Kattis names a folder, in which the report has a fixed name. */
static void guard_report(const char *path)
{
    char inside[FILENAME_MAX];
    snprintf(inside, sizeof inside, "%s/judgemessage.txt", path);
    xo_guard_output(xo_is_folder(path) ? inside : path, "the report", XO_HOLDS_NO_INPUT);
}

/* A checker opens and writes its files itself, with the C library alone, so we put them to the
 * guard here. */
static bool spares_inputs(const xo_protocol *protocol, char **arguments, const char *certificate)
{
    xo_call call = {0};
    if (!protocol->parse(&call, arguments))
        return true; /* and nothing is written */
    if (call.report)
        guard_report(call.report);
    if (certificate)
        xo_guard_output(certificate, "--certificate", XO_HOLDS_NO_INPUT);
    const char *inputs[] = {call.input, call.output ? call.output : "-", call.jury};
    xo_report fault;
    for (size_t i = 0; i < XO_COUNT(inputs); i++) {
        if (inputs[i] && !xo_guard_input(inputs[i], &fault)) {
            fail_with(inputs[i], &fault);
            return false;
        }
    }
    return true;
}

/* Asked once the certificate exists, since the two paths may be spelt differently. */
static bool is_also_report(const char *path, const xo_call *call)
{
    struct stat certificate, report;
    return path && call->report && stat(path, &certificate) == 0 && S_ISREG(certificate.st_mode) &&
           stat(call->report, &report) == 0 && xo_is_same_file(&certificate, &report);
}

static int rule(const xo_problem *problem, const xo_protocol *protocol, char **arguments,
                const char *path)
{
    xo_call call;
    xo_judge_files files;
    xo_report ruling;
    if (xo_open_call(protocol, arguments, &call, &files, &ruling))
        judge(problem, files, path, &ruling);
    if (ruling.verdict == XO_VERIFIED && is_also_report(path, &call))
        xo_say(&ruling, XO_FAILED, "the report would replace --certificate: name another file");
    if (fflush(stdout) != 0)
        xo_say(&ruling, XO_FAILED, "cannot write the certificate to standard output");
    int status = xo_announce(protocol, &call, &ruling);
    clearerr(stdout); /* a failed write is already in the status, in the protocol's terms */
    return status;
}

static int run_judge(int count, char **arguments)
{
    contest own = {0};
    int chosen = 0, status = 0;
    const char *path = NULL;
    const option options[] = {JUDGING_OPTIONS(own),
                              {"--protocol", .choice = &chosen, .name_of = xo_protocol_name},
                              {"--certificate", .text = &path},
                              {0}};
    /* The usual status for bad usage would blame the contestant. */
    bool parsed = options_parse(options, OPERANDS_INCLUDE_FLAGS, &count, arguments, &status);
    const xo_protocol *protocol = xo_protocol_at(chosen);
    int judge_error = protocol ? protocol->status[XO_FAILED] : XO_CHECKER_FAILED;
    if (!parsed || !protocol)
        return status == STATUS_HELD ? status : judge_error;
    if (path && strcmp(path, "-") == 0 && protocol->uses_standard_output) {
        fail_usage("--certificate needs a file, since %s reads standard output", protocol->name);
        return judge_error;
    }
    for (int i = 0; i < count; i++) {
        if (xo_names_closed_stream(arguments[i])) {
            fail("%s is closed", arguments[i]);
            return judge_error;
        }
    }
    status = spares_inputs(protocol, arguments, path) && contest_open(&own)
                 ? rule(&own.problem, protocol, arguments, path)
                 : judge_error;
    contest_close(&own);
    return status;
}

const command judge_command = {
    "judge", "check a contestant's output, as a judge's checker", "[OPTIONS] ARGUMENTS...",
    "Checks a contestant's output, audits the input and the jury's answer, and reports as the\n"
    "judge expects.\n"
    "\n"
    "  --certificate FILE   if the output is accepted, write its full certificate\n"
    "  --protocol NAME      the arguments, and the status for right, wrong and a judge error:\n"
    "    testlib (default)  INPUT OUTPUT [ANSWER [REPORT [-appes]]]  0, 1 (WA) or 2 (PE), 3\n"
    "    kattis             INPUT ANSWER FEEDBACK_DIR < OUTPUT       42, 43, 3\n"
    "    cms                INPUT ANSWER OUTPUT                      prints 1.0 or 0.0; 3\n"
    "    dmoj               INPUT OUTPUT ANSWER                      0, 1, 3\n"
    "    petlja             OUTPUT ANSWER INPUT                      0, 255, 255\n"
    "\n" JUDGING_HELP "\n"
    "Example:\n"
    "  echo 5 4 16 > in; ./solution < in > out; xocert judge in out\n",
    run_judge};
