#include "protocol.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

const char *const xo_protocol_names[] = {"testlib", "kattis", "cms", "dmoj", "petlja", NULL};

/* The letters name the arguments in order: input, output, jury's answer, report. */
static const struct {
    const char *order, *usage;
    size_t required;
    int status[4]; /* for FAIL, AC, WA and PE: the order of xo_verdict */
} protocols[] = {
    {"iojr", "INPUT OUTPUT [ANSWER [REPORT [-appes]]]", 2, {XO_CHECKER_FAILED, 0, 1, 2}},
    {"ijr", "INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT", 3, {XO_CHECKER_FAILED, 42, 43, 43}},
    {"ijo", "INPUT ANSWER OUTPUT", 3, {XO_CHECKER_FAILED, 0, 0, 0}},
    {"ioj", "INPUT OUTPUT ANSWER", 3, {XO_CHECKER_FAILED, 0, 1, 1}},
    {"oji", "OUTPUT ANSWER INPUT", 3, {XO_CHECKER_FAILED, 0, 1, 1}}};

static const char **argument_slot(xo_checker_call *call, char letter)
{
    if (letter == 'i' || letter == 'o')
        return letter == 'i' ? &call->input : &call->output;
    return letter == 'j' ? &call->jury : &call->report;
}

static bool parse_call(xo_checker_call *call, char **arguments)
{
    const char *order = protocols[call->protocol].order;
    bool testlib = call->protocol == XO_TESTLIB;
    size_t taken = 0;
    for (; *arguments; arguments++) {
        const char *word = *arguments;
        if (testlib && (!strcmp(word, "--testset") || !strcmp(word, "--group"))) {
            if (!*++arguments)
                return false;
        } else if (order[taken]) {
            *argument_slot(call, order[taken++]) = word;
        } else if (testlib && !call->xml && (!strcmp(word, "-appes") || !strcmp(word, "-APPES"))) {
            call->xml = true;
        } else if (call->protocol != XO_KATTIS) { /* which passes on the package's flags */
            return false;
        }
    }
    return taken >= protocols[call->protocol].required;
}

static xo_judge_source open_source(const char *path)
{
    FILE *file = path ? fopen(path, "rb") : NULL;
    xo_judge_source source = {file ? xo_read_stream : NULL, file};
    if (file)
        setvbuf(file, NULL, _IONBF, 0); /* the input layer has its own buffer */
    return source;
}

static void close_source(xo_judge_source source)
{
    if (source.source && source.source != stdin)
        fclose((FILE *)source.source);
}

static void cannot_open(xo_report *ruling, const char *what, const char *path)
{
    const char *cause = strerror(errno);
    xo_fault(ruling, XO_UNREADABLE, "cannot open %s '%s': %s", what,
             xo_excerpt_of(path, strlen(path)).text, cause);
}

void xo_judge_call(xo_checker_call *call, char **arguments, xo_judge_function judge,
                   const xo_keeper *keeper, xo_report *ruling)
{
    if (!parse_call(call, arguments)) {
        call->report = NULL; /* it may be one of the other files */
        xo_fault(ruling, XO_UNREADABLE, "the %s protocol takes the arguments %s",
                 xo_protocol_names[call->protocol], protocols[call->protocol].usage);
        return;
    }
    xo_judge_source input = open_source(call->input);
    if (!input.read) {
        cannot_open(ruling, "the input", call->input);
        return;
    }
    xo_judge_source jury = open_source(call->jury), output = {xo_read_stream, stdin};
    if (call->jury && !jury.read && errno != ENOENT) {
        cannot_open(ruling, "the jury's answer", call->jury);
    } else {
        output = call->output ? open_source(call->output) : output;
        xo_judge_sources(judge, input, output, jury, keeper, ruling);
    }
    close_source(input);
    close_source(output);
    close_source(jury);
}

static void write_xml_report(FILE *file, xo_verdict verdict, const char *message)
{
    static const char *const outcomes[] = {"fail", "accepted", "wrong-answer",
                                           "presentation-error"};
    fprintf(file, "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
            outcomes[verdict]);
    for (; *message; message++) {
        if (strchr("<>&\"'", *message))
            fprintf(file, "&#%d;", *message);
        else
            fputc(*message, file);
    }
    fputs("</result>\n", file);
}

static bool write_report(const xo_checker_call *call, xo_verdict verdict, const char *message)
{
    char path[FILENAME_MAX];
    int length = snprintf(path, sizeof path, "%s%s", call->report,
                          call->protocol == XO_KATTIS ? "/judgemessage.txt" : "");
    FILE *file = length < (int)sizeof path ? fopen(path, "w") : NULL;
    if (!file)
        return false;
    if (call->xml)
        write_xml_report(file, verdict, message);
    else
        fprintf(file, "%s\n", message);
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

int xo_announce(const xo_checker_call *call, const xo_report *ruling)
{
    static const char *const prefixes[] = {"FAIL ", "ok ", "wrong answer ", "wrong output format "};
    xo_verdict verdict = ruling->verdict;
    char message[sizeof ruling->message + 32] = "";
    int length = ruling->line > 0 ? snprintf(message, 32, "line %ld: ", ruling->line) : 0;
    memcpy(message + length, ruling->message, strlen(ruling->message) + 1);

    bool told = !call->report || write_report(call, verdict, message);
    if (call->protocol == XO_CMS && verdict != XO_FAILED)
        told = puts(verdict == XO_VERIFIED ? "1.0" : "0.0") >= 0;
    if (call->protocol == XO_DMOJ)
        told = puts(message) >= 0;
    if (!told || fflush(stdout) != 0) {
        fprintf(stderr, "FAIL cannot write the ruling: %s\n", strerror(errno));
        return XO_CHECKER_FAILED;
    }
    if (call->protocol == XO_TESTLIB || verdict == XO_FAILED)
        fprintf(stderr, "%s%s\n", prefixes[verdict], message);
    else if (call->protocol == XO_CMS || call->protocol == XO_PETLJA)
        fprintf(stderr, "%s\n", message);
    return protocols[call->protocol].status[verdict];
}
