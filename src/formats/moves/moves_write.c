#include <string.h>

#include "moves.h"
#include "records/record_write.h"

static void put_names(xo_buffer *out, const xo_game *game, xo_naming naming)
{
    for (size_t i = 0; i < game->move_count; i++) {
        xo_put(out, i > 0 ? " " : "");
        xo_put(out, xo_name_cell(naming, game->moves[i]).text);
    }
}

static void put_pairs(xo_buffer *out, const xo_game *game)
{
    xo_put_char(out, '[');
    for (size_t i = 0; i < game->move_count; i++)
        xo_putf(out, "%s[%d,%d]", i > 0 ? "," : "", game->moves[i].row, game->moves[i].col);
    xo_put_char(out, ']');
}

static void put_columns(xo_buffer *out, const xo_game *game)
{
    for (size_t i = 0; i < game->move_count; i++) {
        xo_put(out, i > 0 && game->cols > XO_MOVES_DIGITS ? " " : "");
        xo_put_number(out, game->moves[i].col);
    }
    if (game->move_count == 1 && game->moves[0].col > XO_MOVES_DIGITS)
        xo_put_char(out, ','); /* or it could be two moves */
}

/* A game with no moves is "[]", since an empty line is no game. */
static void put_moves(xo_buffer *out, const xo_game *game, xo_naming naming)
{
    if (!naming.is_chosen)
        naming = (xo_naming){XO_LETTERS, .rows = game->rows, .cols = game->cols};
    if (game->move_count > 0 && game->gravity && !naming.is_chosen)
        put_columns(out, game);
    else if (game->move_count > 0 && naming.coordinates != XO_NUMBERS && !xo_lacks_letters(naming))
        put_names(out, game, naming);
    else
        put_pairs(out, game);
}

/* `meta` may tell what the board doesn't, such as who resigned, but may not contradict a win. */
static void put_result(xo_buffer *out, const char *recorded, xo_result shown, xo_buffer *notes)
{
    static const char *const words[] = {[XO_X_WINS] = "X", [XO_O_WINS] = "O", [XO_DRAW] = "draw"};
    xo_result stated = xo_stated_result(recorded);
    bool is_won = shown == XO_X_WINS || shown == XO_O_WINS;
    if (stated == XO_UNFINISHED || (is_won && stated != shown)) {
        xo_put(notes, "a move list drops a recorded result that names no winner or draw, or that "
                      "the board contradicts\n");
        return;
    }
    bool fits = xo_moves_is_result(recorded, strlen(recorded));
    xo_putf(out, " %s", fits && strlen(recorded) > 1 ? recorded : words[stated]);
    if (!fits)
        xo_put(notes, "a move list gives a recorded result as X, O or draw, without its reason\n");
}

static void note_options(const xo_game *game, xo_naming naming, xo_buffer *notes)
{
    if (naming.is_chosen && xo_lacks_letters(naming))
        xo_put(notes, "a board with more columns than letters is written in pairs\n");
    xo_putf(notes,
            "a move list stores no board or rule, so read it back with --from moves --size %d",
            game->rows);
    if (game->cols != game->rows)
        xo_putf(notes, "x%d", game->cols);
    if (game->k != XO_RECORD_K)
        xo_putf(notes, " --k %d", game->k);
    if (!xo_is_default_rule(game->rule))
        xo_putf(notes, " --rule %s", xo_rule_name((int)game->rule));
    if (naming.is_chosen)
        xo_putf(notes, " --coordinates %s", xo_coordinates_name((int)naming.coordinates));
    if (naming.coordinates == XO_INDEX && naming.first_index == 0)
        xo_put(notes, " --origin 0");
    xo_put(notes, game->gravity ? " --gravity\n" : "\n");
}

bool xo_moves_write(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                    xo_report *fault)
{
    if (certificate->claim.kind != XO_GAME)
        return xo_fault(fault, XO_UNSUPPORTED,
                        "a move list holds only games, and this certificate's kind is %s",
                        xo_kind_name((int)certificate->claim.kind));
    const xo_game *game = &certificate->claim.game;
    const char *recorded = xo_meta_find(certificate, "result");
    note_options(game, certificate->naming, notes);
    xo_note_unread(certificate, notes);
    put_moves(out, game, certificate->naming);
    if (recorded)
        put_result(out, recorded, game->result, notes);
    xo_put_char(out, '\n');
    if (certificate->meta_count > (recorded ? 1U : 0U))
        xo_put(notes, "a move list has no place for the players' names or other details\n");
    return true;
}
