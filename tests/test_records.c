/* fixtures/records/ holds files by their verdict, and fixtures/records.txt their messages. */
#include "certify.h"
#include "claim_reader.h"
#include "random.h"
#include "shell.h"
#include "suite.h"

static xo_checked read_first(const char *text, size_t length)
{
    xo_span source = {text, length};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    xo_memory memory = {0};
    xo_claim_reader reader;
    xo_claim_reader_init(&reader, &input, NULL, (xo_record_options){XO_NO_RULE}, &memory);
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
                                        "7up",     "x\\]",      "(;GM[4"};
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

#define R "\"$FIXTURES/records\""
#define TO_JSON(file) "xocert convert --to json " R "/verified/" file
#define GAME "xocert generate 15 5 9 | "
#define TITLED(meta) GAME "sed 's/}$/,\"meta\":{" meta "}}/' | "

static const shell_case cases[] = {
    {"cd \"$FIXTURES\" && xocert-verify records | diff records.txt -", 0, "", ""},
    {"xocert verify " R "/verified", 0, "; games: ", ""},
    {"xocert verify --expect rejected " R "/rejected", 0, "as expected", ""},
    {"cp " R "/verified/tournament.psq a.sgf; xocert verify a.sgf", 0, "X wins on move 9", ""},
    {"iconv -f ASCII -t UTF-16 " R "/verified/tournament.psq | xocert verify", 0, "X wins", ""},
    {"xocert verify --rule exact " R "/malformed/renju.sgf", 0, "(exact rule, as asked)", ""},
    {"xocert verify --rule freestyle --report json " R "/verified/match-runner.sgf", 1,
     "\"rule\":\"freestyle\",\"code\":\"wrong-result\",\"move\":11", "1 verified, 1 rejected"},
    {"xocert verify --rule renju", 2, "", "--rule must be freestyle or exact"},
    {"(echo '(;B[aa]'; yes '(;C[]' | head -300000; yes ')' | head -300001) | xocert verify", 0,
     "after 1 legal move", ""},
    {"(echo '(;C['; yes '\\] x' | head -1000000; echo '];B[aa])') | xocert verify", 0,
     "after 1 legal move", ""},
    {"(echo 'Piskvorky 9x9, 0:0, 0'; yes 1,1 | head -1000001) | xocert verify", 2,
     ":1000002:4: malformed: the game has more than 1,000,000 moves", ""},
    {"(echo 'Piskvorky 9x9, 0:0, 0'; head -c 99999 /dev/zero) | xocert verify", 2,
     ":2:1: malformed: the line is longer than 64 KiB", ""},

    {TO_JSON("rectangle.sgf"), 0, "\"rows\":13,\"cols\":9,", ""},
    {TO_JSON("rectangle.sgf"), 0, "\"moves\":[[13,1]]", ""},
    {TO_JSON("capital-points.sgf"), 0, "\"moves\":[[1,1],[1,27]]", ""},
    {TO_JSON("tt-is-a-cell.sgf"), 0, "\"moves\":[[20,20],[1,1]]", ""},
    {TO_JSON("escaped-bracket.sgf"), 0, "\"moves\":[[1,1]]", ""},
    {TO_JSON("variation.sgf"), 0, "\"moves\":[[8,8],[9,8],[9,9]]", ""},
    {TO_JSON("no-times-rectangle.psq"), 0, "\"moves\":[[13,9],[1,1]]", ""},
    {TO_JSON("club-export.sgf"), 0, "\"white\":\"[club]white\"", ""},
    {TO_JSON("club-export.sgf") " | xocert verify", 0, "X wins on move 9", ""},
    {TO_JSON("latin-1.sgf"), 0, "{\"black\":\"René\",\"white\":\"é\\\\\"}", ""},
    {TO_JSON("shift-jis.sgf"), 0, "{\"black\":\"ゾーン\"}", ""},
    {TO_JSON("says-go.sgf") " | xocert convert --to sgf", 0, "RU[Japanese]", ""},
    {TO_JSON("resignation.sgf") " | xocert convert --to psq", 0, "9,9,0\n-1\n",
     "such as a resignation"},
    {TITLED("\"title\":\"a\\\\u009bb\"") "xocert convert --to sgf", 0, "GN[a?b]", ""},
    /* What is written for a result or a rule must not read back as another. */
    {TITLED("\"result\":\"\\\\u0005W+\",\"rules\":\" 1\"") "xocert convert --to sgf", 0,
     "RE[?W+]RU[0]", ""},
    {GAME "xocert verify --rule exact", 0, "(freestyle rule, as the certificate claims", ""},
    {"xocert convert --to sgf --index 2 " R "/malformed/games-after-junk.sgf", 2, "",
     ":1:14: expected a property"},
    {TO_JSON("tournament.psq"), 0,
     "{\"black\":\"FIRST.zip\",\"white\":\"SECOND.zip\",\"event\":\"Freestyle15_1\"}", ""},
    {TO_JSON("second-seat-starts.psq"), 0, "\"black\":\"pbrain-black.exe\"", ""},
    {TO_JSON("resignation.sgf") " | xocert convert --to sgf", 0,
     "(;FF[4]GM[4]CA[UTF-8]SZ[15]RE[W+R]RU[0]\n;B[hh];W[ii])\n", ""},
    {TO_JSON("match-runner.sgf") " | xocert convert --to sgf | xocert verify", 0,
     "unfinished after 11 legal moves: the board decided nothing; the record says W+1 (exact rule",
     ""},
    {TITLED("\"result\":\"W+R\",\"title\":\"a\\\\u001b]\"") "xocert convert --to sgf", 0,
     "GN[a?\\]]RE[B+]", ""},
    {TITLED("\"black\":\"1,1,0\",\"white\":\"a\\\\n2,2\"") "xocert convert --to psq", 0,
     "\n\"1,1,0\"\na\\u000a2,2\n-1\n", ""},
    {"xocert convert --to psq --index 2 " R "/verified/match-runner.sgf", 0, "Piskvorky 15x15",
     "--rule exact"},

    {"xocert convert --to psq " R "/verified/match-runner.sgf", 2, "", "choose with --index"},
    {"xocert convert --to sgf --index 3 " R "/verified/two-games.psq", 2, "",
     "the last certificate is 2"},
    {"xocert generate 9 4 9 | xocert convert --to psq -o a; echo $?; ls", 0, "2\n",
     "only five in a row, and K is 4"},
    {"xocert generate 53 5 9 | xocert convert --to sgf -o a; test ! -e a", 0, "",
     "no side over 52, and the board is 53x53"},
    {"xocert generate 9 5 8 | xocert convert --to sgf", 2, "", "SGF holds only games"},
    {"xocert convert --to json " R "/rejected/wrong-winner.sgf", 1, "",
     "rejected, and so not converted"},
    {"xocert convert --to json " R "/malformed/pass.sgf", 2, "", "pass.sgf:1:16: move 2 is a pass"},
    {"xocert convert --to json", 2, "", "no certificate found"},
    {"xocert convert", 2, "", "expected --to"}};

START_TEST(behaves_as_documented)
{
    expect_case(&cases[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_round_trip_keeps_the_game_and_the_names, 0, 3);
    tcase_add_test(tests, no_prefix_of_an_sgf_game_is_verified);
    ADD_TABLE(tests, behaves_as_documented, cases);
}
