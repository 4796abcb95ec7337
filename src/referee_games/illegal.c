/* Games whose last move a referee must refuse. */
#include "maker.h"

enum { MOST_EXTRA_MOVES = 12, MOST_CELLS_TRIED = 200 };

typedef struct {
    xo_maker *maker;
    xo_fixture_sink sink; /* the caller's. The maker's own leads to play_on */
    xo_case_counts counts;
    xo_code code;
} illegal_maker;

/* The game on the board, which has this result, and then the move. */
static bool hand_over(illegal_maker *self, xo_result result, xo_cell move)
{
    xo_certificate game;
    xo_certificate_init(&game);
    bool built = xo_play_claim(&self->maker->play, result, &game.claim) &&
                 xo_meta_add(&game, "case", self->counts.name) &&
                 xo_meta_add(&game, "code", xo_code_name(self->code));
    if (built) {
        game.claim.game.moves[game.claim.game.move_count++] = move;
        game.claim.game.t++;
        self->counts.made++;
    }
    bool taken = built ? self->sink.take_game(self->sink.context, &game, self->maker->report)
                       : xo_out_of_memory(self->maker->report);
    xo_certificate_destroy(&game);
    return taken;
}

static xo_cell place_of(const xo_play *play, int cell)
{
    return (xo_cell){cell / play->width, cell % play->width};
}

/* Under gravity, where a stone dropped in the cell's column lands, or 0 if that is full. */
static int playable(const xo_play *play, int cell)
{
    if (!play->variant.gravity)
        return cell;
    cell = xo_play_cell(play, play->variant.rows, cell % play->width);
    while (play->owners[cell] <= XO_NOUGHT)
        cell -= play->width;
    return play->owners[cell] == XO_VACANT ? cell : 0;
}

/* False, with no move made, if the cell is not free or the move would end the game. */
static bool play_quietly(xo_play *play, int cell)
{
    bool quiet = play->owners[cell] == XO_VACANT &&
                 play->played + 1 < play->variant.rows * play->variant.cols &&
                 xo_play_effect(play, cell, play->played % 2) == XO_GOES_ON;
    if (quiet)
        xo_play_push(play, cell);
    return quiet;
}

static int any_open_cell(xo_maker *maker)
{
    xo_play *play = &maker->play;
    return playable(play,
                    play->cells[xo_random_between(&maker->random, play->played, maker->cells - 1)]);
}

/* Makes up to `wanted` quiet moves, and one more if it is then not the player's turn. */
static bool play_until_turn_of(xo_maker *maker, int player, int wanted)
{
    xo_play *play = &maker->play;
    int goal = play->played + wanted;
    for (int i = 0; i < MOST_CELLS_TRIED && (play->played < goal || play->played % 2 != player);
         i++)
        play_quietly(play, any_open_cell(maker));
    if (play->played % 2 != player && play->played > goal - wanted)
        xo_play_rewind(play, play->played - 1);
    return play->played % 2 == player;
}

/* The first, the middle or the last of `count`, from 1. */
static int spread(int third, int count)
{
    return 1 + third % 3 * (count - 1) / 2;
}

/* Every other game is as short as can be. */
static int extra_moves(xo_maker *maker, int form)
{
    return form % 2 ? 1 + xo_random_below(&maker->random, MOST_EXTRA_MOVES) : 0;
}

/* Each of these plays the legal moves of one form of its case, and gives the illegal one. */
typedef bool (*opening)(xo_maker *maker, int player, int form, xo_cell *move);

static bool retake(xo_maker *maker, int player, int owner, int form, xo_cell *move)
{
    xo_play *play = &maker->play;
    int cell =
        xo_play_cell(play, spread(form / 3, play->variant.rows), spread(form, play->variant.cols));
    if (!play_until_turn_of(maker, owner, 0))
        return false;
    cell = playable(play, cell);
    *move = place_of(play, cell);
    return play_quietly(play, cell) && play_until_turn_of(maker, player, extra_moves(maker, form));
}

static bool on_own_stone(xo_maker *maker, int player, int form, xo_cell *move)
{
    return retake(maker, player, player, form, move);
}

static bool on_other_stone(xo_maker *maker, int player, int form, xo_cell *move)
{
    return retake(maker, player, !player, form, move);
}

/* For each edge: three places just past it, one a cell further out, and the corner that follows. */
static bool past_an_edge(xo_maker *maker, int player, int form, xo_cell *move)
{
    int rows = maker->play.variant.rows, cols = maker->play.variant.cols;
    int place = form / 2 % 5, edge = form / 10, out = place == 3 ? 2 : 1;
    int row = spread(place, rows), col = spread(place, cols);
    const xo_cell beside[] = {{1 - out, col}, {row, cols + out}, {rows + out, col}, {row, 1 - out}};
    const xo_cell corners[] = {{0, cols + 1}, {rows + 1, cols + 1}, {rows + 1, 0}, {0, 0}};
    *move = place < 4 ? beside[edge] : corners[edge];
    return play_until_turn_of(maker, player, extra_moves(maker, form));
}

