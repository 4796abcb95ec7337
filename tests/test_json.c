#include "formats.h"
#include "json_paths.h"
#include "random.h"
#include "shell.h"
#include "suite.h"
#include "unicode.h"
#include "xocert/xocert.h"
#include "json/json_scan.h"
#include "json/json_write.h"

#define HEAD "{\"format\":\"xocert/1\",\"kind\":\"refutation\",\"rows\":3,\"cols\":3,\"k\":3,"
#define GOOD HEAD "\"t\":4,\"reason\":\"too-few-moves\"}"
#define FALSE_CLAIM HEAD "\"t\":5,\"reason\":\"too-few-moves\"}"

static const char *const whole_files[] = {SOURCE_DIR "/fixtures/certificates/verified/meta.json",
                                          SOURCE_DIR "/fixtures/certificates/verified/array.json"};

START_TEST(every_truncated_prefix_is_malformed)
{
    size_t length = 0;
    char *text = read_file(whole_files[_i], &length);
    xo_report report;
    ck_assert_int_eq(xo_verify_json(text, --length, &report), XO_VERIFIED);
    long line = 1;
    for (size_t cut = 1; cut < length; cut++) {
        line += text[cut - 1] == '\n';
        REQUIRE(xo_verify_json(text, cut, &report) == XO_MALFORMED && report.line == line &&
                    xo_report_is(&report, XO_TRUNCATED),
                "cut at %zu: %s on line %ld: %s", cut, report.code, report.line, report.message);
    }
    ck_assert_int_eq(xo_verify_json(NULL, 0, &report), XO_FAILED);
    ck_assert_str_eq(report.code, "no-input");
    free(text);
}
END_TEST

static long read_one_byte(void *span, char *into, size_t room)
{
    (void)room;
    return xo_span_source(span).read(span, into, 1);
}

/* Each certificate as we write it, and each fault as "code@line:column". */
static char *transcribe(const char *text, size_t length, bool slowly)
{
    xo_span source = {text, length};
    xo_input input;
    xo_unicode unicode;
    xo_input_init(&input, xo_unicode_init(&unicode, slowly ? (xo_source){read_one_byte, &source}
                                                           : xo_span_source(&source)));
    xo_reading reading = {.input = &input};
    xo_buffer out = {0};
    xo_certificate certificate;
    xo_report report;
    for (xo_read_outcome got;
         (got = xo_read_next(&xo_json_format, &reading, &certificate, &report)) != XO_READ_END;) {
        if (got == XO_READ_FAULT)
            xo_putf(&out, "%s@%ld:%ld\n", report.code, report.line, report.column);
        else
            xo_put_certificate(&out, &certificate);
        xo_certificate_destroy(&certificate);
    }
    xo_input_destroy(&input);
    xo_unicode_destroy(&unicode);
    return out.data;
}

static void expect_transcript(const char *text, size_t length, const char *wanted)
{
    for (int slow = 0; slow < 2; slow++) {
        char *got = transcribe(text, length, slow);
        ck_assert_str_eq(got, wanted);
        free(got);
    }
}

static const char *const streams[][2] = {
    {GOOD GOOD " [" GOOD "," GOOD "][]", GOOD "\n" GOOD "\n" GOOD "\n" GOOD "\n"},
    {"\xEF\xBB\xBF" GOOD "\r\n\xEF\xBB\xBF" GOOD, GOOD "\n" GOOD "\n"},
    {"{\"k\":}\n" GOOD, "syntax@1:6\n" GOOD "\n"},
    {GOOD "\n{\"moves\":[\n" GOOD "\n" GOOD, GOOD "\ntruncated@2:11\n" GOOD "\n" GOOD "\n"},
    {"{\"k\":3\r\n" GOOD, "truncated@1:7\n" GOOD "\n"},
    {"{\"for\n" GOOD, "syntax@1:6\n" GOOD "\n"},
    {"{\n \"k\": 3,\n}\n" GOOD, "syntax@3:1\n" GOOD "\n"},
    {"[{\"k\":3.0},\n7,null,[],\n" GOOD ",2]",
     "bad-number@1:7\nwrong-type@2:1\n" GOOD "\nwrong-type@3:98\n"},
    {"[" GOOD ",]", GOOD "\nsyntax@1:99\n"},
    {"\x1E" GOOD "\n\x1E" GOOD "\x1E\x1E[" GOOD "]", GOOD "\n" GOOD "\n" GOOD "\n"},
    {"{oops\n " GOOD "\n\t" GOOD, "syntax@1:2\n" GOOD "\n" GOOD "\n"},
    {"{oops " GOOD GOOD, "syntax@1:2\n" GOOD "\n" GOOD "\n"},
    {"{oops\n[\n " GOOD ",\n " GOOD "\n]", "syntax@1:2\n" GOOD "\n" GOOD "\n"},
    {"[\n" GOOD ",\n{oops},\n" GOOD ",\n" GOOD "\n]", GOOD "\nsyntax@3:2\n" GOOD "\n" GOOD "\n"},
    {"[" GOOD " " GOOD "," GOOD "]", GOOD "\nsyntax@1:99\n" GOOD "\n" GOOD "\n"},
    {"[" GOOD, GOOD "\ntruncated@1:98\n"},
    {"[1,2,!," GOOD "]", "wrong-type@1:2\nsyntax@1:6\n" GOOD "\n"},
    /* Its parts are objects too, and none is taken for a certificate. */
    {"{oops,\n \"lookups\": [\n  {\"board\": \"XO\"},\n  {\"format\": \"png\"}]}\n " GOOD,
     "syntax@1:2\n" GOOD "\n"},
    {"junk\nmore junk\n" GOOD " x\n" GOOD, "syntax@1:1\nsyntax@3:98\n" GOOD "\n"},
    {"{\"\xC3\xA9\xE2\x82\xAC\" 1}", "syntax@1:7\n"}};

