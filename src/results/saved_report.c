#include "saved_report.h"

#include <string.h>

#include "sha256.h"
#include "token.h"
#include "json/json_parse.h"
#include "json/json_walk.h"

typedef struct {
    xo_input *input;
    bool (*take)(void *context, const xo_saved_result *result);
    void *context;
    xo_report *fault;
} report_reader;

static const char *saved_verdict_name(int choice)
{
    if (choice < XO_MALFORMED)
        return xo_verdict_name((xo_verdict)(choice + XO_VERIFIED));
    return choice == XO_MALFORMED ? XO_MISSING : NULL;
}

static const char *saved_code_name(int code)
{
    return xo_code_verdict((xo_code)code) == XO_FAILED ? NULL : xo_code_name((xo_code)code);
}

/* jq writes null for a field that a row doesn't have. */
static const cJSON *member(const cJSON *row, const char *key)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(row, key);
    return cJSON_IsNull(item) ? NULL : item;
}

static bool decode_name(xo_walk *walk, const cJSON *item, xo_namer name_of, const char **name)
{
    int choice = cJSON_IsString(item) ? xo_choice_named(name_of, item->valuestring) : -1;
    *name = choice < 0 ? "" : name_of(choice);
    return !item || choice >= 0 ||
           xo_walk_refuse(walk, XO_BAD_VALUE, item, NULL, "one that xocert reports");
}

/* Leaves `text` as it is if there is no item. */
static bool decode_text(xo_walk *walk, const cJSON *item, const char **text)
{
    if (cJSON_IsString(item))
        *text = item->valuestring;
    return !item || cJSON_IsString(item) ||
           xo_walk_refuse(walk, XO_WRONG_TYPE, item, NULL, "a string");
}

static bool decode_digest(xo_walk *walk, const cJSON *item, const char **digest)
{
    *digest = cJSON_GetStringValue(item);
    return !item ||
           (*digest && strspn(*digest, "0123456789abcdef") == XO_DIGEST_LENGTH &&
            !(*digest)[XO_DIGEST_LENGTH]) ||
           xo_walk_refuse(walk, XO_BAD_VALUE, item, NULL, "64 hexadecimal digits, in lower case");
}

/* Release 1.0.0 read a record's result, and reported neither that nor any of these. */
static bool is_from_later_release(const cJSON *row)
{
    static const char *const keys[] = {"black", "white",           "event", "gravity",
                                       "foul",  "forbidden_block", "digest"};
    for (size_t i = 0; i < XO_COUNT(keys); i++)
        if (member(row, keys[i]))
            return true;
    return false;
}

/* In every release, a game's row without gravity or a foul means that the game has none: 1.0.0 knew
 * neither. But a row that a user has cut down to a few fields tells nothing by what it lacks. */
static bool decode_details(xo_walk *walk, const cJSON *row, const char **details)
{
    if (member(row, "k") && member(row, "rule")) {
        details[XO_DETAIL_GRAVITY] = details[XO_DETAIL_FOUL] = "";
        details[XO_DETAIL_RECORDED] = is_from_later_release(row) ? "" : NULL;
    }
    const cJSON *gravity = member(row, "gravity");
    if (gravity && !cJSON_IsBool(gravity))
        return xo_walk_refuse(walk, XO_WRONG_TYPE, gravity, NULL, "true or false");
    if (gravity)
        details[XO_DETAIL_GRAVITY] = cJSON_IsTrue(gravity) ? "on" : "";
    return decode_text(walk, member(row, "foul"), &details[XO_DETAIL_FOUL]) &&
           decode_text(walk, member(row, "recorded"), &details[XO_DETAIL_RECORDED]) &&
           decode_digest(walk, member(row, "digest"), &details[XO_DETAIL_DIGEST]);
}

static bool decode_count(xo_walk *walk, const cJSON *item, long *count)
{
    int value = 0;
    bool read = !item || xo_walk_integer(walk, item, NULL, 0, INT32_MAX, &value);
    *count = value;
    return read;
}

