/* Tests what the board shows at a glance, works out which stones can be the last, and leaves the
 * rest to the search. */
#include "board_order.h"

#include <stdlib.h>
#include <string.h>

#include "order_search.h"

typedef struct {
    xo_play play;
    xo_board_order order;
    int stones, mover;      /* of the last move */
    unsigned char *endings; /* by cell: how many pass through it */
    bool has_line;          /* one of them is no foul */
    int *lasts, last_count; /* the stones that may be the last */
} study;

static xo_cell cell_of(const xo_play *play, int cell)
{
    return (xo_cell){cell / play->width, cell % play->width};
}

static void set_stones(study *self, const char *board)
{
    xo_play *play = &self->play;
    for (int row = 1; row <= play->variant.rows; row++) {
        for (int col = 1; col <= play->variant.cols; col++, board++) {
            if (*board == '.')
                continue;
            play->owners[xo_play_cell(play, row, col)] = *board == 'X' ? XO_CROSS : XO_NOUGHT;
            self->order.stones[*board != 'X']++;
        }
    }
    self->stones = self->order.stones[XO_CROSS] + self->order.stones[XO_NOUGHT];
    self->mover = (self->stones + 1) % 2;
}

static void note_if_ending(study *self, int first, int step)
{
    const xo_play *play = &self->play;
    int player = play->owners[first], past = xo_play_past_run(play, first, step, player);
    int length = (past - first) / step;
    xo_player_rule own = play->meaning.players[player];
    bool is_shut = own.shuts && length == play->variant.k &&
                   play->owners[first - step] == !player && play->owners[past] == !player;
    if (is_shut || !xo_length_ends_game(play, player, length))
        return;
    bool is_foul = own.fouls && length > play->variant.k;
    self->has_line |= !is_foul;
    int index = self->order.ending_count[player]++;
    if (index < XO_ENDINGS_KEPT)
        self->order.endings[player][index] =
            (xo_ending_run){cell_of(play, first), cell_of(play, past - step), is_foul};
    for (int cell = first; cell != past; cell += step)
        self->endings[cell]++;
}

static void find_endings(study *self)
{
    const xo_play *play = &self->play;
    for (int cell = 0; cell < play->size; cell++)
        for (int axis = 0; axis < XO_AXES && play->owners[cell] <= XO_NOUGHT; axis++)
            if (play->owners[cell - play->steps[axis]] != play->owners[cell])
                note_if_ending(self, cell, play->steps[axis]);
}

/* Each is asked only about a stone. */
typedef bool (*stone_test)(const study *self, int cell);

static bool floats(const study *self, int cell)
{
    return self->play.variant.gravity && self->play.owners[cell + self->play.width] == XO_VACANT;
}

static bool is_on_an_ending(const study *self, int cell)
{
    return self->endings[cell] > 0;
}

static bool is_movers(const study *self, int cell)
{
    return self->play.owners[cell] == self->mover;
}

static bool is_on_all_endings(const study *self, int cell)
{
    return self->endings[cell] == self->order.ending_count[self->mover];
}

static bool is_uncovered(const study *self, int cell)
{
    return !xo_is_covered(&self->play, cell);
}

static bool leaves_no_ending(const study *self, int cell)
{
    return !xo_ending_left_by(&self->play, cell);
}

static bool is_the_last(const study *self, int cell)
{
    return cell == self->lasts[0];
}

static bool is_last_or_on_an_ending(const study *self, int cell)
{
    return is_the_last(self, cell) || is_on_an_ending(self, cell);
}

static bool is_refused_at_dead_end(const study *self, int cell)
{
    return self->play.owners[cell] == (self->order.stuck_at + 1) % 2 && is_uncovered(self, cell);
}

static xo_order_outcome blame(study *self, xo_order_outcome outcome, stone_test is_at_fault)
{
    for (int cell = 0; cell < self->play.size; cell++)
        if (self->play.owners[cell] <= XO_NOUGHT && is_at_fault(self, cell) &&
            !xo_cell_set_add(&self->order.at_fault, cell_of(&self->play, cell)))
            return XO_ORDER_LACKS_MEMORY;
    return outcome;
}

static void list_all_stones(study *self)
{
    self->last_count = 0;
    for (int cell = 0; cell < self->play.size; cell++)
        if (self->play.owners[cell] <= XO_NOUGHT)
            self->lasts[self->last_count++] = cell;
}

/* Returns whether any is left. */
static bool keep_lasts(study *self, stone_test is_kept)
{
    int kept = 0;
    for (int i = 0; i < self->last_count; i++)
        if (is_kept(self, self->lasts[i]))
            self->lasts[kept++] = self->lasts[i];
    self->last_count = kept;
    return kept > 0;
}

static xo_result result_of(const study *self, bool ends_in_foul)
{
    if (self->has_line)
        return self->mover == XO_CROSS ? XO_X_WINS : XO_O_WINS;
    if (ends_in_foul || self->order.ending_count[XO_CROSS] > 0)
        return XO_O_WINS;
    return self->stones == self->play.variant.rows * self->play.variant.cols ? XO_DRAW
                                                                             : XO_UNFINISHED;
}

static xo_order_outcome keep_order(study *self, xo_order_search *search)
{
    memcpy(self->play.owners, search->refusals.board, (size_t)self->play.size);
    int last = search->choices[self->stones].cell;
    search->refusals.is_unsure = false;
    self->order.result =
        result_of(self, self->stones > 0 && xo_was_foul(&self->play, last, &search->refusals));
    if (search->refusals.is_unsure)
        return XO_ORDER_GIVEN_UP;
    xo_cell *moves = self->order.moves = malloc(((size_t)self->stones + 1) * sizeof *moves);
    if (!moves)
        return XO_ORDER_LACKS_MEMORY;
    for (int move = 1; move <= self->stones; move++)
        moves[move - 1] = cell_of(&self->play, search->choices[move].cell);
    return XO_ORDER_FOUND;
}