START_TEST(reading_goes_on_past_a_bad_certificate)
{
    expect_transcript(streams[_i][0], strlen(streams[_i][0]), streams[_i][1]);
}
END_TEST

static const char *const spellings[] = {
    "cat",
    "sed 's/$/\\r/'",
    "{ printf '\\357\\273\\277'; cat; }",
    "{ printf '\\377\\376'; iconv -f UTF-8 -t UTF-16LE; }",
    "{ printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE; }",
    "sed 's/\"k\"/\\t\"\\\\u006b\"/; s/xocert\\//xocert\\\\\\//'"};

START_TEST(ordinary_spellings_read_alike)
{
    expect(shell("%s <'%s' >spelt", spellings[_i], whole_files[0]), 0, "", "");
    size_t length = 0;
    char *text = read_file("spelt", &length);
    expect_transcript(
        text, length,
        "{\"format\":\"xocert/1\",\"kind\":\"game\",\"rows\":2,\"cols\":2,\"k\":2,"
        "\"t\":3,\"result\":\"X\",\"board\":[\"XX\",\"O.\"],"
        "\"moves\":[[1,1],[2,1],[1,2]],\"meta\":{\"title\":\"K\xC3\xB3\xC5\x82ko "
        "\xF0\x9F\x98\x80 \xF0\x9F\x98\x80\",\"note\":\"\\\"a\\\\b\\\"\\n\\u001b\"}}\n");
    free(text);
}
END_TEST

START_TEST(broken_utf16_is_not_text)
{
    expect_transcript("\xFF\xFE{\0\"\0\x00\xD8\"\0:\0\x31\0}\0", 16, "bad-text@1:3\n");
    expect_transcript("\xFF\xFE[\0]\0\n", 7, "syntax@1:3\n");
}
END_TEST

static const struct {
    const char *head, *piece, *tail;
    size_t most; /* pieces */
    const char *limit;
} limits[] = {{"{", " ", "}", XO_JSON_MAX_BYTES - 2, "128 MiB"},
              {"{\"a\":\"", "b", "\"}", XO_JSON_MAX_STRING_BYTES - 1, "16 MiB in strings"},
              {"{\"a\":[", "0,", "0]}", XO_JSON_MAX_ITEMS - 4, "4,000,000 keys and values"},
              {"{\"a\":0,\"b\":[0],\"moves\":[", "[1,1],", "[1,1]]}",
               (XO_JSON_MAX_ITEMS - 8) / 3 - 1, "4,000,000 keys and values"},
              {"{\"a\":", "[", "", XO_JSON_MAX_DEPTH - 1, "16 levels of nesting"}};

START_TEST(each_limit_is_exact_and_named)
{
    for (size_t extra = 0; extra < 2; extra++) {
        xo_buffer text = {0};
        xo_put(&text, limits[_i].head);
        if (limits[_i].piece[1] == '\0')
            xo_put_repeated(&text, limits[_i].piece[0], limits[_i].most + extra);
        for (size_t i = 0; limits[_i].piece[1] && i < limits[_i].most + extra; i++)
            xo_put(&text, limits[_i].piece);
        xo_put(&text, limits[_i].tail);
        xo_report report;
        ck_assert_int_eq(xo_verify_json(text.data, text.length, &report), XO_MALFORMED);
        ck_assert_int_eq(xo_report_is(&report, XO_PAST_LIMIT), (int)extra);
        if (extra)
            REQUIRE_TEXT(report.message, limits[_i].limit);
        xo_buffer_destroy(&text);
    }
}
END_TEST

