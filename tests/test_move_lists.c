/* Random games through each notation of a move list, and each way to dress it. */
#include "claim_reader.h"
#include "oracle.h"
#include "random.h"
#include "suite.h"

enum { MOST_ROWS = 12, MOST_COLS = 30, MOST_MOVES = 40 };
enum { LETTERS, PAIRS, COLUMNS, NOTATIONS };

static const xo_format *moves_format(void)
{
    return xo_format_at(xo_choice_named(xo_format_name, "moves"));
}

/* The stones lie on free cells, but the game may go on after a line. */
static xo_game random_game(xo_random *random, bool gravity, xo_cell *moves)
{
    xo_game game = {xo_random_between(random, 1, MOST_ROWS),
                    xo_random_between(random, 1, MOST_COLS),
                    xo_random_between(random, 3, 6),
                    .gravity = gravity,
                    .is_record = true,
                    .result = XO_UNFINISHED,
                    .moves = moves};
    bool taken[MOST_ROWS + 1][MOST_COLS + 1] = {{false}};
    for (int tries = xo_random_between(random, 1, MOST_MOVES); tries > 0; tries--) {
        int row = gravity ? 1 : xo_random_between(random, 1, game.rows);
        int col = xo_random_between(random, 1, game.cols);
        if (taken[row][col])
            continue;
        while (gravity && row < game.rows && !taken[row + 1][col])
            row++;
        taken[row][col] = true;
        moves[game.move_count++] = (xo_cell){row, col};
    }
    game.t = (int)game.move_count;
    return game;
}

static void spell(xo_buffer *text, const xo_game *game, int notation, int origin)
{
    for (size_t i = 0; i < game->move_count; i++) {
        int row = game->moves[i].row - 1, col = game->moves[i].col - 1;
        if (notation == LETTERS)
            xo_putf(text, "%c%d", 'A' + col, game->rows - row);
        else if (notation == PAIRS)
            xo_putf(text, "%c[%d, %d]", i == 0 ? '[' : ',', row + origin, col + origin);
        else
            xo_putf(text, "%d,", col + origin);
    }
    xo_put(text, notation == PAIRS ? "]" : "");
}

static xo_checked read_line(const xo_buffer *text, const xo_game *game, int origin, int coordinates)
{
    xo_span source = {text->data, text->length};
    xo_input input;
    xo_input_init(&input, xo_span_source(&source));
    xo_memory memory = {0};
    xo_claim_reader reader;
    xo_record_options options = {.rule = XO_NO_RULE,
                                 .rows = game->rows,
                                 .cols = game->cols,
                                 .k = game->k,
                                 .gravity = game->gravity,
                                 .origin = origin == 0 ? XO_FROM_ZERO : XO_FROM_ONE,
                                 .has_coordinates = coordinates >= 0,
                                 .coordinates =
                                     coordinates >= 0 ? (xo_coordinates)coordinates : XO_NUMBERS};
    xo_claim_reader_init(&reader, &input, moves_format(), options, &memory);
    xo_checked read, more;
    REQUIRE(xo_check_next(&reader, &read), "%s: no game", text->data);
    REQUIRE(!xo_check_next(&reader, &more), "%s: more than one game", text->data);
    xo_memory_destroy(&memory);
    xo_input_destroy(&input);
    return read;
}

static xo_checked read_as(const xo_buffer *text, const xo_game *game, int origin, int coordinates)
{
    xo_checked read = read_line(text, game, origin, coordinates);
    REQUIRE(read.read, "%s: %s", text->data, read.report.message);
    const xo_game *back = &read.certificate.claim.game;
    REQUIRE(back->move_count == game->move_count &&
                memcmp(back->moves, game->moves, game->move_count * sizeof *game->moves) == 0,
            "%s: the moves changed", text->data);
    REQUIRE(strcmp(oracle_judge_game(game).code, read.report.code) == 0, "%s: %s", text->data,
            read.report.message);
    return read;
}

static void write_and_read(const xo_certificate *certificate, const xo_game *game)
{
    xo_buffer text = {0}, notes = {0};
    xo_report fault;
    REQUIRE(moves_format()->write(&text, certificate, &notes, &fault), "%s", fault.message);
    xo_checked again = read_as(&text, game, 1, -1);
    xo_certificate_destroy(&again.certificate);
    xo_buffer_destroy(&text);
    xo_buffer_destroy(&notes);
}

