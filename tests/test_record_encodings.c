/* Names and comments, in any encoding and under any label, never change a game. The oracle is the
 * same game written without them. */
#include <iconv.h>

#include "claim_reader.h"
#include "random.h"
#include "records/record_result.h"
#include "suite.h"

/* Where an encoding allows it, its letters end in the bytes of '\', ']' and '['. */
typedef struct {
    const char *name;
    const char *letters[8];
} encoding;

static const encoding encodings[] = {
    {"UTF-8", {"黑", "é", "さ", "Õ", "😀", "白", "я", "棋"}},
    {"ISO-8859-1", {"é", "Ã", "©", "ÿ", "ß", "Á", "°", "à"}},
    {"windows-1251", {"К", "л", "у", "б", "ѓ", "”", "Ё", "я"}},
    {"GBK", {"昞", "昡", "昜", "一", "黑", "胜", "閉", "誠"}},
    {"GB18030", {"昞", "昡", "昜", "😀", "ß", "黑", "閉", "誠"}},
    {"Big5", {"功", "許", "也", "包", "因", "一", "么", "蓋"}},
    {"Shift_JIS", {"表", "ゾ", "ー", "ﾃ", "ﾁ", "ソ", "東", "縺"}},
    {"EUC-JP", {"表", "ゾ", "ﾃ", "é", "東", "京", "碁", "丂"}},
    {"CP949", {"한", "글", "똠", "갂", "흑", "백", "갃", "승"}},
    {"ISO-2022-JP", {"ぼ", "ぽ", "ほ", "ボ", "ポ", "移", "維", "東"}},
};

/* No text ends like an unclosed move, which no reader could tell from one. */
static const char *const pieces[] = {"a", "q", "1", " x", "]",      "\\",
                                     "[", ";", "(", ")",  ";W[aa]", "RE[W+]"};

typedef struct {
    xo_random random;
    const encoding *in;
    xo_buffer plain, dressed, black; /* in UTF-8 */
} sample;

static void put_random_text(sample *self, const char *property, xo_buffer *kept)
{
    xo_putf(&self->dressed, "%s[x", property);
    xo_put(kept, "x");
    for (int count = xo_random_below(&self->random, 6); count > 0; count--) {
        const char *piece = xo_random_below(&self->random, 2)
                                ? self->in->letters[xo_random_below(&self->random, 8)]
                                : pieces[xo_random_below(&self->random, XO_COUNT(pieces))];
        xo_put(kept, piece);
        for (; *piece; piece++)
            xo_putf(&self->dressed, "%s%c", strchr("]\\", *piece) ? "\\" : "", *piece);
    }
    xo_put(&self->dressed, "]");
}

static void put_both(sample *self, const char *text)
{
    xo_put(&self->plain, text);
    xo_put(&self->dressed, text);
}

static void put_some_texts(sample *self)
{
    static const char *const properties[] = {"C", "C", "PW", "GN", "N"};
    xo_buffer dropped = {0};
    if (self->black.length == 0 && !strchr(self->plain.data, ')') &&
        xo_random_below(&self->random, 4) == 0)
        put_random_text(self, "PB", &self->black);
    while (xo_random_below(&self->random, 3) == 0)
        put_random_text(self, properties[xo_random_below(&self->random, XO_COUNT(properties))],
                        &dropped);
    xo_buffer_destroy(&dropped);
}

/* X's fifth stone makes a line. The game may stop before it, go on after it, repeat a cell, or
 * state the wrong result, and it may have variations. */
static void put_game(sample *self, const char *label)
{
    static const char *const root[] = {"SZ[9]", "RU[1]", "RE[B+]", "RE[W+R]"};
    put_both(self, "(;");
    for (size_t i = 0; i < XO_COUNT(root) - 1; i++) {
        put_some_texts(self);
        put_both(self, root[i + (i == 2 && xo_random_below(&self->random, 3) == 0)]);
    }
    put_some_texts(self);
    if (label)
        xo_putf(&self->dressed, "CA[%s]", label);
    int branches = 0;
    for (int move = 0, count = xo_random_between(&self->random, 7, 10); move < count; move++) {
        bool forks = xo_random_below(&self->random, 8) == 0;
        int row = xo_random_below(&self->random, 40) == 0 ? 0 : move / 2;
        const char node[] = {'(', ';', "BW"[move % 2], '[', "ab"[move % 2], "abcde"[row], ']', 0};
        put_both(self, node + !forks);
        put_some_texts(self);
        branches += forks;
    }
    for (; branches > 0; branches--) {
        put_both(self, ")(;B[ii];W[hh]");
        put_some_texts(self);
        put_both(self, ")");
    }
    put_both(self, ")");
}

