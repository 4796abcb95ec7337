/* Every class of arrangement on one line through the last move. A rule reads the run through that
 * move, and what lies past each end of it, so a class is a run and two ends. */
#include <string.h>

#include "figure.h"

enum { MOST_ENDS = 9, PARTNER_TRIES = 28, MIRRORS = 2 };

/* Outward from the run: a cell, some stones of the last mover's, and more cells. */
typedef struct {
    char first;
    int stones;
    const char *rest;
} run_end;

typedef struct {
    int stones[2]; /* of the run, before and after the last move */
    run_end ends[2];
} row_class;

typedef struct {
    char text[XO_MOST_DRAWN_CELLS];
    int edges; /* how many of its ends are off the board */
    int axis;
    xo_spot spot;
    int turn;      /* chooses the mirror image and the partner */
    bool partners; /* whether a three or a four is to cross it */
} row;

/* Whether a stone in the gap would make a straight four, a five or an overline, and in how many
 * ways a straight four can fail. */
static int list_renju_ends(int length, run_end *ends)
{
    static const char *const past_a_four[] = {"#", "T", ".-", ".M"};
    int count = 0;
    if (length < 3)
        ends[count++] = (run_end){'.', 0, "-"};
    for (size_t i = 0; length <= 3 && i < XO_COUNT(past_a_four); i++)
        ends[count++] = (run_end){'.', 3 - length, past_a_four[i]};
    ends[count++] = (run_end){'.', 4 - length, "-"};
    ends[count++] = (run_end){'.', 5 - length, "-"};
    return count;
}

static int list_ends(xo_player_rule own, int k, int length, run_end *ends)
{
    int count = 0;
    ends[count++] = (run_end){'#', 0, ""};
    ends[count++] = (run_end){'T', 0, ""};
    if (own.fouls && length < k)
        return count + list_renju_ends(length, ends + count);
    ends[count++] = (run_end){'.', 0, "-"};
    ends[count++] = (run_end){'.', 1, "-"};
    if (own.shuts && length >= k)
        ends[count++] = (run_end){'.', 0, "T"};
    return count;
}

static char *put_stones(char *text, int count)
{
    memset(text, 'M', (size_t)count);
    return text + count;
}

static void spell(const row_class *class, char *text)
{
    for (size_t i = strlen(class->ends[0].rest); i-- > 0;)
        *text++ = class->ends[0].rest[i];
    text = put_stones(text, class->ends[0].stones);
    *text++ = class->ends[0].first;
    text = put_stones(text, class->stones[0]);
    *text++ = 'L';
    text = put_stones(text, class->stones[1]);
    *text++ = class->ends[1].first;
    text = put_stones(text, class->ends[1].stones);
    memcpy(text, class->ends[1].rest, strlen(class->ends[1].rest) + 1);
}

/* How far the drawing reaches from the last move towards the spot's edge. */
static int reach(xo_extent extent, xo_spot spot)
{
    const int reaches[] = {[XO_TOP] = -extent.top,
                           [XO_BOTTOM] = extent.bottom,
                           [XO_LEFT] = -extent.left,
                           [XO_RIGHT] = extent.right,
                           [XO_ANYWHERE] = 0};
    return reaches[spot];
}

/* Returns how much further from the spot's edge the partner keeps the row. */
static int draw_with_partner(xo_maker *self, const row *line, xo_cell step)
{
    xo_start_drawing(&self->drawing);
    xo_draw_row(&self->drawing, line->text, (xo_cell){0, 0}, step);
    int alone = reach(self->drawing.extent, line->spot);
    xo_draw_partner(self, line->axis, line->turn % 2);
    return reach(self->drawing.extent, line->spot) - alone;
}

/* A three or a four changes the result only beside another. Where no partner fits, the row stands
 * alone. */
