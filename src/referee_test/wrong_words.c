#include "wrong_words.h"

#include "exchange.h"

static const struct {
    const char *name, *move;
} kinds[XO_MOVE_KINDS] = {
    [XO_IS_PLAIN] = {"false-end", "A legal move that decides nothing"},
    [XO_IS_LINE] = {"missed-win", "A winning move"},
    [XO_IS_DRAW] = {"missed-draw", "A drawing move"},
    [XO_IS_OVERLINE] = {"missed-overline", "A foul, an overline,"},
    [XO_IS_DOUBLE_FOUR] = {"missed-double-four", "A foul, a double four,"},
    [XO_IS_DOUBLE_THREE] = {"missed-double-three", "A foul, a double three,"},
    [XO_IS_OFF_BOARD] = {"allowed-off-board", "A move off the board"},
    [XO_IS_OCCUPIED] = {"allowed-occupied", "A move on a taken cell"},
    [XO_IS_FLOATING] = {"allowed-floating", "A stone with nothing under it"},
    [XO_IS_AFTER_THE_END] = {"allowed-after-end", "A move after the game's end"}};

const char *xo_wrong_word_kind(xo_move_kind kind)
{
    return kinds[kind].name;
}

void xo_put_wrong_word(xo_buffer *out, const xo_failure *failure)
{
    const char *taken = failure->word == xo_word_for_mover(failure->move_count)
                            ? "taken for a win"
                            : "taken for a loss";
    if (xo_is_illegal(failure->move_kind))
        taken = "allowed";
    else if (failure->word == XO_WORD_ON)
        taken = "missed";
    else if (failure->word == XO_WORD_DRAW)
        taken = "taken for a draw";
    else if (failure->word == XO_WORD_ILLEGAL)
        taken = "refused";
    xo_putf(out, "%s was %s.", kinds[failure->move_kind].move, taken);
}

static xo_line longest_run(const xo_play *play, xo_cell last)
{
    int cell = xo_play_cell(play, last.row, last.col), player = play->owners[cell];
    xo_line longest = {.length = 0};
    for (int axis = 0; axis < XO_AXES; axis++) {
        int step = play->steps[axis];
        int from = xo_play_past_run(play, cell, -step, player) + step;
        int to = xo_play_past_run(play, cell, step, player) - step;
        if ((to - from) / step + 1 > longest.length)
            longest = (xo_line){{from / play->width, from % play->width},
                                {to / play->width, to % play->width},
                                (to - from) / step + 1};
    }
    return longest;
}

static void put_why_no_line(xo_buffer *out, xo_variant variant, const xo_game *game)
{
    xo_play play;
    if (xo_play_init(&play, variant)) {
        for (int i = 0; i < game->t; i++)
            xo_play_push(&play, xo_play_cell(&play, game->moves[i].row, game->moves[i].col));
        xo_line run = longest_run(&play, game->moves[game->t - 1]);
        xo_putf(out, "The longest run through it has %d stone%s, (%d,%d) to (%d,%d), ", run.length,
                xo_plural((size_t)run.length), run.from.row, run.from.col, run.to.row, run.to.col);
        if (run.length < game->k)
            xo_putf(out, "and a line needs %d with no gap, in one direction and on the board.",
                    game->k);
        else if (run.length > game->k)
            xo_putf(out, "and under this rule a line has exactly %d.", game->k);
        else
            xo_put(out,
                   "and under this rule it is no line, since the opponent has shut both its ends.");
    } else {
        out->failed = true;
    }
    xo_play_destroy(&play);
}

static void put_why_it_goes_on(xo_buffer *out, const xo_failure *failure, xo_variant variant,
                               const xo_game *game)
{
    xo_play_rule rule = xo_play_rule_of(variant.rule);
    int free_cells = game->rows * game->cols - game->t;
    if (failure->word == XO_WORD_DRAW) {
        xo_putf(out, "A game is drawn only when the board is full, and %d cell%s free.", free_cells,
                free_cells == 1 ? " is" : "s are");
    } else if (failure->word == xo_word_for_mover(game->t)) {
        put_why_no_line(out, variant, game);
    } else if (rule.players[(game->t - 1) % 2].fouls) {
        xo_put(out, "Its cell is free, and it is no foul. A four counts only if one more stone "
                    "makes exactly five. A three counts only if one more stone makes a straight "
                    "four, and that stone is neither a foul nor a five.");
    } else {
        xo_putf(out, "Its cell is free, the game isn't over, and %c has no fouls under this rule.",
                xo_mover(game->t));
    }
}

void xo_put_why_we_are_right(xo_buffer *out, const xo_failure *failure, xo_variant variant,
                             const xo_ruling *game)
{
    int move = game->length;
    xo_cell cell = game->claim.game.moves[move - 1];
    xo_putf(out, "Move %d, %c at (%d,%d), should get '%s' and not '%s'. ", move, xo_mover(move),
            cell.row, cell.col, xo_word_name(xo_due_word(game, move)), xo_word_name(failure->word));
    if (failure->move_kind == XO_IS_PLAIN)
        put_why_it_goes_on(out, failure, variant, &game->claim.game);
    else
        xo_putf(out, "The verifier says: %s.", game->report.message);
    if (failure->move_kind == XO_IS_LINE && failure->word != XO_WORD_ON &&
        xo_play_rule_of(variant.rule).players[(move - 1) % 2].fouls)
        xo_put(out, " Exactly five wins, even if the same move would otherwise be a foul.");
}

const char *xo_hint_for(const xo_failure *failure, const xo_referee_results *results)
{
    if (!failure->is_wrong_word)
        return NULL;
    if (results->keeps_state)
        return "The first game was answered rightly, and wrongly when it was sent again. Your "
               "referee "
               "seems to keep something from one game to the next: start each with a new board and "
               "X to move.";
    if (failure->move_count == 1 && failure->word == XO_WORD_ILLEGAL)
        return "Even a first move is refused. A move is [row, column], from 1 at the top left, and "
               "there is no opening rule.";
    if (!xo_is_illegal(failure->move_kind))
        return NULL;
    if (results->variant.gravity && failure->move_kind != XO_IS_AFTER_THE_END)
        return "If your referee takes only a column, have the adapter answer illegal when the "
               "stone "
               "would not land in the row that was sent, or use --legal-only.";
    return "If your referee leaves such moves to its caller, use --legal-only.";
}
