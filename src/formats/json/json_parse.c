#include "json_parse.h"

#include <pthread.h>

#include "buffer.h"
#include "json_decode.h"

/* cJSON writes a global on every parse. */
cJSON *xo_parse_tree(const char *text, size_t length)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    cJSON *root = cJSON_ParseWithLength(text, length);
    pthread_mutex_unlock(&lock);
    return root;
}

static bool parse_whole(xo_input *input, size_t length, xo_certificate *certificate,
                        xo_report *report)
{
    cJSON *root = xo_parse_tree(input->at, length);
    if (!root)
        return xo_out_of_memory(report);
    xo_walk walk = {.report = report, .lists = &(xo_json_lists){0}};
    bool decoded = xo_decode_certificate(&walk, root, certificate);
    if (!decoded && walk.culprit)
        xo_input_blame(input, xo_json_locate(input, xo_walk_culprit_number(&walk, root)), report);
    cJSON_Delete(root);
    return decoded;
}

static bool parse_around(const char *text, size_t length, xo_json_lists *lists,
                         xo_certificate *certificate, xo_report *report)
{
    xo_buffer rest = {0};
    size_t at = 0;
    for (size_t i = 0; i < lists->taken_count; at = lists->taken[i++].end)
        xo_put_bytes(&rest, text + at, lists->taken[i].start - at);
    xo_put_bytes(&rest, text + at, length - at);
    cJSON *root = rest.failed ? NULL : xo_parse_tree(rest.data, rest.length);
    xo_buffer_destroy(&rest);
    bool decoded = root ? xo_decode_certificate(&(xo_walk){.report = report, .lists = lists}, root,
                                                certificate)
                        : xo_out_of_memory(report);
    cJSON_Delete(root);
    return decoded;
}

bool xo_parse_certificate(xo_input *input, size_t length, xo_json_lists *lists,
                          xo_certificate *certificate, xo_report *report)
{
    if (lists->out_of_memory)
        return xo_out_of_memory(report);
    if (lists->taken_count > 0) {
        if (parse_around(input->at, length, lists, certificate, report))
            return true;
        if (report->verdict == XO_FAILED)
            return false;
        /* A fault's words and place are those of the whole text. */
        xo_certificate_destroy(certificate);
    }
    return parse_whole(input, length, certificate, report);
}