static void draw_row(xo_maker *self, const void *what, int attempt, xo_probes *probes)
{
    (void)probes;
    const row *line = what;
    xo_cell step = xo_step_along(line->axis, (line->turn / 2 + attempt) % MIRRORS);
    if (!line->partners || attempt >= PARTNER_TRIES) {
        xo_draw_row(&self->drawing, line->text, (xo_cell){0, 0}, step);
        return;
    }
    /* A real three needs a free cell on each side, so one cell further is often the least. */
    for (int left = 2 * PARTNER_TRIES; left > 0; left--)
        if (draw_with_partner(self, line, step) <= 1)
            return;
}

static bool make_row(xo_maker *self, row *line)
{
    xo_cell step = xo_step_along(line->axis, false);
    bool runs_to_edge = line->spot == XO_TOP || line->spot == XO_BOTTOM ? step.row : step.col;
    /* A row with one end off the board lies in a corner only to be along another edge. */
    xo_figure figure = {line->spot, MIRRORS + line->partners * PARTNER_TRIES, draw_row, line,
                        .in_corner = line->edges == 2 || !runs_to_edge};
    /* It has no other game with that end at this edge, so it needs one with each partner. */
    for (int games = line->partners && line->edges > 0 && runs_to_edge ? 2 : 1; games > 0;
         games--) {
        line->turn++;
        if (!xo_make_figure(self, figure))
            return false;
    }
    return true;
}

/* Any four turns in a row give both mirror images with both partners. */
static bool make_class(xo_maker *self, const row_class *class, bool partners)
{
    row line = {.partners = partners};
    spell(class, line.text);
    size_t last = strlen(line.text) - 1;
    line.edges = (line.text[0] == '#') + (line.text[last] == '#');
    for (line.axis = 0; line.axis < XO_AXES; line.axis++) {
        line.turn = xo_random_below(&self->random, 4);
        for (line.spot = line.edges ? XO_TOP : XO_MIDDLE; line.spot <= XO_RIGHT; line.spot++)
            if (!make_row(self, &line))
                return false;
    }
    return true;
}

/* Of a class and its mirror image, only one is listed. */
static bool make_split(xo_maker *self, xo_player_rule own, int before, int after)
{
    run_end ends[MOST_ENDS];
    int k = self->play.variant.k, length = before + 1 + after;
    int count = list_ends(own, k, length, ends);
    for (int first = 0; first < count; first++)
        for (int second = before == after ? first : 0; second < count; second++)
            if (!make_class(self, &(row_class){{before, after}, {ends[first], ends[second]}},
                            own.fouls && length < k))
                return false;
    return true;
}

/* Whether a run so long can stand beside a free cell without having ended the game. */
static bool can_stand(xo_player_rule own, int k, int stones)
{
    return stones < k || (stones > k && own.exact && !own.fouls);
}

/* The last move takes the two outermost places in the run that it can, and the middle. Up to K = 6
 * that is every place in a run of K + 1 or less. */
static bool make_length(xo_maker *self, xo_player_rule own, int length)
{
    int k = self->play.variant.k, middle = (length - 1) / 2, made = 0;
    for (int before = 0; before <= middle; before++) {
        int after = length - 1 - before;
        if (can_stand(own, k, before) && can_stand(own, k, after) &&
            (made++ < 2 || before == middle) && !make_split(self, own, before, after))
            return false;
    }
    return true;
}

static bool make_lengths(xo_maker *self, const char *name, int player, int least, int most)
{
    xo_start_listed_case(self, name, player);
    for (int length = least; length <= most; length++)
        if (!make_length(self, self->play.meaning.players[player], length))
            return false;
    return xo_end_listed_case(self);
}

/* Only fouls tell apart the runs shorter than K, and no rule those longer than K. But where a run
 * of K + 1 lets play go on, a stone can be added to its end. */
bool xo_make_rows(xo_maker *self, int player)
{
    xo_player_rule own = self->play.meaning.players[player];
    int k = self->play.variant.k;
    return make_lengths(self, "any-short-run", player, own.fouls ? 1 : k - 1, k - 1) &&
           make_lengths(self, "any-run-of-k", player, k, k) &&
           make_lengths(self, "any-long-run", player, k + 1,
                        can_stand(own, k, k + 1) ? k + 2 : k + 1);
}
