#include "json_scan.h"

#include <string.h>

#include "token.h"
#include "utf8.h"

/* The key that a value stands under, for messages. */
typedef struct {
    size_t start, length;
    bool in_list, in_meta;
} owner;

typedef struct {
    xo_input *input;
    xo_report *report;
    size_t at;
    xo_json_room room;
    size_t wanted_item; /* xo_json_locate stops here */
    bool in_array, seeks_format, names_our_format;
    xo_json_lists *lists;
    int digits_value; /* of the last number that had no flaw */
    xo_scan result;
} scanner;

static inline int peek_at(scanner *s, size_t offset)
{
    /* Past the limit the text seems to end, so that no loop reads without bound. */
    return offset <= XO_JSON_MAX_BYTES ? xo_input_peek(s->input, offset) : XO_END;
}

static inline int peek(scanner *s)
{
    return peek_at(s, s->at);
}

static inline int peek_past_space(scanner *s)
{
    int c;
    while (xo_is_space(c = peek(s)))
        s->at++;
    return c;
}

static bool stop(scanner *s)
{
    s->result.outcome = XO_SCAN_BROKEN;
    s->result.fault = s->at;
    return false;
}

static bool past_limit(scanner *s, const char *limit)
{
    xo_fault(s->report, XO_PAST_LIMIT, "the document is past the limit of %s", limit);
    return stop(s);
}

static bool expected(scanner *s, const char *what)
{
    xo_fault(s->report, peek(s) == XO_END ? XO_TRUNCATED : XO_SYNTAX, "expected %s, found %s", what,
             xo_found_at(s->input, s->at).text);
    return stop(s);
}

/* A flaw leaves the structure clear, so the scan goes on to the end. Only the first is reported. */
static bool is_first_flaw(scanner *s, size_t offset)
{
    if (s->result.outcome != XO_SCAN_CLEAN)
        return false;
    s->result.outcome = XO_SCAN_FLAWED;
    s->result.fault = offset;
    return true;
}

static void flawed_text(scanner *s, const char *what, size_t length)
{
    if (!is_first_flaw(s, s->at))
        return;
    if (!xo_input_fill(s->input, s->at + length))
        length = xo_input_size(s->input) - s->at;
    xo_fault(s->report, XO_BAD_TEXT, "a string holds %s: %s", what,
             xo_excerpt_of(s->input->at + s->at, length).text);
}

static inline bool count_item(scanner *s)
{
    if (XO_JSON_MAX_ITEMS - s->room.items == s->wanted_item)
        return stop(s);
    return s->room.items-- > 0 || past_limit(s, "4,000,000 keys and values");
}

/* The value of the \uXXXX at `offset`, or -1. */
static long unicode_escape(scanner *s, size_t offset)
{
    if (peek_at(s, offset) != '\\' || peek_at(s, offset + 1) != 'u')
        return -1;
    long value = 0;
    for (size_t i = 2; i < 6; i++) {
        int c = peek_at(s, offset + i), letter = c | 0x20;
        if (!xo_is_digit(c) && (letter < 'a' || letter > 'f'))
            return -1;
        value = value * 16 + (xo_is_digit(c) ? c - '0' : letter - 'a' + 10);
    }
    return value;
}

/* Each of these two returns the number of bytes to step over. */
static size_t scan_escape(scanner *s)
{
    int letter = peek_at(s, s->at + 1);
    if (letter > 0 && strchr("\"\\/bfnrt", letter))
        return 2;
    long unit = unicode_escape(s, s->at);
    if (unit < 0) {
        flawed_text(s, "an escape that JSON does not have", letter == 'u' ? 6 : 2);
        return 1;
    }
    if ((unit & 0xFC00) == 0xD800 && (unicode_escape(s, s->at + 6) & 0xFC00) == 0xDC00)
        return 12;
    if (unit == 0 || (unit >= 0xD800 && unit <= 0xDFFF))
        flawed_text(s, unit == 0 ? "a NUL character" : "half of a surrogate pair", 6);
    return 6;
}

