/* Split wrongly, a value runs on over its ']' and swallows what follows, and CA may be absent or
 * wrong. So the game is read under every split. The reading that we take must have seen each move,
 * size, result and rule that another one saw, or else give the same game as that one. */
#include "sgf_encoding.h"

#include <stdint.h>
#include <string.h>

#include "sgf_tree.h"

enum { SPLITS = XO_SPLIT_CHARSET + 1 };

typedef struct {
    xo_sgf_tree tree;
    xo_certificate certificate;
    xo_record record;
    xo_report report;
    xo_buffer marks;
} trial;

typedef struct {
    xo_input *input;
    xo_record *record;
    trial trials[SPLITS]; /* by split; the charset's is zero unless CA names one */
    bool out_of_memory;
} inquiry;

static void destroy_trial(trial *old)
{
    xo_certificate_destroy(&old->certificate);
    xo_buffer_destroy(&old->marks);
    *old = (trial){0};
}

static void try_split(inquiry *self, xo_sgf_split split, size_t patience)
{
    trial *next = &self->trials[split];
    destroy_trial(next);
    next->certificate.claim.game.rows = self->record->game->rows;
    next->certificate.claim.game.cols = self->record->game->cols;
    next->record =
        (xo_record){&next->certificate, &next->certificate.claim.game, .rule = self->record->rule,
                    .rule_is_imposed = self->record->rule_is_imposed};
    next->tree = (xo_sgf_tree){{self->input, split, &self->record->charset, .patience = patience},
                               {.record = &next->record},
                               &next->report,
                               .marks = &next->marks};
    xo_sgf_read_tree(&next->tree);
    self->out_of_memory |= next->marks.failed || next->tree.game.out_of_memory;
}

static size_t end_of(const trial *reading)
{
    return reading->tree.cursor.at;
}

/* Under a wrong split a game may never end, and following each game to the end of the file would
 * take quadratic time. So once one reading has ended, the others get only so much further. Returns
 * the patience that was enough. */
static size_t try_plain_splits(inquiry *self)
{
    enum { LEAST_PATIENCE = 1024, MARGIN = 16 };
    for (size_t patience = LEAST_PATIENCE;; patience *= 4) {
        bool gave_up = false, ended_early = false;
        for (xo_sgf_split split = 0; split < XO_SPLIT_CHARSET; split++) {
            const trial *each = &self->trials[split];
            if (patience == LEAST_PATIENCE || each->tree.cursor.gave_up)
                try_split(self, split, patience);
            gave_up = gave_up || each->tree.cursor.gave_up;
            ended_early = ended_early || (each->tree.ended && end_of(each) <= patience / MARGIN);
        }
        if (!gave_up || ended_early)
            return patience;
    }
}

/* Whether `a` saw all that `b` saw, of at least this weight. What lies after a's end will be read
 * next. */
static bool covers(const trial *a, const trial *b, xo_sgf_mark least)
{
    for (size_t at = 0; at < b->marks.length && at < end_of(a); at++)
        if (b->marks.data[at] >= (char)least &&
            !(at < a->marks.length && a->marks.data[at] >= (char)least))
            return false;
    return true;
}

static bool is_whole(const trial *reading)
{
    return reading->tree.ended && !reading->tree.refused;
}

/* The same game, whatever result each states. */
static bool same_play(const trial *a, const trial *b)
{
    const xo_game *one = a->record.game, *other = b->record.game;
    if (end_of(a) != end_of(b) || a->tree.refused || b->tree.refused)
        return end_of(a) == end_of(b) && a->tree.refused == b->tree.refused;
    return one->rows == other->rows && one->cols == other->cols &&
           a->record.rule == b->record.rule &&
           a->record.is_either_caro == b->record.is_either_caro &&
           one->move_count == other->move_count &&
           (one->move_count == 0 ||
            memcmp(one->moves, other->moves, one->move_count * sizeof *one->moves) == 0);
}

