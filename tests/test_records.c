/* fixtures/records/ holds files by their verdict, and fixtures/records.txt their messages. */
#include "certify.h"
#include "charset.h"
#include "claim_reader.h"
#include "oracle.h"
#include "random.h"
#include "suite.h"

static xo_checked read_first(const char *text, size_t length)
{
    xo_span source = {text, length};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    xo_memory memory = {0};
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &input, NULL, (xo_record_options){.rule = XO_NO_RULE}, &memory);
    xo_checked first;
    ck_assert(xo_check_next(&reader, &first));
    xo_memory_destroy(&memory);
    xo_input_destroy(&input);
    return first;
}

static xo_certificate random_game(xo_random *random)
{
    int rows = xo_random_between(random, 3, 52), cols = xo_random_between(random, 5, 52);
    xo_question question = {rows, cols, 5, xo_random_between(random, 9, rows * cols)};
    xo_certificate game;
    xo_report report;
    REQUIRE(xo_certify(question, &random->state, &game, &report), "%s", report.message);
    return game;
}

START_TEST(a_round_trip_keeps_the_game_and_the_names)
{
    static const char *const names[] = {"a]b[c\\", "];W[aa]C[", "黑方 é", "(;)",
                                        "7up",     "x\\]",      "(;GM[4", "黑];W[aa"};
    xo_random random = {3};
    for (size_t round = 0; round < 200; round++) {
        xo_certificate written = random_game(&random);
        const char *name = names[round % XO_COUNT(names)];
        ck_assert(xo_meta_add(&written, "white", name));
        xo_buffer text = {0}, notes = {0};
        xo_report report;
        ck_assert(xo_format_at(_i)->write(&text, &written, &notes, &report));
        xo_checked read = read_first(text.data, text.length);
        REQUIRE(read.finding.holds, "%s", read.report.message);
        xo_game game = written.claim.game, back = read.certificate.claim.game;
        REQUIRE(back.rows == game.rows && back.cols == game.cols && back.t == game.t &&
                    back.result == game.result &&
                    memcmp(back.moves, game.moves, game.move_count * sizeof *game.moves) == 0,
                "%s: round %zu changed the game", xo_format_name(_i), round);
        ck_assert_str_eq(xo_meta_find(&read.certificate, "white"), name);
        ck_assert_ptr_null(xo_meta_find(&read.certificate, "black"));
        xo_buffer_destroy(&text);
        xo_buffer_destroy(&notes);
        xo_certificate_destroy(&written);
        xo_certificate_destroy(&read.certificate);
    }
}
END_TEST

typedef struct {
    const char *number, *league; /* no league's name means just caro */
} rule_spelling;

static rule_spelling spelling_of(xo_rule_id rule)
{
    switch (rule) {
    case XO_FREESTYLE:
        return (rule_spelling){"0", "Freestyle"};
    case XO_EXACT:
        return (rule_spelling){"1", "Standard"};
    case XO_RENJU:
        return (rule_spelling){"4", "Renju"};
    case XO_CARO:
        return (rule_spelling){"8", NULL};
    case XO_EXACT_CARO:
        return (rule_spelling){"9", "Exact caro"};
    }
    abort();
}

/* Random moves on a small board, cut at the end of the game. */
static xo_checked random_record(xo_random *random, xo_rule_id rule)
{
    enum { SIDE = 8, CELLS = SIDE * SIDE };
    int cells[CELLS] = {0};
    for (int i = 0; i < CELLS; i++) {
        int other = xo_random_between(random, 0, i);
        cells[i] = cells[other];
        cells[other] = i;
    }
    for (int length = xo_random_between(random, 30, CELLS);;) {
        xo_buffer text = {0};
        xo_putf(&text, "(;SZ[%d]RU[%s]", SIDE, spelling_of(rule).number);
        for (int i = 0; i < length; i++)
            xo_putf(&text, ";%c[%c%c]", "BW"[i % 2], 'a' + cells[i] % SIDE, 'a' + cells[i] / SIDE);
        xo_put_char(&text, ')');
        xo_checked game = read_first(text.data, text.length);
        xo_buffer_destroy(&text);
        if (game.finding.holds)
            return game;
        REQUIRE(game.report.move > 0 && game.report.move < length, "%s", game.report.message);
        length = (int)game.report.move;
        xo_certificate_destroy(&game.certificate);
    }
}