static xo_order_outcome blame_dead_end(study *self, xo_order_search *search, int last)
{
    xo_go_to_dead_end(search, last);
    self->order.stuck_at = search->left;
    if (!search->refusals.has_refused)
        return blame(self, XO_ORDER_NO_TURNS, is_uncovered);
    return blame(self, XO_ORDER_EARLIER_END,
                 self->play.variant.gravity ? is_uncovered : is_refused_at_dead_end);
}

/* For a board that shows no ending. A double three or four shows only in the order. */
static xo_order_search_end search_fouls_too(study *self, xo_order_search *search)
{
    xo_order_search_end quiet = xo_search_orders(search, (const int[]){XO_ANY_QUIET_MOVE}, 1);
    if (quiet == XO_SEARCH_FINDS || quiet == XO_SEARCH_LACKS_MEMORY)
        return quiet;
    list_all_stones(self);
    int fouls = 0;
    for (int i = 0; i < self->last_count; i++) {
        int cell = self->lasts[i];
        if (is_movers(self, cell) && is_uncovered(self, cell) &&
            xo_was_foul(&self->play, cell, &search->refusals))
            self->lasts[fouls++] = cell;
    }
    xo_order_search_end foul = xo_search_orders(search, self->lasts, fouls);
    return foul == XO_SEARCH_RULES_OUT ? quiet : foul;
}

/* With no stones listed in `lasts`, any may be the last. */
static xo_order_outcome search_for_order(study *self)
{
    int some_last = self->last_count > 0 ? self->lasts[0] : XO_ANY_QUIET_MOVE;
    xo_order_search search;
    xo_order_search_end end = XO_SEARCH_LACKS_MEMORY;
    if (xo_order_search_init(&search, &self->play, self->stones))
        end = self->last_count > 0 ? xo_search_orders(&search, self->lasts, self->last_count)
                                   : search_fouls_too(self, &search);
    xo_order_outcome outcome = XO_ORDER_LACKS_MEMORY;
    switch (end) {
    case XO_SEARCH_LACKS_MEMORY:
        break;
    case XO_SEARCH_FINDS:
        outcome = keep_order(self, &search);
        break;
    case XO_SEARCH_RULES_OUT:
        outcome = blame_dead_end(self, &search, some_last);
        break;
    case XO_SEARCH_GIVES_UP:
        outcome = XO_ORDER_GIVEN_UP;
        break;
    }
    xo_order_search_destroy(&search);
    return outcome;
}

static xo_order_outcome order_up_to(study *self, xo_cell last)
{
    xo_variant size = self->play.variant;
    if (last.row < 1 || last.row > size.rows || last.col < 1 || last.col > size.cols)
        return XO_ORDER_LAST_NOT_MOVERS;
    int cell = self->lasts[0] = xo_play_cell(&self->play, last.row, last.col);
    self->last_count = 1;
    if (!is_movers(self, cell))
        return xo_cell_set_add(&self->order.at_fault, last) ? XO_ORDER_LAST_NOT_MOVERS
                                                            : XO_ORDER_LACKS_MEMORY;
    if (!is_on_all_endings(self, cell))
        return blame(self, XO_ORDER_LAST_OFF_ENDING, is_last_or_on_an_ending);
    if (!is_uncovered(self, cell))
        return blame(self, XO_ORDER_LAST_COVERED, is_the_last);
    if (!leaves_no_ending(self, cell))
        return blame(self, XO_ORDER_LAST_TOO_LATE, is_last_or_on_an_ending);
    return search_for_order(self);
}

static xo_order_outcome order_study(study *self, const xo_cell *last)
{
    const int *stones = self->order.stones, *endings = self->order.ending_count;
    list_all_stones(self);
    if (keep_lasts(self, floats))
        return blame(self, XO_ORDER_FLOATING_STONE, floats);
    if (stones[XO_CROSS] != stones[XO_NOUGHT] && stones[XO_CROSS] != stones[XO_NOUGHT] + 1)
        return XO_ORDER_WRONG_COUNTS;
    if (endings[!self->mover] > 0)
        return blame(self, endings[self->mover] > 0 ? XO_ORDER_BOTH_END : XO_ORDER_PLAY_GOES_ON,
                     is_on_an_ending);
    if (endings[self->mover] > 0) {
        list_all_stones(self);
        if (!keep_lasts(self, is_on_all_endings))
            return blame(self, XO_ORDER_NO_SHARED_STONE, is_on_an_ending);
        if (!keep_lasts(self, is_uncovered))
            return blame(self, XO_ORDER_ENDING_COVERED, is_on_an_ending);
        if (!keep_lasts(self, leaves_no_ending))
            return blame(self, XO_ORDER_ENDED_BEFORE, is_on_an_ending);
    }
    return last ? order_up_to(self, *last) : search_for_order(self);
}

xo_board_order xo_order_board(const xo_game *game, const xo_cell *last)
{
    study self = {.order.outcome = XO_ORDER_LACKS_MEMORY};
    if (xo_play_init(&self.play,
                     (xo_variant){game->rows, game->cols, game->k, game->rule, game->gravity})) {
        self.endings = calloc((size_t)self.play.size, sizeof *self.endings);
        self.lasts = malloc((size_t)self.play.size * sizeof *self.lasts);
    }
    if (self.endings && self.lasts) {
        set_stones(&self, game->board);
        find_endings(&self);
        self.order.outcome = order_study(&self, last);
    }
    free(self.endings);
    free(self.lasts);
    xo_play_destroy(&self.play);
    return self.order;
}
