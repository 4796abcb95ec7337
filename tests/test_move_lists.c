/* Random games through each notation of a move list. */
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

static xo_checked read_as(const xo_buffer *text, const xo_game *game, int origin)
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
                                 .counts_from_zero = origin == 0};
    xo_claim_reader_init(&reader, &input, moves_format(), options, &memory);
    xo_checked read, more;
    REQUIRE(xo_check_next(&reader, &read) && read.read, "%s: %s", text->data, read.report.message);
    REQUIRE(!xo_check_next(&reader, &more), "%s: more than one game", text->data);
    const xo_game *back = &read.certificate.claim.game;
    REQUIRE(back->move_count == game->move_count &&
                memcmp(back->moves, game->moves, game->move_count * sizeof *game->moves) == 0,
            "%s: the moves changed", text->data);
    REQUIRE(strcmp(oracle_judge_game(game).code, read.report.code) == 0, "%s: %s", text->data,
            read.report.message);
    xo_memory_destroy(&memory);
    xo_input_destroy(&input);
    return read;
}

static void write_and_read(const xo_certificate *certificate, const xo_game *game)
{
    xo_buffer text = {0}, notes = {0};
    xo_report fault;
    REQUIRE(moves_format()->write(&text, certificate, &notes, &fault), "%s", fault.message);
    xo_checked again = read_as(&text, game, 1);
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
        xo_checked read = read_as(&text, &game, origin);
        if (read.finding.holds)
            write_and_read(&read.certificate, &game);
        written += read.finding.holds;
        xo_certificate_destroy(&read.certificate);
        xo_buffer_destroy(&text);
    }
    ck_assert_int_gt(written, 1000);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_game_survives_each_notation_and_a_round_trip, 0, NOTATIONS);
}