/* Through JSON, SGF and PSQ in a random order. Only a tournament's name gives a PSQ its rule. */
START_TEST(a_chain_of_conversions_keeps_the_rule_and_the_verdict)
{
    xo_rule_id rule = (xo_rule_id)_i;
    const char *league = spelling_of(rule).league;
    xo_random random = {11};
    for (int round = 0; round < 100; round++) {
        xo_checked game = random_record(&random, rule);
        xo_game_finding first = game.finding.game;
        for (int step = 0; step < 4; step++) {
            int format = xo_random_between(&random, 0, league ? 2 : 1);
            if (format == 2 && !xo_meta_find(&game.certificate, "event"))
                ck_assert(xo_meta_add(&game.certificate, "event", league));
            if (format == 2 && !xo_meta_find(&game.certificate, "psq_winner"))
                ck_assert(xo_meta_add(&game.certificate, "psq_winner", "1"));
            xo_buffer text = {0}, notes = {0};
            ck_assert(xo_format_at(format)->write(&text, &game.certificate, &notes, &game.report));
            xo_checked back = read_first(text.data, text.length);
            const xo_game *before = &game.certificate.claim.game;
            const xo_game *after = &back.certificate.claim.game;
            REQUIRE(back.finding.holds && after->rule == rule && after->t == before->t &&
                        after->result == first.result &&
                        back.finding.game.block.row == first.block.row &&
                        memcmp(after->moves, before->moves, sizeof(xo_cell) * after->move_count) ==
                            0,
                    "%s: %s", text.data, back.report.message);
            xo_buffer_destroy(&text);
            xo_buffer_destroy(&notes);
            xo_certificate_destroy(&game.certificate);
            game = back;
        }
        xo_certificate_destroy(&game.certificate);
    }
}
END_TEST

static bool same_bytes(const char *text, const char *other)
{
    xo_buffer one = {0}, two = {0};
    xo_put_as_bytes(&one, text);
    xo_put_as_bytes(&two, other);
    bool same = strcmp(one.data, two.data) == 0;
    xo_buffer_destroy(&one);
    xo_buffer_destroy(&two);
    return same;
}

/* A name of any bytes but ASCII's controls, in no known encoding, with another name after it. */
START_TEST(sgf_keeps_every_byte_of_a_name)
{
    static const char awkward[] = "\\][;(B\x95\x83\xC2\x9B\xE9";
    xo_random random = {5};
    for (int round = 0; round < 3000; round++) {
        xo_buffer psq = {0}, sgf = {0}, notes = {0};
        xo_put(&psq, "Piskvorky 9x9, 0:0, 0\n1,1\nname");
        for (int count = xo_random_between(&random, 1, 8); count > 0; count--) {
            int byte = xo_random_between(&random, 0x80, 0xFF);
            bool is_awkward = xo_random_below(&random, 4) > 0;
            xo_put_char(&psq, (char)(is_awkward ? awkward[byte % (int)strlen(awkward)] : byte));
        }
        xo_put(&psq, "\nsecond\n");
        xo_checked first = read_first(psq.data, psq.length);
        REQUIRE(xo_format_at(1)->write(&sgf, &first.certificate, &notes, &first.report),
                "unwritten");
        xo_checked again = read_first(sgf.data, sgf.length);
        REQUIRE(again.finding.holds && !strstr(xo_buffer_string(&notes), "control character"),
                "%s: %s", sgf.data, again.report.message);
        ck_assert_str_eq(xo_meta_find(&again.certificate, "white"), "second");
        REQUIRE(same_bytes(xo_meta_find(&first.certificate, "black"),
                           xo_meta_find(&again.certificate, "black")),
                "a name changed: %s", sgf.data);
        xo_buffer_destroy(&psq);
        xo_buffer_destroy(&sgf);
        xo_buffer_destroy(&notes);
        xo_certificate_destroy(&first.certificate);
        xo_certificate_destroy(&again.certificate);
    }
}
END_TEST

START_TEST(no_prefix_of_an_sgf_game_is_verified)
{
    const char text[] = "(;GM[4]C[a\\]b]SZ[15];B[hh](;W[ii];B[aa])(;W[aa]))";
    for (size_t length = 1; length < strlen(text); length++) {
        xo_checked prefix = read_first(text, length);
        ck_assert(!prefix.read && !prefix.finding.holds);
        ck_assert_str_eq(prefix.report.code, "truncated");
        ck_assert_int_eq(prefix.report.line, 1);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_round_trip_keeps_the_game_and_the_names, 0, 3);
    tcase_add_loop_test(tests, a_chain_of_conversions_keeps_the_rule_and_the_verdict, 0,
                        oracle_rule_count());
    tcase_add_test(tests, sgf_keeps_every_byte_of_a_name);
    tcase_add_test(tests, no_prefix_of_an_sgf_game_is_verified);
}
