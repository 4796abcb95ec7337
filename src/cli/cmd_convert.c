#include "claim_reader.h"
#include "command.h"
#include "options.h"
#include "psq/psq.h"
#include "sgf/sgf.h"
#include "transcribe.h"
#include "json/json_write.h"

typedef struct {
    int format;
    bool rule_was_lost, result_was_lost;
} conversion;

static bool put_converted(void *context, xo_buffer *out, const xo_certificate *certificate,
                          const xo_report *verdict, xo_report *fault)
{
    conversion *job = context;
    const char *format = job->format == XO_SGF ? "SGF" : "PSQ";
    if (verdict->verdict != XO_VERIFIED) {
        xo_fault(fault, XO_WRONG_RESULT, "rejected, and so not converted: %s", verdict->message);
        return false;
    }
    if (job->format == XO_JSON)
        return xo_put_readable_certificate(out, certificate, fault);
    if (certificate->kind != XO_GAME)
        return xo_fault(fault, XO_UNSUPPORTED,
                        "%s holds only games, and this certificate's kind is %s", format,
                        xo_kind_names[certificate->kind]);
    if (certificate->k != XO_RECORD_K)
        return xo_fault(fault, XO_UNSUPPORTED, "%s holds only five in a row, and K is %d", format,
                        certificate->k);
    if (job->format == XO_SGF)
        return xo_put_sgf(out, certificate, fault);
    job->rule_was_lost = certificate->rule == XO_EXACT;
    xo_result stated = xo_stated_result(xo_meta_find(certificate, "result"));
    job->result_was_lost = stated != XO_UNFINISHED && stated != certificate->result;
    xo_put_psq(out, certificate);
    return true;
}

static int run_convert(int count, char **arguments)
{
    conversion wanted = {.format = -1};
    transcription job = {
        .rule = XO_NO_RULE, .separator = "", .put = put_converted, .context = &wanted};
    const option options[] = {{"--to", .choice = &wanted.format, .choices = xo_format_names},
                              {"--index", .number = &job.index, .least = 1, .most = XO_MAX_COUNT},
                              {"--rule", .choice = &job.rule, .choices = xo_rule_names},
                              {"-o", "--output", .text = &job.output_path},
                              {0}};
    int status = 0;
    if (!options_parse(options, OPERANDS_ANYWHERE, &count, arguments, &status))
        return status;
    if (wanted.format < 0)
        return fail_usage("expected --to json, sgf or psq");
    job.holds_one = wanted.format == XO_PSQ ? "a PSQ file" : NULL;
    status = transcribe(&job, count, arguments);
    if (status == STATUS_HELD && wanted.rule_was_lost)
        fail("note: PSQ stores no rule, so read this game back with --rule exact");
    if (status == STATUS_HELD && wanted.result_was_lost)
        fail("note: PSQ has no place for a result that the board doesn't show, such as a "
             "resignation");
    return status;
}

const command convert_command = {
    "convert", "turn games into JSON, SGF or PSQ", "[FILE] --to json|sgf|psq [OPTIONS]",
    "Checks each game of a JSON, SGF or PSQ file, and writes it in another format. It stops at\n"
    "one that is rejected, or that the format can't hold. With no file, reads standard input.\n"
    "\n"
    "  --index I               only the file's game number I, from 1\n"
    "  --rule freestyle|exact  for a record, in place of its own\n"
    "  -o FILE                 write to FILE, whole or not at all\n"
    "\n"
    "Example:\n"
    "  xocert generate 15 5 41 --seed 1 | xocert convert --to sgf\n",
    run_convert};