static size_t scan_multibyte(scanner *s)
{
    size_t length = 1;
    while (length < XO_UTF8_MAX && (peek_at(s, s->at + length) & 0xC0) == 0x80)
        length++;
    uint32_t character = 0;
    size_t size = xo_utf8_decode(s->input->at + s->at, length, &character);
    if (size == 0)
        flawed_text(s, "a byte that is not UTF-8 (save the file as UTF-8)", 1);
    return size > 0 ? size : 1;
}

/* Within the window, which ends in a zero byte. */
static inline int peek_past_plain_text(scanner *s, size_t end)
{
    const unsigned char *text = (const unsigned char *)s->input->at;
    size_t at = s->at;
    while (at < end && text[at] >= ' ' && text[at] < 0x80 && text[at] != '"' && text[at] != '\\')
        at++;
    s->at = at;
    return peek(s);
}

static bool scan_string(scanner *s)
{
    size_t start = ++s->at, room = s->room.string_bytes;
    size_t end = start + room < XO_JSON_MAX_BYTES ? start + room : XO_JSON_MAX_BYTES;
    for (int c; s->at - start <= room && (c = peek_past_plain_text(s, end)) != '"';) {
        if (c == XO_END || c == '\n' || c == '\r')
            return expected(s, "'\"' to close the string");
        if (c < ' ')
            flawed_text(s, "a control character that is not escaped", 1);
        s->at += c == '\\' ? scan_escape(s) : c >= 0x80 ? scan_multibyte(s) : 1;
    }
    if (s->at - start > room)
        return past_limit(s, "16 MiB in strings");
    s->room.string_bytes -= s->at++ - start;
    return true;
}

static void flawed_number(scanner *s, size_t start, bool plain, const owner *key)
{
    if (!is_first_flaw(s, start))
        return;
    const char *text = s->input->at;
    xo_excerpt name = xo_excerpt_of(text + key->start, key->length);
    const char *demand = key->in_list ? "must hold whole numbers" : "must be a whole number";
    if (key->in_meta)
        demand = "must be a string";
    xo_fault(s->report, plain ? XO_PAST_LIMIT : XO_BAD_NUMBER, "%s %s%s, found %s",
             key->length ? name.text : "the text", demand,
             plain && !key->in_meta ? " within the limit of 32 bits" : "",
             xo_excerpt_of(text + start, s->at - start).text);
}

static inline bool continues_number(int c)
{
    return xo_is_digit(c) || c == '.' || c == 'e' || c == 'E' || c == '+' || c == '-';
}

static inline bool scan_number(scanner *s, const owner *key)
{
    size_t start = s->at;
    bool negative = peek(s) == '-';
    size_t digits_start = s->at += negative;
    bool zero_leads = peek(s) == '0';
    int64_t size = 0;
    int c;
    for (; xo_is_digit(c = peek(s)); s->at++)
        size = size <= INT32_MAX ? size * 10 + (c - '0') : size;
    size_t digits = s->at - digits_start;
    bool plain = digits > 0 && !continues_number(c) && (!zero_leads || s->at - start == 1);
    if (!plain || size > INT32_MAX) {
        while (continues_number(peek(s)))
            s->at++;
        flawed_number(s, start, plain, key);
    } else {
        s->digits_value = (int)size;
    }
    return true;
}

static bool scan_literal(scanner *s)
{
    static const char *const literals[] = {"true", "false", "null"};
    for (size_t i = 0; i < XO_COUNT(literals); i++) {
        if (xo_input_has(s->input, s->at, literals[i])) {
            s->at += strlen(literals[i]);
            return true;
        }
    }
    return expected(s, "a JSON value");
}

