#include "xocert/xocert.h"

#include "certify.h"
#include "claim_reader.h"
#include "unicode.h"
#include "json/json_write.h"

const char *xo_version(void)
{
    return XO_VERSION;
}

xo_verdict xo_verify_json(const char *text, size_t length, xo_report *report)
{
    xo_report unused;
    report = report ? report : &unused;
    xo_span source = {text, length};
    xo_unicode unicode;
    xo_input input;
    xo_input_init(&input, xo_unicode_init(&unicode, xo_span_source(&source)));
    xo_memory memory = {0};
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &input, &xo_json_format, (xo_record_options){.rule = XO_NO_RULE},
                         &memory);

    xo_fault(report, XO_NO_INPUT, "no certificate found");
    xo_checked next;
    for (bool holds = true; holds && xo_check_next(&reader, &next);
         holds = report->verdict == XO_VERIFIED) {
        *report = next.report;
        xo_certificate_destroy(&next.certificate);
    }
    xo_memory_destroy(&memory);
    xo_input_destroy(&input);
    xo_unicode_destroy(&unicode);
    return report->verdict;
}

char *xo_generate_json(int rows, int cols, int k, int t, xo_report *report)
{
    xo_report unused;
    report = report ? report : &unused;
    xo_buffer json;
    xo_buffer_init(&json);
    xo_certificate certificate;
    if (xo_certify((xo_question){rows, cols, k, t}, NULL, &certificate, report))
        xo_put_certificate(&json, &certificate);
    xo_certificate_destroy(&certificate);
    if (json.failed) {
        xo_buffer_destroy(&json);
        xo_out_of_memory(report);
    }
    return json.data;
}