static bool same_game(const trial *a, const trial *b)
{
    const char *result = xo_meta_find(&a->certificate, "result");
    const char *other = xo_meta_find(&b->certificate, "result");
    return same_play(a, b) &&
           (a->tree.refused ||
            (!result == !other && xo_stated_result(result) == xo_stated_result(other)));
}

/* Whether `early` seems to end inside a value of `late`, since no game follows it. */
static bool leaves_a_tail(const trial *early, const trial *late)
{
    if (end_of(early) >= end_of(late))
        return false;
    const char *tail = early->tree.cursor.input->at + end_of(early);
    tail += strspn(tail, " \t\r\n" XO_BYTE_ORDER_MARK);
    return tail[0] != '(' || tail[1 + strspn(tail + 1, " \t\r\n")] != ';' ||
           tail[strcspn(tail, "[]")] != '[';
}

/* Whether a reading is whole, and doesn't seem to have broken into a comment. */
static bool is_credible(const inquiry *self, const trial *reading)
{
    for (const trial *other = self->trials; other < self->trials + SPLITS; other++)
        if (other->tree.ended && reading->tree.ended && leaves_a_tail(reading, other))
            return false;
    return reading->tree.ended && !reading->tree.takes_quote;
}

/* Of two readings that see the same, the better finds fewer slips, and then keeps more bytes. */
static bool is_better(const inquiry *self, const trial *a, const trial *b)
{
    const xo_sgf_cursor *one = &a->tree.cursor, *other = &b->tree.cursor;
    if (!a->tree.ended || !b->tree.ended)
        return a->tree.ended || (!b->tree.ended && end_of(a) > end_of(b));
    if (is_credible(self, a) != is_credible(self, b))
        return is_credible(self, a);
    if (covers(a, b, XO_DECIDES) != covers(b, a, XO_DECIDES))
        return covers(a, b, XO_DECIDES);
    if (covers(a, b, XO_OPENS_VALUE) != covers(b, a, XO_OPENS_VALUE))
        return covers(a, b, XO_OPENS_VALUE);
    if (one->stray_brackets != other->stray_brackets)
        return one->stray_brackets < other->stray_brackets;
    return one->escapes < other->escapes;
}

static trial *best_trial(inquiry *self)
{
    trial *best = self->trials;
    for (trial *each = best + 1; each < self->trials + SPLITS; each++)
        best = is_better(self, each, best) ? each : best;
    return best;
}

/* CA may itself have been swallowed under some splits. UTF-8 too often fits a larger encoding. */
static void try_label(inquiry *self, size_t patience)
{
    const char *label = best_trial(self)->tree.game.label;
    for (size_t i = 0; i < XO_SPLIT_CHARSET && !*label; i++)
        label = self->trials[i].tree.game.label;
    label = self->trials[XO_SPLIT_BYTES].tree.cursor.misfit ? xo_as_editors_read(label) : label;
    if (xo_is_common_encoding(label) && !xo_charset_open(&self->record->charset, label))
        self->out_of_memory = true;
    if (self->record->charset.is_open)
        try_split(self, XO_SPLIT_CHARSET, patience);
}

/* A file that was saved again as UTF-8 often keeps its old label, which may happen to fit. */
static bool label_is_stale(const trial *labelled, const trial *bytes)
{
    if (!bytes->tree.ended || bytes->tree.takes_quote || !covers(bytes, labelled, XO_OPENS_VALUE))
        return false;
    if (labelled->tree.ended || labelled->tree.cursor.gave_up)
        return !leaves_a_tail(bytes, labelled) && !covers(labelled, bytes, XO_OPENS_VALUE) &&
               (!bytes->tree.cursor.misfit || !labelled->tree.ended);
    return true;
}

/* The reading that the file itself points to: its label's if the bytes fit that, or else UTF-8's if
 * they fit that. NULL if neither does. */
