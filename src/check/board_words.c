#include "board_words.h"

typedef struct {
    const xo_certificate *certificate;
    const xo_board_order *order;
    xo_report *report;
    int mover; /* of the last move: 0 for X, and 1 for O */
} wording;

static const char players[] = "XO";

static xo_name name_of(const wording *self, xo_cell cell)
{
    return xo_name_cell(self->certificate->naming, cell);
}

/* What goes before an item of a list, which has `shown` of `count`. */
static const char *joint(size_t index, size_t shown, size_t count)
{
    return index == 0 ? "" : index + 1 == shown && shown == count ? " and " : ", ";
}

static void add_rest(const wording *self, size_t shown, size_t count)
{
    if (shown < count)
        xo_report_add(self->report, " and %zu more", count - shown);
}

static void add_cells_at_fault(const wording *self)
{
    enum { MOST_SHOWN = 7 };
    xo_cell_set set = self->order->at_fault;
    size_t shown = set.count < MOST_SHOWN ? set.count : MOST_SHOWN;
    for (size_t i = 0; i < shown; i++)
        xo_report_add(self->report, "%s%s", joint(i, shown, set.count),
                      name_of(self, set.cells[i]).text);
    add_rest(self, shown, set.count);
}

/* Such as "X's line a1 to e1 and overline a2 to f2". */
static void add_endings(const wording *self, int player)
{
    size_t count = (size_t)self->order->ending_count[player];
    size_t shown = count < XO_ENDINGS_KEPT ? count : XO_ENDINGS_KEPT;
    xo_report_add(self->report, "%c's ", players[player]);
    for (size_t i = 0; i < shown; i++) {
        xo_ending_run ending = self->order->endings[player][i];
        xo_report_add(self->report, "%s%s %s to %s", joint(i, shown, count),
                      ending.is_foul ? "overline" : "line", name_of(self, ending.from).text,
                      name_of(self, ending.to).text);
    }
    add_rest(self, shown, count);
}

static void add_round_endings(const wording *self, const char *before, int player,
                              const char *after)
{
    xo_report_add(self->report, "%s", before);
    add_endings(self, player);
    xo_report_add(self->report, "%s", after);
}

static void add_counts(const wording *self)
{
    const int *stones = self->order->stones;
    xo_report_add(self->report, "X has %d stone%s and O has %d", stones[0],
                  xo_plural((size_t)stones[0]), stones[1]);
}

static void add_who_moved_last(const wording *self)
{
    add_counts(self);
    xo_report_add(self->report, ", so %c moved last", players[self->mover]);
}

static void add_about_last(const wording *self, const char *objection)
{
    xo_report_add(self->report, "the last move is given as %s, but %s",
                  name_of(self, self->certificate->board.last).text, objection);
}

static void add_wrong_last(const wording *self)
{
    const xo_game *game = &self->certificate->claim.game;
    add_about_last(self, "");
    if (self->order->at_fault.count == 0) {
        xo_report_add(self->report, "that is off the board");
    } else if (game->board[xo_cell_index(self->certificate->board.last, game->cols)] == '.') {
        xo_report_add(self->report, "that cell is free");
    } else {
        add_who_moved_last(self);
    }
}

static void add_dead_end(const wording *self, const char *cause)
{
    int left = self->order->stuck_at;
    xo_report_add(self->report, "%s: taking moves back always gets stuck, as at move %d, where ",
                  cause, left);
    if (self->certificate->claim.game.gravity)
        xo_report_add(self->report, "%c can take back none of the top stones, ", xo_mover(left));
    else
        xo_report_add(self->report, "%c can take back none of its stones, ", xo_mover(left));
    add_cells_at_fault(self);
}

static void add_reason(const wording *self)
{
    xo_report *report = self->report;
    int mover = self->mover;
    switch (self->order->outcome) {
    case XO_ORDER_LACKS_MEMORY:
        xo_out_of_memory(report);
        break;
    case XO_ORDER_FOUND:
    case XO_ORDER_GIVEN_UP:
        xo_fault(report, XO_PAST_LIMIT,
                 "the search for an order of moves ran out of steps, so the board is not judged");
        break;
    case XO_ORDER_FLOATING_STONE:
        xo_report_add(report, "a stone floats over a free cell, at ");
        add_cells_at_fault(self);
        break;
    case XO_ORDER_WRONG_COUNTS:
        add_counts(self);
        xo_report_add(report, ", but X moves first, and so has as many as O or one more");
        break;
    case XO_ORDER_BOTH_END:
        add_round_endings(self, "both players end the game, with ", 0, ", and with ");
        add_endings(self, 1);
        break;
    case XO_ORDER_PLAY_GOES_ON:
        add_round_endings(self, "play went on after ", !mover, ": ");
        add_who_moved_last(self);
        break;
    case XO_ORDER_NO_SHARED_STONE:
        add_round_endings(self, "no one stone lies on all of ", mover,
                          ", so the game ended before the last was made");
        break;
    case XO_ORDER_ENDING_COVERED:
        add_round_endings(self, "play went on after ", mover,
                          ": each stone that could have ended the game has another on top");
        break;
    case XO_ORDER_ENDED_BEFORE:
        add_round_endings(self, "whichever stone completed ", mover,
                          ", the game had ended without it");
        break;
    case XO_ORDER_LAST_NOT_MOVERS:
        add_wrong_last(self);
        break;
    case XO_ORDER_LAST_OFF_ENDING:
        add_about_last(self, "it doesn't complete ");
        add_round_endings(self, "", mover, ", so the game ended earlier");
        break;
    case XO_ORDER_LAST_COVERED:
        add_about_last(self, "another stone lies on top of it");
        break;
    case XO_ORDER_LAST_TOO_LATE:
        add_about_last(self, "without it a run beside it has already ended the game");
        break;
    case XO_ORDER_NO_TURNS:
        add_dead_end(self, "no order lets the players take turns");
        break;
    case XO_ORDER_EARLIER_END:
        add_dead_end(self, "no order avoids an earlier end");
        break;
    }
}

void xo_word_lack_of_order(const xo_certificate *certificate, const xo_board_order *order,
                           xo_report *report)
{
    const xo_game *game = &certificate->claim.game;
    xo_fault(report, XO_UNREACHABLE, "no game leaves this %dx%d board: ", game->rows, game->cols);
    add_reason(&(wording){certificate, order, report, order->stones[0] <= order->stones[1]});
}