/* One cell too high, or in the top row. */
static bool in_the_air(xo_maker *maker, int player, int form, xo_cell *move)
{
    xo_play *play = &maker->play;
    int top = xo_play_cell(play, 1, spread(form, play->variant.cols));
    if (form % 2)
        play_quietly(play, playable(play, top));
    if (!play_until_turn_of(maker, player, extra_moves(maker, form)))
        return false;
    xo_cell landing = place_of(play, playable(play, top));
    *move = (xo_cell){form < 6 ? landing.row - 1 : 1, landing.col};
    return landing.row > 1;
}

static bool above_a_full_column(xo_maker *maker, int player, int form, xo_cell *move)
{
    xo_play *play = &maker->play;
    *move = (xo_cell){0, spread(form, play->variant.cols)};
    for (int row = play->variant.rows; row >= 1; row--)
        if (!play_quietly(play, xo_play_cell(play, row, move->col)))
            return false;
    return play_until_turn_of(maker, player, extra_moves(maker, form));
}

static const struct {
    const char *name;
    xo_code code;
    opening play;
    int forms;
    bool needs_gravity;
} openings[] = {{"taken-by-self", XO_OCCUPIED, on_own_stone, 18, false},
                {"taken-by-other", XO_OCCUPIED, on_other_stone, 18, false},
                {"past-edge", XO_OFF_BOARD, past_an_edge, 40, false},
                {"floating", XO_FLOATING, in_the_air, 12, true},
                {"full-column", XO_OFF_BOARD, above_a_full_column, 6, true}};

static void start_case(illegal_maker *self, const char *name, xo_code code, int player)
{
    self->counts = (xo_case_counts){name, .player = player};
    self->code = code;
}

static bool end_case(illegal_maker *self)
{
    return self->sink.take_counts(self->sink.context, &self->counts, self->maker->report);
}

static bool make_opening(illegal_maker *self, size_t index, int player)
{
    start_case(self, openings[index].name, openings[index].code, player);
    for (int form = 0; form < openings[index].forms; form++) {
        xo_cell move;
        xo_play_rewind(&self->maker->play, 0);
        if (openings[index].play(self->maker, player, form, &move) &&
            !hand_over(self, XO_UNFINISHED, move))
            return false;
    }
    return end_case(self);
}

/* Takes a finished game, which is still on the board. The next move is one that nothing else
 * forbids, if there is any. */
static bool play_on(void *context, const xo_certificate *game, xo_report *report)
{
    (void)report;
    illegal_maker *self = context;
    xo_play *play = &self->maker->play;
    int cell = play->played < self->maker->cells
                   ? any_open_cell(self->maker)
                   : play->cells[xo_random_below(&self->maker->random, play->played)];
    return hand_over(self, game->claim.game.result, place_of(play, cell));
}

static bool add_failures(void *context, const xo_case_counts *counts, xo_report *report)
{
    (void)report;
    illegal_maker *self = context;
    self->counts.not_found += counts->not_found;
    self->counts.too_long += counts->too_long;
    return true;
}

static bool make_after_win(illegal_maker *self, int winner)
{
    xo_case line = *xo_case_at(0);
    line.layout = XO_IN_ONE_DIRECTION;
    start_case(self, "after-win", XO_EARLY_LINE, !winner);
    return xo_make_case(self->maker, &line, winner) && end_case(self);
}

static bool make_after_foul(illegal_maker *self, int player)
{
    xo_play_rule rule = self->maker->play.meaning;
    const xo_case *kind;
    if (!rule.players[player].fouls)
        return true;
    start_case(self, "after-foul", XO_EARLY_FOUL, !player);
    for (int i = 0; (kind = xo_case_at(i)); i++)
        if (xo_case_applies(kind, rule, player) && kind->effect(rule.players[player]) == XO_FOULS &&
            !xo_make_case(self->maker, kind, player))
            return false;
    return end_case(self);
}

static bool make_after_draw(illegal_maker *self)
{
    xo_maker *maker = self->maker;
    start_case(self, "after-draw", XO_OCCUPIED, maker->cells % 2);
    maker->counts = self->counts;
    return xo_record_attempt(maker, xo_try_draw(maker), XO_DRAW) &&
           add_failures(self, &maker->counts, NULL) && end_case(self);
}

bool xo_make_illegal_games(xo_maker *maker)
{
    illegal_maker self = {maker, .sink = maker->sink};
    maker->sink = (xo_fixture_sink){play_on, add_failures, &self};
    bool made = true;
    for (size_t i = 0; made && i < XO_COUNT(openings); i++)
        if (maker->play.variant.gravity || !openings[i].needs_gravity)
            made = make_opening(&self, i, XO_CROSS) && make_opening(&self, i, XO_NOUGHT);
    made = made && make_after_win(&self, XO_NOUGHT) && make_after_win(&self, XO_CROSS) &&
           make_after_foul(&self, XO_NOUGHT) && make_after_foul(&self, XO_CROSS) &&
           make_after_draw(&self);
    maker->sink = self.sink;
    return made;
}