START_TEST(lists_that_the_scan_takes_read_as_they_do_in_cjson)
{
    static const char *const texts[] = {
        "{\"format\":\"xocert/"
        "1\",\"kind\":\"game\",\"rows\":2,\"cols\":3,\"k\":2,\"t\":3,\"result\":\"X\","
        "\"board\":[\"XX.\",\"O..\"],\"moves\":[[1,1],[20,0],[1,999999999]]}",
        "{\"moves\" : [\r\n\t[ 1 , 1 ] ,\n [2, 1]\n] , \"board\": [ \"X\" , \"O\" "
        "],\"format\":\"xocert/1\","
        "\"kind\":\"game\",\"rows\":2,\"cols\":1,\"k\":2,\"t\":2,\"result\":\"draw\"}",
        HEAD "\"t\":8,\"reason\":\"cover\",\"blocks\":[[1,2],[2,1]]}"};
    static const char bytes[] = "0129-.e[],\" \nXOx\\{}";
    xo_random random = {8};
    size_t seen[3] = {0};
    for (size_t round = 0; round < 30000; round++) {
        char text[256];
        size_t length = strlen(texts[round % 3]);
        memcpy(text, texts[round % 3], length);
        size_t at = (size_t)xo_random_below(&random, (int)length), change = round / 3 % 3;
        /* Removes, replaces or inserts a byte. */
        memmove(text + at + change, text + at + 1, length - at - 1);
        if (change > 0)
            text[at + change - 1] = bytes[xo_random_below(&random, sizeof bytes)];
        seen[compare_json_paths((xo_span){text, length + change - 1})]++;
    }
    ck_assert(seen[0] > 3000 && seen[1] > 3000 && seen[2] > 3000);
}
END_TEST

/* The members that the scan takes may stand first, last, side by side, twice or not at all. */
START_TEST(members_in_any_order_read_as_they_do_in_cjson)
{
    static const char *const members[] = {"\"format\":\"xocert/1\"",
                                          "\"kind\":\"game\"",
                                          "\"rows\":2",
                                          "\"cols\" : 1",
                                          "\"k\":3",
                                          "\"t\":0",
                                          "\"result\":\"X\"",
                                          "\"board\":[\"X\",\"O\"]",
                                          "\"moves\":[[1,1]]",
                                          "\"meta\":{\"k\":\", \"}",
                                          "\"k\":4",
                                          "\"\\u006b\":5",
                                          "\"t\":-1",
                                          "\"t\":[[1,1]]",
                                          "\"moves\":7",
                                          "\"blocks\":[[1,1]]"};
    static const char *const commas[] = {",", ", ", "\r\n\t, "};
    enum { GOOD_MEMBERS = 10 };
    xo_random random = {9};
    size_t seen[3] = {0};
    for (int round = 0; round < 10000; round++) {
        const char *order[XO_COUNT(members)] = {0};
        int count = 0;
        for (int i = 0; i < (int)XO_COUNT(members); i++) {
            bool is_odd = xo_random_below(&random, 16) == 0;
            if (is_odd == (i < GOOD_MEMBERS))
                continue;
            int place = xo_random_below(&random, count + 1);
            order[count++] = order[place];
            order[place] = members[i];
        }
        xo_buffer text = {0};
        xo_put(&text, round % 2 ? "{" : "{ ");
        for (int i = 0; i < count; i++)
            xo_putf(&text, "%s%s", i ? commas[xo_random_below(&random, 3)] : "", order[i]);
        xo_put(&text, round % 3 ? "}" : "\n}");
        seen[compare_json_paths((xo_span){text.data, text.length})]++;
        xo_buffer_destroy(&text);
    }
    ck_assert(seen[1] > 500 && seen[2] > 8000);
    static const char all_taken[] = "{ \"k\":2 , \"moves\":[[1,1]] }";
    ck_assert_uint_eq(compare_json_paths((xo_span){all_taken, sizeof all_taken - 1}), 1);
}
END_TEST

START_TEST(the_api_verifies_only_when_all_hold)
{
    static const char mixed[] = GOOD FALSE_CLAIM GOOD;
    xo_report report;
    ck_assert_int_eq(xo_verify_json(mixed, sizeof mixed - 1, &report), XO_REJECTED);
    ck_assert_str_eq(report.code, "bad-refutation");
    REQUIRE_TEXT(report.message, "; the rest was not read");
    ck_assert_int_eq(xo_verify_json(FALSE_CLAIM "\n", sizeof FALSE_CLAIM, &report), XO_REJECTED);
    ck_assert_ptr_null(strstr(report.message, "the rest"));
    ck_assert_int_eq(xo_verify_json(mixed, sizeof GOOD - 1, NULL), XO_VERIFIED);
    ck_assert_int_eq(xo_verify_json(mixed, sizeof GOOD, NULL), XO_MALFORMED);
    ck_assert_ptr_null(xo_generate_json(5, 5, 4, 0, &report));
    ck_assert_str_eq(report.message, "T must be from 1 to 999999999, found 0");
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, every_truncated_prefix_is_malformed, whole_files);
    ADD_TABLE(tests, reading_goes_on_past_a_bad_certificate, streams);
    ADD_TABLE(tests, ordinary_spellings_read_alike, spellings);
    tcase_add_test(tests, broken_utf16_is_not_text);
    ADD_TABLE(slow_tests, each_limit_is_exact_and_named, limits);
    tcase_add_test(tests, lists_that_the_scan_takes_read_as_they_do_in_cjson);
    tcase_add_test(tests, members_in_any_order_read_as_they_do_in_cjson);
    tcase_add_test(tests, the_api_verifies_only_when_all_hold);
}