static bool key_is(const scanner *s, const owner *key, const char *name)
{
    return key->length == strlen(name) + 2 &&
           memcmp(s->input->at + key->start + 1, name, key->length - 2) == 0;
}

/* These recurse no deeper than XO_JSON_MAX_DEPTH. */
static bool scan_value(scanner *s, int depth, const owner *key);

/* For a member of the certificate itself. */
static bool scan_or_take_value(scanner *s, const owner *key)
{
    xo_json_key name = {key->start, key->length};
    int first = peek_past_space(s);
    if (first == '[' && xo_take_list(s->lists, name, s->input, &s->at, &s->room))
        return true;
    if (!scan_value(s, 1, key))
        return false;
    if (xo_is_digit(first) && s->result.outcome == XO_SCAN_CLEAN)
        xo_take_size(s->lists, name, s->input, s->at, s->digits_value);
    return true;
}

static bool scan_member(scanner *s, int depth, const owner *parent)
{
    if (peek_past_space(s) != '"')
        return expected(s, "a key in double quotes");
    owner key = {s->at, 0, false, false};
    if (!count_item(s) || !scan_string(s))
        return false;
    key.length = s->at - key.start;
    key.in_meta = key_is(s, parent, "meta");
    if (peek_past_space(s) != ':')
        return expected(s, "':' after a key");
    s->at++;
    if (depth == 1 && s->seeks_format && key_is(s, &key, "format")) {
        s->names_our_format =
            peek_past_space(s) == '"' && xo_input_has(s->input, s->at, "\"xocert");
        return stop(s);
    }
    return depth == 1 && s->lists ? scan_or_take_value(s, &key) : scan_value(s, depth, &key);
}

static bool scan_container(scanner *s, int close, int depth, const owner *key)
{
    if (depth + s->in_array > XO_JSON_MAX_DEPTH)
        return past_limit(s, "16 levels of nesting");
    owner list = {key->start, key->length, true, key->in_meta};
    s->at++;
    for (bool more = peek_past_space(s) != close; more; s->at += more) {
        if (!(close == '}' ? scan_member(s, depth, key) : scan_value(s, depth, &list)))
            return false;
        int next = peek_past_space(s);
        more = next == ',';
        if (!more && next != close)
            return expected(s,
                            close == '}' ? "',' or '}' after a value" : "',' or ']' after a value");
    }
    s->at++;
    return true;
}

static bool scan_value(scanner *s, int depth, const owner *key)
{
    int c = peek_past_space(s);
    if (!count_item(s))
        return false;
    if (xo_is_digit(c) || c == '-')
        return scan_number(s, key);
    if (c == '[' || c == '{')
        return scan_container(s, c == '[' ? ']' : '}', depth + 1, key);
    return c == '"' ? scan_string(s) : scan_literal(s);
}

static xo_scan scan_document(scanner *s)
{
    owner none = {0, 0, false, false};
    s->result.outcome = XO_SCAN_CLEAN;
    s->room = (xo_json_room){XO_JSON_MAX_BYTES, XO_JSON_MAX_STRING_BYTES, XO_JSON_MAX_ITEMS};
    scan_value(s, 0, &none);
    if (s->at > XO_JSON_MAX_BYTES)
        past_limit(s, "128 MiB");
    s->result.length = s->at;
    return s->result;
}

xo_scan xo_json_scan(xo_input *input, bool in_array, xo_json_lists *lists, xo_report *report)
{
    return scan_document(
        &(scanner){input, report, .wanted_item = SIZE_MAX, .in_array = in_array, .lists = lists});
}

bool xo_json_names_our_format(xo_input *input)
{
    xo_report unused;
    scanner s = {input, &unused, .wanted_item = SIZE_MAX, .seeks_format = true};
    scan_document(&s);
    return s.names_our_format;
}

size_t xo_json_locate(xo_input *input, size_t item)
{
    xo_report unused;
    return scan_document(&(scanner){input, &unused, .wanted_item = item}).fault;
}