START_TEST(a_game_survives_each_notation_and_a_round_trip)
{
    xo_random random = {12};
    int written = 0;
    for (int round = 0; round < 2000; round++) {
        xo_cell moves[MOST_MOVES];
        xo_game game = random_game(&random, _i == COLUMNS || round % 2, moves);
        if (_i == LETTERS && game.cols > 26)
            continue;
        int origin = xo_random_between(&random, 0, 1);
        xo_buffer text = {0};
        spell(&text, &game, _i, origin);
        xo_checked read = read_as(&text, &game, origin, -1);
        if (read.finding.holds)
            write_and_read(&read.certificate, &game);
        written += read.finding.holds;
        xo_certificate_destroy(&read.certificate);
        xo_buffer_destroy(&text);
    }
    ck_assert_int_gt(written, 1000);
}
END_TEST

/* How a list is dressed. */
typedef struct {
    int coordinates; /* or -1, for the columns of a game with gravity */
    int origin;
    const char *pair, *joint, *quote, *outer_quote, *brackets, *after_number, *ending;
    int stride; /* moves to a number, or 0 */
} dress;

#define ANY(random, choices) (choices)[xo_random_between(random, 0, (int)XO_COUNT(choices) - 1)]

static dress random_dress(xo_random *random, const xo_game *game)
{
    static const char *const pairs[] = {"[,]", "(,)", "[ ]", "{,}"};
    static const char *const joints[] = {" ", "  ", ",", ", ", ";", "\t", "_", " ,\t"};
    static const char *const quotes[] = {"", "", "\"", "'", "’"}, *const marks[] = {". ", ": "};
    static const char *const brackets[] = {"  ", "[]", "()"};
    static const char *const endings[] = {"", "\n", ",,,\r\n", "\t\t", "\n,,,\n"};
    dress how = {.coordinates = xo_random_between(random, game->gravity ? -1 : 0, XO_INDEX)};
    if (game->cols > 25 && how.coordinates >= 0 && how.coordinates != XO_INDEX)
        how.coordinates = XO_NUMBERS;
    how.origin = xo_random_between(random, 0, 1);
    how.pair = ANY(random, pairs);
    how.joint = ANY(random, joints);
    how.quote = ANY(random, quotes);
    how.outer_quote = *how.quote != '"' && xo_random_between(random, 0, 3) == 0 ? "\"" : "";
    how.brackets = ANY(random, brackets);
    how.after_number = ANY(random, marks);
    how.ending = ANY(random, endings);
    how.stride = xo_random_between(random, 0, 2);
    return how;
}

static void put_cell(xo_buffer *text, const xo_game *game, xo_cell cell, const dress *how)
{
    int row = cell.row - 1, col = cell.col - 1;
    if (how->coordinates < 0)
        xo_putf(text, "%d", col + how->origin);
    else if (how->coordinates == XO_NUMBERS)
        xo_putf(text, "%c%d%c%d%c", how->pair[0], row + how->origin, how->pair[1],
                col + how->origin, how->pair[2]);
    else if (how->coordinates == XO_INDEX)
        xo_putf(text, "%d", row * game->cols + col + how->origin);
    else
        xo_putf(text, "%c%d", 'a' + col + (how->coordinates == XO_LETTERS_NO_I && col >= 8),
                how->coordinates == XO_LETTERS_FROM_TOP ? row + 1 : game->rows - row);
}

/* Leaves out the text of move `blank`, from 0. */
static void put_dressed(xo_buffer *text, const xo_game *game, const dress *how, int blank)
{
    xo_buffer_clear(text);
    xo_putf(text, "%s%c", how->outer_quote, how->brackets[0]);
    for (int i = 0; i < game->t; i++) {
        xo_put(text, i > 0 ? how->joint : "");
        if (how->stride > 0 && i % how->stride == 0)
            xo_putf(text, "%d%s", i / how->stride + 1, how->after_number);
        xo_put(text, how->quote);
        if (i != blank)
            put_cell(text, game, game->moves[i], how);
        xo_put(text, how->quote);
    }
    xo_putf(text, "%c%s%s", how->brackets[1], how->outer_quote, how->ending);
}

