#include <string.h>

#include "certify.h"
#include "command.h"
#include "options.h"
#include "output.h"
#include "problem.h"
#include "protocol.h"
#include "verifier.h"
#include "json/json_write.h"

typedef struct {
    xo_buffer json;
    xo_report trouble;
    bool failed;
} kept_certificates;

/* The checker knows a rule for "nemoguce", and the generator supplies its proof. */
static void keep_certificate(void *context, const xo_certificate *answer)
{
    kept_certificates *kept = context;
    if (kept->failed)
        return;
    xo_certificate refutation = {0};
    xo_question question = {answer->rows, answer->cols, answer->k, answer->t};
    bool is_refutation = answer->kind == XO_REFUTATION;
    kept->failed = is_refutation ? !xo_certify(question, NULL, &refutation, &kept->trouble)
                                 : !xo_verify(answer, &kept->trouble);
    if (!kept->failed)
        kept->failed = !xo_put_readable_certificate(
            &kept->json, is_refutation ? &refutation : answer, &kept->trouble);
    xo_certificate_destroy(&refutation);
}

static void save_certificates(const char *path, kept_certificates *kept, xo_report *ruling)
{
    if (kept->failed) {
        *ruling = kept->trouble;
        xo_blame_setter(ruling, "the certificate");
    } else if (output_save(path, &kept->json) != STATUS_HELD) {
        xo_fault(ruling, XO_UNREADABLE, "cannot write the certificate");
    }
}

static int run_judge(int count, char **arguments)
{
    int problem = 0, protocol = XO_TESTLIB, status = 0;
    const char *path = NULL;
    const option options[] = {{"--problem", .choice = &problem, .choices = xo_problem_names},
                              {"--protocol", .choice = &protocol, .choices = xo_protocol_names},
                              {"--certificate", .text = &path},
                              {0}};
    /* The usual status for bad usage would blame the contestant. */
    if (!options_parse(options, OPERANDS_INCLUDE_FLAGS, &count, arguments, &status))
        return status == STATUS_HELD ? status : XO_CHECKER_FAILED;
    if (path && strcmp(path, "-") == 0 && protocol != XO_TESTLIB && protocol != XO_KATTIS) {
        fail_usage("--certificate needs a file, since %s reads standard output",
                   xo_protocol_names[protocol]);
        return XO_CHECKER_FAILED;
    }
    kept_certificates kept = {0};
    xo_keeper keeper = {keep_certificate, &kept};
    xo_checker_call call = {.protocol = (xo_protocol)protocol};
    xo_report ruling;
    xo_judge_call(&call, arguments, xo_problems[problem]->judge, path ? &keeper : NULL, &ruling);
    if (path && ruling.verdict == XO_VERIFIED)
        save_certificates(path, &kept, &ruling);
    xo_buffer_destroy(&kept.json);
    status = xo_announce(&call, &ruling);
    clearerr(stdout); /* a failed write is already in the status, in the protocol's terms */
    return status;
}

const command judge_command = {
    "judge", "check a contestant's output, as a judge's checker", "[OPTIONS] ARGUMENTS...",
    "Checks a contestant's output, audits the input and the jury's answer, and reports as the\n"
    "judge expects.\n"
    "\n"
    "  --problem forgotten-game|pseudolosovia   (default: forgotten-game)\n"
    "  --certificate FILE   if the output is accepted, write its full certificate\n"
    "  --protocol NAME      the arguments, and the status for right, wrong and a judge error:\n"
    "    testlib (default)  INPUT OUTPUT [ANSWER [REPORT [-appes]]]  0, 1 (WA) or 2 (PE), 3\n"
    "    kattis             INPUT ANSWER FEEDBACK_DIR < OUTPUT       42, 43, 3\n"
    "    cms                INPUT ANSWER OUTPUT                      prints 1.0 or 0.0; 3\n"
    "    dmoj               INPUT OUTPUT ANSWER                      0, 1, 3\n"
    "    petlja             OUTPUT ANSWER INPUT                      0, 1, 3\n"
    "\n"
    "Example:\n"
    "  echo 5 4 16 > in; ./solution < in > out; xocert judge in out\n",
    run_judge};
