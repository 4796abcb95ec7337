#include "near_line.h"

#include "meaning.h"
#include "stone_run.h"

xo_near_line xo_near_line_through(const xo_game *game, xo_position position, xo_cell cell,
                                  xo_cell step)
{
    char player = xo_stone_at(position, cell), other = player == 'X' ? 'O' : 'X';
    xo_meaning both = xo_meaning_of(game->rule);
    xo_player_meaning meaning = player == 'X' ? both.x : both.o;
    int before = xo_stones_beyond(position, cell, step, -1, player);
    int after = xo_stones_beyond(position, cell, step, 1, player);
    xo_near_line near = {
        .run = {xo_stepped(cell, step, -before), xo_stepped(cell, step, after), before + 1 + after},
        .ends = {xo_stepped(cell, step, -before - 1), xo_stepped(cell, step, after + 1)}};
    near.is_shut = meaning.shuts && near.run.length == game->k &&
                   xo_stone_at(position, near.ends[0]) == other &&
                   xo_stone_at(position, near.ends[1]) == other;
    bool is_too_long = meaning.exact && !meaning.fouls && near.run.length > game->k;
    return near.is_shut || is_too_long ? near : (xo_near_line){0};
}

static void put_length(xo_buffer *out, int length)
{
    static const char *const words[] = {"Two", "Three", "Four",  "Five",
                                        "Six", "Seven", "Eight", "Nine"};
    if (length >= 2 && length - 2 < (int)XO_COUNT(words))
        xo_put(out, words[length - 2]);
    else
        xo_putf(out, "%d in a row", length);
}

void xo_put_near_line(xo_buffer *out, const xo_near_line *near, int k, xo_naming naming)
{
    put_length(out, near->run.length);
    xo_putf(out, ", but %s: %s to %s is no line, since ", near->is_shut ? "shut" : "too long",
            xo_name_cell(naming, near->run.from).text, xo_name_cell(naming, near->run.to).text);
    if (near->is_shut)
        xo_putf(out, "the other player has both %s and %s.\n",
                xo_name_cell(naming, near->ends[0]).text, xo_name_cell(naming, near->ends[1]).text);
    else
        xo_putf(out, "a line has exactly %d.\n", k);
}