static bool decode_outcome(xo_walk *walk, const cJSON *row, xo_outcome *outcome)
{
    int verdict = 0;
    if (!xo_walk_choice(walk, member(row, "verdict"), saved_verdict_name, &verdict))
        return false;
    outcome->verdict = verdict < XO_MALFORMED ? (xo_verdict)(verdict + XO_VERIFIED) : XO_FAILED;
    const cJSON *move = member(row, outcome->verdict == XO_VERIFIED ? "t" : "move");
    return decode_count(walk, move, &outcome->move) &&
           decode_count(walk, member(row, "k"), &outcome->k) &&
           decode_name(walk, member(row, "code"), saved_code_name, &outcome->code) &&
           decode_name(walk, member(row, "kind"), xo_kind_name, &outcome->kind) &&
           decode_name(walk, member(row, "result"), xo_result_name, &outcome->result) &&
           decode_details(walk, row, outcome->details);
}

/* Other keys are let be, since later releases may add fields. */
static bool decode_row(xo_walk *walk, const cJSON *row, xo_saved_result *result)
{
    static const char *const needed[] = {"source", "index", "verdict"};
    if (!xo_walk_unique_keys(walk, row))
        return false;
    for (size_t i = 0; i < XO_COUNT(needed); i++)
        if (!member(row, needed[i]))
            return xo_walk_missing(walk, row, "a result of 'verify --report json'", needed[i]);
    int index = 0;
    if (!decode_text(walk, member(row, "source"), &result->source) ||
        !xo_walk_integer(walk, member(row, "index"), NULL, 1, INT32_MAX, &index))
        return false;
    result->index = (size_t)index;
    return decode_outcome(walk, row, &result->outcome);
}

static bool expected(const report_reader *self, const char *what)
{
    xo_fault(self->fault, XO_SYNTAX, "expected %s, found %s", what,
             xo_found_at(self->input, 0).text);
    return xo_input_blame(self->input, 0, self->fault);
}

static bool read_row(const report_reader *self)
{
    xo_input *input = self->input;
    if (xo_input_skip_space(input) != '{')
        return expected(self, "'{' to start a result of 'verify --report json'");
    xo_scan scan = xo_json_scan(input, false, NULL, self->fault);
    if (scan.outcome != XO_SCAN_CLEAN)
        return xo_input_blame(input, scan.fault, self->fault);
    cJSON *row = xo_parse_tree(input->at, scan.length);
    if (!row)
        return xo_out_of_memory(self->fault);
    xo_walk walk = {.report = self->fault};
    xo_saved_result result = {.line = xo_input_place(input).line};
    bool read = decode_row(&walk, row, &result);
    if (walk.culprit)
        xo_input_blame(input, xo_json_locate(input, xo_walk_culprit_number(&walk, row)),
                       self->fault);
    if (read && result.outcome.verdict != XO_FAILED && !self->take(self->context, &result))
        read = xo_out_of_memory(self->fault);
    cJSON_Delete(row);
    xo_input_consume(input, scan.length);
    return read;
}

/* As `jq --slurp` makes. */
static bool read_array(const report_reader *self)
{
    xo_input_consume(self->input, 1);
    for (int next = xo_input_skip_space(self->input); next != ']';) {
        if (!read_row(self))
            return false;
        next = xo_input_skip_space(self->input);
        if (next != ',' && next != ']')
            return expected(self, "',' or ']' after a result");
        xo_input_consume(self->input, next == ',');
    }
    xo_input_consume(self->input, 1);
    return true;
}

/* `2>&1` mixes the summary and the warnings into a report. An error is not passed over, since the
 * report then lacks something. */
static bool skip_remark(xo_input *input)
{
    enum { MOST_DIGITS = 20 };
    size_t digits = 0;
    while (digits < MOST_DIGITS && xo_is_digit(xo_input_peek(input, digits)))
        digits++;
    bool is_summary = digits > 0 && xo_input_has(input, digits, " certificate");
    if (!is_summary && !xo_input_has(input, 0, "xocert: warning: "))
        return false;
    for (int c; (c = xo_input_peek(input, 0)) != XO_END && c != '\n' && c != '\r' &&
                !(is_summary && c == '{');)
        xo_input_consume(input, 1);
    return true;
}

bool xo_read_saved_report(xo_input *input, bool (*take)(void *context, const xo_saved_result *),
                          void *context, xo_report *fault)
{
    const report_reader self = {input, take, context, fault};
    for (int c; (c = xo_input_skip_gap(input)) != XO_END;)
        if (!skip_remark(input) && !(c == '[' ? read_array(&self) : read_row(&self)))
            return false;
    return xo_input_intact(input, fault);
}