static void encode(xo_buffer *text, const char *name)
{
    xo_buffer bytes = {0};
    size_t left = text->length, room = 8 * left;
    char *in = text->data, *out = xo_buffer_reserve(&bytes, room);
    iconv_t converter = iconv_open(name, "UTF-8");
    REQUIRE(iconv(converter, &in, &left, &out, &room) != (size_t)-1, "%s lacks %s", name, in);
    iconv_close(converter);
    xo_buffer_commit(&bytes, out);
    xo_buffer_destroy(text);
    *text = bytes;
}

/* A second game follows, so that one which runs on over its end is noticed. */
static xo_checked read_game(xo_buffer *text, const char *asked)
{
    xo_put(text, "\n(;B[cc])");
    xo_span source = {text->data, text->length};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    xo_memory memory = {0};
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &input, NULL, (xo_record_options){XO_NO_RULE, .encoding = asked},
                         &memory);
    xo_checked first;
    REQUIRE(xo_check_next(&reader, &first), "no game");
    REQUIRE(!first.read || xo_input_has(&input, 0, "\n(;B[cc])"), "a wrong end: %s", text->data);
    xo_memory_destroy(&memory);
    xo_input_destroy(&input);
    return first;
}

typedef enum { ASKED, LABELLED, UNLABELLED, MISLABELLED } naming;

/* Returns whether the game was read. If not, the message must send the user to --encoding. */
static bool check_sample(sample *self, naming how)
{
    const char *other = encodings[xo_random_below(&self->random, XO_COUNT(encodings))].name;
    put_game(self, how == LABELLED ? self->in->name : how == UNLABELLED ? NULL : other);
    encode(&self->dressed, self->in->name);
    xo_checked truth = read_game(&self->plain, NULL);
    xo_checked got = read_game(&self->dressed, how == ASKED ? self->in->name : NULL);
    const xo_game *a = &truth.certificate.claim.game, *b = &got.certificate.claim.game;
    bool same = strcmp(truth.report.code, got.report.code) == 0 && a->rows == b->rows &&
                a->rule == b->rule && a->result == b->result &&
                xo_stated_result(xo_meta_find(&truth.certificate, "result")) ==
                    xo_stated_result(xo_meta_find(&got.certificate, "result")) &&
                a->move_count == b->move_count &&
                memcmp(a->moves, b->moves, a->move_count * sizeof *a->moves) == 0;
    REQUIRE(truth.read && (got.read ? same : strstr(got.report.message, "--encoding") != NULL),
            "%s: %s: %s", self->in->name, self->dressed.data, got.report.message);
    const char *black = xo_meta_find(&got.certificate, "black");
    REQUIRE(!got.read || how > LABELLED ||
                strcmp(black ? black : "", xo_buffer_string(&self->black)) == 0,
            "%s: %s: Black is %s", self->in->name, self->dressed.data, black);
    xo_certificate_destroy(&truth.certificate);
    xo_certificate_destroy(&got.certificate);
    return got.read;
}

enum { ROUNDS = 300 };

static int count_refusals(int index, naming how)
{
    sample self = {{(uint64_t)(4 * index) + how}, .in = &encodings[index]};
    int refusals = 0;
    for (int round = 0; round < ROUNDS; round++) {
        refusals += !check_sample(&self, how);
        xo_buffer_destroy(&self.plain);
        xo_buffer_destroy(&self.dressed);
        xo_buffer_destroy(&self.black);
    }
    return refusals;
}

START_TEST(the_users_encoding_reads_every_game_and_name)
{
    ck_assert_int_eq(count_refusals(_i, ASKED), 0);
}
END_TEST

START_TEST(a_true_label_reads_every_game_and_name)
{
    ck_assert_int_eq(count_refusals(_i, LABELLED), 0);
}
END_TEST

START_TEST(no_label_changes_no_game)
{
    ck_assert_int_le(count_refusals(_i, UNLABELLED), ROUNDS / 8);
}
END_TEST

START_TEST(a_wrong_label_changes_no_game)
{
    ck_assert_int_le(count_refusals(_i, MISLABELLED), ROUNDS / 3);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, the_users_encoding_reads_every_game_and_name, encodings);
    ADD_TABLE(tests, a_true_label_reads_every_game_and_name, encodings);
    ADD_TABLE(tests, no_label_changes_no_game, encodings);
    ADD_TABLE(tests, a_wrong_label_changes_no_game, encodings);
}