/* The last move leaves no trace. Between spaces, only quotes or a later number can show a loss, and
 * it takes two such numbers to tell "1. a 2. c" from a list with every move numbered. */
static bool loss_can_be_seen(const xo_game *game, const dress *how, int blank)
{
    if (blank == game->t - 1)
        return false;
    if (how->joint[strspn(how->joint, " ")] || *how->quote || how->stride == 1)
        return true;
    return how->stride == 2 && game->t > 3 && blank / 2 < (game->t - 1) / 2;
}

START_TEST(a_dressed_game_is_the_clean_one_and_a_lost_move_is_noticed)
{
    xo_random random = {20};
    xo_buffer text = {0};
    int losses = 0;
    for (int round = 0; round < 2500; round++) {
        xo_cell moves[MOST_MOVES];
        xo_game game = random_game(&random, round % 2, moves);
        dress how = random_dress(&random, &game);
        if (game.t < 3) /* "(6,4)" and "12" are ambiguous */
            continue;
        put_dressed(&text, &game, &how, -1);
        xo_checked read = read_as(&text, &game, how.origin, how.coordinates);
        xo_certificate_destroy(&read.certificate);
        for (int blank = 0; blank < game.t; blank++) {
            if ((blank > 2 && blank < game.t - 3) || !loss_can_be_seen(&game, &how, blank))
                continue;
            put_dressed(&text, &game, &how, blank);
            read = read_line(&text, &game, how.origin, how.coordinates);
            REQUIRE(read.report.verdict == XO_MALFORMED, "%s: %s", text.data, read.report.message);
            losses++;
        }
    }
    ck_assert_int_gt(losses, 5000);
    xo_buffer_destroy(&text);
}
END_TEST

static void name_and_read(xo_game game, dress how)
{
    xo_naming naming = {(xo_coordinates)how.coordinates, game.rows, game.cols, how.origin, true};
    xo_certificate certificate = {{XO_GAME, .game = game}, .naming = naming};
    xo_buffer wanted = {0}, text = {0}, notes = {0};
    xo_report fault;
    dress named = how;
    if (xo_lacks_letters(naming) || how.coordinates == XO_NUMBERS)
        named = (dress){XO_NUMBERS, .origin = 1, .pair = "(,)"};
    put_cell(&wanted, &game, *game.moves, &named);
    xo_name name = xo_name_cell(naming, *game.moves);
    REQUIRE(strcmp(name.text, wanted.data) == 0, "%s is named %s", wanted.data, name.text);
    REQUIRE(moves_format()->write(&text, &certificate, &notes, &fault), "%s", fault.message);
    xo_checked read = read_as(&text, &game, named.origin, how.coordinates);
    xo_certificate_destroy(&read.certificate);
    xo_buffer_destroy(&wanted);
    xo_buffer_destroy(&text);
    xo_buffer_destroy(&notes);
}

START_TEST(every_cell_is_named_and_read_back)
{
    static const int sizes[][2] = {{1, 1}, {15, 15}, {11, 9}, {3, 25}, {3, 26}, {3, 27}, {2, 120}};
    for (size_t size = 0; size < XO_COUNT(sizes); size++) {
        xo_cell cell;
        xo_game game = {sizes[size][0], sizes[size][1],    5,
                        .t = 1,         .is_record = true, .result = XO_UNFINISHED,
                        .moves = &cell, .move_count = 1};
        for (int i = 0; i < 2 * game.rows * game.cols; i++) {
            cell = (xo_cell){i / 2 / game.cols + 1, i / 2 % game.cols + 1};
            name_and_read(game, (dress){_i, .origin = i % 2});
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_dressed_game_is_the_clean_one_and_a_lost_move_is_noticed);
    tcase_add_loop_test(tests, every_cell_is_named_and_read_back, XO_NUMBERS, XO_INDEX + 1);
    tcase_add_loop_test(tests, a_game_survives_each_notation_and_a_round_trip, 0, NOTATIONS);
}