static trial *find_presumed(inquiry *self, size_t patience)
{
    trial *labelled = &self->trials[XO_SPLIT_CHARSET], *bytes = &self->trials[XO_SPLIT_BYTES];
    bool is_utf8 = !bytes->tree.cursor.misfit;
    if (!(is_utf8 && self->record->is_unicode))
        try_label(self, patience);
    trial *presumed = is_utf8 ? bytes : NULL;
    if (self->record->charset.is_open && !labelled->tree.cursor.misfit &&
        !label_is_stale(labelled, bytes))
        presumed = labelled;
    else if (is_utf8)
        xo_charset_close(&self->record->charset);
    if (presumed && presumed->tree.cursor.gave_up)
        try_split(self, presumed->tree.cursor.split, SIZE_MAX);
    return presumed;
}

/* Whether the label fits but swallows something, and leaves no second game to be true or false: it
 * gives no game at all, or the best reading's without its result. */
static bool label_gives_way(const inquiry *self, const trial *labelled, const trial *best)
{
    if (!is_whole(best) || !is_credible(self, best) || !covers(best, labelled, XO_DECIDES) ||
        covers(labelled, best, XO_DECIDES))
        return false;
    if (!labelled->tree.ended)
        return end_of(labelled) >= end_of(best);
    return labelled->tree.refused ||
           (same_play(labelled, best) && !xo_meta_find(&labelled->certificate, "result"));
}

/* A reading of the same game, in which no name has swallowed another. */
static const trial *with_most_texts(const inquiry *self, const trial *presumed)
{
    const trial *best = presumed;
    for (const trial *each = self->trials; each < self->trials + SPLITS; each++)
        if (presumed->tree.ended && is_credible(self, each) && same_game(each, presumed) &&
            covers(each, presumed, XO_OPENS_VALUE) &&
            each->certificate.meta_count > best->certificate.meta_count)
            best = each;
    return best;
}

static bool has_second_game(const inquiry *self, const trial *chosen)
{
    for (const trial *each = self->trials; each < self->trials + SPLITS; each++) {
        bool sees_more = each->tree.ended && !covers(chosen, each, XO_DECIDES);
        bool differs = is_credible(self, each) && !same_game(chosen, each);
        if ((sees_more && (differs || chosen->tree.may_swallow)) ||
            (differs && !is_credible(self, chosen)))
            return true;
    }
    return false;
}

static xo_sgf_choice describe(const inquiry *self, const trial *chosen)
{
    xo_sgf_choice choice = {chosen->tree.cursor.split, .same_end = true};
    for (const trial *each = self->trials; each < self->trials + SPLITS; each++) {
        choice.has_rival = choice.has_rival || (is_whole(each) && !is_whole(chosen));
        choice.same_end = choice.same_end && (!each->tree.ended || end_of(each) == end_of(chosen));
        bool counts = chosen->tree.ended ? each->tree.ended : !each->tree.cursor.gave_up;
        if (counts && end_of(each) > choice.furthest)
            choice.furthest = end_of(each);
    }
    return choice;
}

bool xo_sgf_choose_split(xo_input *input, xo_record *record, xo_sgf_choice *choice,
                         xo_report *report)
{
    inquiry self = {.input = input, .record = record};
    const trial *presumed = find_presumed(&self, try_plain_splits(&self));
    record->label_is_overruled = presumed && self.trials[XO_SPLIT_BYTES].tree.cursor.misfit &&
                                 label_gives_way(&self, presumed, best_trial(&self));
    presumed = record->label_is_overruled ? NULL : presumed;
    const trial *chosen = presumed ? with_most_texts(&self, presumed) : best_trial(&self);
    bool is_ambiguous = chosen->tree.ended &&
                        (has_second_game(&self, chosen) || (!presumed && chosen->tree.may_swallow));
    *choice = describe(&self, chosen);
    for (size_t i = 0; i < SPLITS; i++)
        destroy_trial(&self.trials[i]);
    if (self.out_of_memory)
        return xo_out_of_memory(report);
    return !is_ambiguous ||
           xo_fault(report, XO_BAD_TEXT,
                    "two games are possible, since where a value ends depends on the encoding: "
                    "name it with --encoding");
}
