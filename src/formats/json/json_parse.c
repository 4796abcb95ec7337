#include "json_parse.h"

#include <pthread.h>
#include <string.h>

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

static bool is_between_members(char c)
{
    return c == ',' || xo_is_space(c);
}

/* Adds to an open object whatever members lie in this stretch of text. */
static void put_members(xo_buffer *object, const char *from, const char *to)
{
    while (from < to && is_between_members(*from))
        from++;
    while (from < to && is_between_members(to[-1]))
        to--;
    if (from == to)
        return;
    if (object->length > strlen("{"))
        xo_put_char(object, ',');
    xo_put_bytes(object, from, (size_t)(to - from));
}

/* The object without the members that were taken. NULL if memory runs out. */
static cJSON *parse_rest(const char *text, size_t length, const xo_json_lists *lists)
{
    xo_buffer rest = {0};
    xo_put_char(&rest, '{');
    size_t at = strlen("{");
    for (size_t i = 0; i < lists->taken_count; at = lists->taken[i++].end)
        put_members(&rest, text + at, text + lists->taken[i].start);
    put_members(&rest, text + at, text + length - strlen("}"));
    xo_put_char(&rest, '}');
    cJSON *root = rest.failed ? NULL : xo_parse_tree(rest.data, rest.length);
    xo_buffer_destroy(&rest);
    return root;
}

/* The decoder gets every member, so it still finds a key that is repeated or unknown. Those that
 * were taken are nodes of ours, put ahead of cJSON's, and a list among them looks empty. */
static bool parse_around(const char *text, size_t length, xo_json_lists *lists,
                         xo_certificate *certificate, xo_report *report)
{
    cJSON *rest = parse_rest(text, length, lists);
    if (!rest)
        return xo_out_of_memory(report);
    cJSON root = *rest, nodes[XO_COUNT(lists->taken)];
    for (size_t i = 0; i < lists->taken_count; i++) {
        xo_taken_member *member = &lists->taken[i];
        nodes[i] = (cJSON){.next = root.child,
                           .type = member->is_list ? cJSON_Array : cJSON_Number,
                           .valueint = member->number,
                           .string = member->key};
        root.child = &nodes[i];
    }
    bool decoded =
        xo_decode_certificate(&(xo_walk){.report = report, .lists = lists}, &root, certificate);
    cJSON_Delete(rest);
    return decoded;
}

bool xo_parse_certificate(xo_input *input, size_t length, xo_json_lists *lists,
                          xo_certificate *certificate, xo_report *report)
{
    if (lists->out_of_memory)
        return xo_out_of_memory(report);
    if (xo_has_taken_a_list(lists)) {
        if (parse_around(input->at, length, lists, certificate, report))
            return true;
        if (report->verdict == XO_FAILED)
            return false;
        /* A fault's words and place are those of the whole text. */
        xo_certificate_destroy(certificate);
    }
    return parse_whole(input, length, certificate, report);
}
