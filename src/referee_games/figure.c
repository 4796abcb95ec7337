#include "figure.h"

/* The strides are prime, so that they fall on every direction and spot in turn. */
enum { MEDIUM_STRIDE = 11, LARGE_STRIDE = 101, MOST_SPARE_STEPS = 400, LEAST_TRIES = 30 };
/* Under gravity a search is long, and one that fails is likely to fail again. */
enum { MOST_SEARCHES = 12, MOST_SEARCHES_UNDER_GRAVITY = 2 };

void xo_start_listed_case(xo_maker *self, const char *name, int player)
{
    self->counts = (xo_case_counts){name, .player = player};
    self->failures = self->misfits = self->skips = 0;
}

bool xo_end_listed_case(xo_maker *self)
{
    return self->sink.take_counts(self->sink.context, &self->counts, self->report);
}

/* One of `count` offsets. In the middle it is in their middle third, and along an edge it keeps out
 * of the corners. */
static int pick_offset(xo_random *random, xo_spot spot, int count)
{
    int margin = spot == XO_MIDDLE ? count / 3 : spot != XO_ANYWHERE && count > 2;
    return xo_random_between(random, margin, count - 1 - margin);
}

static bool lay_at(xo_maker *self, int down, int across, xo_effect effect)
{
    xo_extent extent = self->drawing.extent;
    xo_cell last = {1 + down - extent.top, 1 + across - extent.left};
    return xo_plan_lay(&self->plan, &self->drawing, last, self->counts.player, effect);
}

/* Chooses the offsets, and lays the plan there as if its last move ended the game. */
static bool find_offsets(xo_maker *self, const xo_figure *figure, int *down, int *across)
{
    xo_spot spot = figure->spot;
    xo_extent extent = self->drawing.extent;
    int downs = self->play.variant.rows - extent.bottom + extent.top;
    int acrosses = self->play.variant.cols - extent.right + extent.left;
    bool is_level = spot == XO_TOP || spot == XO_BOTTOM,
         is_upright = spot == XO_LEFT || spot == XO_RIGHT;
    if (downs < 1 + (spot == XO_BOTTOM) || acrosses < 1 + (spot == XO_RIGHT))
        return false;
    *down = pick_offset(&self->random, spot, downs);
    *across = pick_offset(&self->random, spot, acrosses);
    if (is_level)
        *down = spot == XO_TOP ? 0 : downs - 1;
    if (is_upright)
        *across = spot == XO_LEFT ? 0 : acrosses - 1;
    bool laid = lay_at(self, *down, *across, XO_MAKES_LINE);
    for (int corner = 0; corner < 2 && !laid && figure->in_corner && (is_level || is_upright);
         corner++) {
        *(is_level ? across : down) = corner * ((is_level ? acrosses : downs) - 1);
        laid = lay_at(self, *down, *across, XO_MAKES_LINE);
    }
    return laid;
}

static void put_drawn_stones(xo_maker *self)
{
    const xo_plan *plan = &self->plan;
    for (int i = 0; i < plan->planned_count; i++) {
        char symbol = plan->symbols[plan->planned[i]];
        if (symbol == 'M' || symbol == 'T')
            self->play.owners[plan->planned[i]] = (unsigned char)(plan->player ^ (symbol == 'T'));
    }
}

/* From this probe on, before the last move. The position is left as it was. */
static bool passes_probes(xo_maker *self, const xo_probes *probes, int index)
{
    if (index == probes->count)
        return true;
    xo_play *play = &self->play;
    xo_cell at = probes->moves[index].at;
    int cell = self->plan.last + xo_play_cell(play, at.row, at.col);
    if (play->owners[cell] != XO_VACANT)
        return false;
    xo_black_shapes made = xo_count_black_shapes(play, cell), due = probes->moves[index].shapes;
    play->owners[cell] = XO_CROSS;
    bool passes = made.fours == due.fours && made.threes == due.threes &&
                  made.real_threes == due.real_threes && passes_probes(self, probes, index + 1);
    play->owners[cell] = XO_VACANT;
    return passes;
}

/* A filler far from the last move can still change what lies deep in a nest. */
static bool game_passes_probes(xo_maker *self, const xo_probes *probes)
{
    xo_play_rewind(&self->play, self->play.played - 1);
    bool passes = passes_probes(self, probes, 0);
    xo_play_push(&self->play, self->plan.last);
    return passes;
}

/* What the last move does among the drawn stones alone. False if they fail a probe. */
static bool judge_drawing(xo_maker *self, const xo_probes *probes, xo_effect *effect)
{
    const xo_plan *plan = &self->plan;
    xo_play_rewind(&self->play, 0);
    put_drawn_stones(self);
    *effect = xo_play_effect(&self->play, plan->last, plan->player);
    bool passes = passes_probes(self, probes, 0);
    for (int i = 0; i < plan->planned_count; i++)
        self->play.owners[plan->planned[i]] = XO_VACANT;
    return passes;
}

static xo_attempt try_drawing(xo_maker *self, const xo_figure *figure, const xo_probes *probes)
{
    int down, across;
    xo_effect effect;
    if (!find_offsets(self, figure, &down, &across) || !judge_drawing(self, probes, &effect) ||
        !lay_at(self, down, across, effect))
        return XO_NO_ROOM;
    if (self->plan.stones >= XO_MOST_STONES)
        return XO_GAME_TOO_LONG;
    int steps = xo_spare_steps(self);
    if (xo_arrange(&self->play, &self->plan, steps < MOST_SPARE_STEPS ? steps : MOST_SPARE_STEPS,
                   &self->random) &&
        game_passes_probes(self, probes))
        return XO_FOUND;
    self->failures++;
    return XO_NOT_FOUND;
}

bool xo_make_figure(xo_maker *self, xo_figure figure)
{
    if (self->skips > 0) {
        self->skips--;
        return true;
    }
    xo_attempt best = XO_NO_ROOM;
    int most_failures =
        self->failures + (self->play.variant.gravity ? MOST_SEARCHES_UNDER_GRAVITY : MOST_SEARCHES);
    /* On a board where few figures fit, finding that out must be cheap. */
    int tries = figure.tries > LEAST_TRIES
                    ? LEAST_TRIES + figure.tries / (1 + self->misfits) / (1 + self->misfits)
                    : figure.tries;
    for (int i = 0; i < tries && best != XO_FOUND && self->failures < most_failures; i++) {
        xo_probes probes = {0};
        xo_start_drawing(&self->drawing);
        figure.draw(self, figure.what, i, &probes);
        xo_attempt outcome = try_drawing(self, &figure, &probes);
        best = outcome > best ? outcome : best;
    }
    self->misfits += best == XO_NO_ROOM;
    if (best != XO_NO_ROOM && self->cells > XO_SMALL_BOARD)
        self->skips = (self->cells > XO_MEDIUM_BOARD ? LARGE_STRIDE : MEDIUM_STRIDE) - 1;
    return xo_record_attempt(self, best, xo_result_of(self->plan.effect, self->counts.player));
}
