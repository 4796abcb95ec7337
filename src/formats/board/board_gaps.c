#include "board_gaps.h"

#include <string.h>

void xo_note_gap(xo_board_gaps *gaps, xo_span piece)
{
    static const char box_bar[] = "\xE2\x94\x82";
    xo_board_gap *gap = &gaps->latest;
    char c = *piece.bytes;
    bool opens = c == '[' || c == '(' || c == '{';
    gap->is_there = true;
    gap->starts_list |= opens && gap->closes > 0;
    gap->opens += opens;
    gap->closes += c == ']' || c == ')' || c == '}';
    gap->commas += c == ',';
    gap->semicolons += c == ';';
    gap->tabs += c == '\t';
    gap->bars += c == '|' || (piece.length == strlen(box_bar) &&
                              memcmp(piece.bytes, box_bar, piece.length) == 0);
}

static void note_flaw(xo_board_gaps *gaps, bool is_flawed, xo_gaps_flaw flaw, size_t at)
{
    bool outweighs = gaps->flaw == XO_GAPS_GROUPED && flaw != XO_GAPS_GROUPED;
    if (is_flawed && (gaps->flaw == XO_GAPS_EVEN || outweighs)) {
        gaps->flaw = flaw;
        gaps->flaw_at = at;
    }
}

bool xo_holds_a_field(xo_board_gap gap)
{
    return gap.commas > 1 || gap.semicolons > 1 || gap.bars > 1;
}

static bool are_alike(xo_board_gap one, xo_board_gap other)
{
    return one.starts_list == other.starts_list && one.commas == other.commas &&
           one.semicolons == other.semicolons;
}

/* " X | O | X " has nine cells if a space is one, but its bars don't stand between rows. */
static bool is_between_rows(const xo_board_gaps *gaps)
{
    return gaps->row_length > 0 && gaps->cells % gaps->row_length == 0 &&
           !(gaps->is_space_a_cell && gaps->latest.bars > 0);
}

void xo_note_cell(xo_board_gaps *gaps, size_t at)
{
    xo_board_gap gap = gaps->latest;
    if (gaps->cells == 1)
        gaps->first = gap;
    if (gaps->cells == 0) {
        note_flaw(gaps, gap.commas + gap.semicolons > 0 || gap.bars > 1, XO_GAPS_EMPTY_FIELD, at);
        note_flaw(gaps, gaps->is_later_row && gap.opens > 1, XO_GAPS_NEXT_BOARD, at);
    } else if (!is_between_rows(gaps)) {
        note_flaw(gaps, xo_holds_a_field(gap) || gap.tabs > 1, XO_GAPS_EMPTY_FIELD, at);
        note_flaw(gaps, !are_alike(gap, gaps->first) || (gap.starts_list && gap.commas > 0),
                  XO_GAPS_UNEVEN, at);
        note_flaw(gaps, gap.is_there != gaps->first.is_there || gap.bars != gaps->first.bars,
                  XO_GAPS_GROUPED, at);
    }
    gaps->cells++;
    gaps->latest = (xo_board_gap){0};
}

void xo_note_row_end(xo_board_gaps *gaps, size_t at)
{
    note_flaw(gaps, gaps->row_length == 0 && xo_holds_a_field(gaps->latest), XO_GAPS_EMPTY_FIELD,
              at);
}
