#include "json_paths.h"

#include <stdlib.h>
#include <string.h>

#include "json/json_parse.h"
#include "json/json_write.h"

static long read_a_little(void *span, char *into, size_t room)
{
    (void)room;
    return xo_span_source(span).read(span, into, 7);
}

static xo_buffer describe(xo_span text, bool takes_lists, size_t *taken)
{
    xo_input input;
    xo_input_init(&input, (xo_source){read_a_little, &text});
    xo_json_lists lists = {0};
    xo_certificate certificate;
    xo_certificate_init(&certificate);
    xo_report report = {.code = ""};
    xo_scan scan = xo_json_scan(&input, false, takes_lists ? &lists : NULL, &report);
    xo_buffer out = {0};
    xo_putf(&out, "outcome %d, length %zu, fault at %zu: ", (int)scan.outcome, scan.length,
            scan.fault);
    if (scan.outcome == XO_SCAN_CLEAN && *input.at == '{' &&
        xo_parse_certificate(&input, scan.length, &lists, &certificate, &report))
        xo_put_certificate(&out, &certificate);
    else
        xo_putf(&out, "%s at %ld:%ld: %s", report.code, report.line, report.column, report.message);
    *taken = (size_t)(lists.cells_key != NULL) + (lists.rows > 0);
    xo_certificate_destroy(&certificate);
    xo_json_lists_destroy(&lists);
    xo_input_destroy(&input);
    return out;
}

size_t compare_json_paths(xo_span text)
{
    size_t taken = 0;
    xo_buffer whole = describe(text, false, &taken), fast = describe(text, true, &taken);
    if (strcmp(xo_buffer_string(&whole), xo_buffer_string(&fast)) != 0) {
        fprintf(stderr, "%.*s\ncJSON alone: %s\nwith lists taken: %s\n", (int)text.length,
                text.bytes, whole.data, fast.data);
        abort();
    }
    xo_buffer_destroy(&whole);
    xo_buffer_destroy(&fast);
    return taken;
}
