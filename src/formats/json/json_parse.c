#include "json_parse.h"

#include "buffer.h"
#include "json_decode.h"

static bool parse_whole(xo_input *input, size_t length, xo_certificate *certificate,
                        xo_report *report)
{
    cJSON *root = cJSON_ParseWithLength(input->at, length);
    if (!root)
        return xo_out_of_memory(report);
    xo_walk walk = {.report = report, .scanned = &(xo_scanned_cells){0}};
    bool decoded = xo_decode_certificate(&walk, root, certificate);
    if (!decoded && walk.culprit)
        xo_input_blame(input, xo_json_locate(input, xo_walk_culprit_number(&walk, root)), report);
    cJSON_Delete(root);
    return decoded;
}

static bool parse_around(const char *text, size_t length, xo_scanned_cells *list,
                         xo_certificate *certificate, xo_report *report)
{
    xo_buffer rest = {0};
    xo_put_bytes(&rest, text, list->start);
    xo_put_bytes(&rest, text + list->end, length - list->end);
    cJSON *root = rest.failed ? NULL : cJSON_ParseWithLength(rest.data, rest.length);
    xo_buffer_destroy(&rest);
    bool decoded = root ? xo_decode_certificate(&(xo_walk){.report = report, .scanned = list}, root,
                                                certificate)
                        : xo_out_of_memory(report);
    cJSON_Delete(root);
    return decoded;
}

bool xo_parse_certificate(xo_input *input, size_t length, xo_scanned_cells *list,
                          xo_certificate *certificate, xo_report *report)
{
    if (list->out_of_memory)
        return xo_out_of_memory(report);
    if (list->key) {
        if (parse_around(input->at, length, list, certificate, report))
            return true;
        if (report->verdict == XO_FAILED)
            return false;
        /* A fault's words and place are those of the whole text. */
        xo_certificate_destroy(certificate);
    }
    return parse_whole(input, length, certificate, report);
}
