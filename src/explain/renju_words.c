#include "renju_words.h"

typedef struct {
    const char *name, *phrase;
} foul_words;

static foul_words words_for(xo_renju_kind kind)
{
    switch (kind) {
    case XO_MOVE_OVERLINE:
        return (foul_words){"overline", "an overline"};
    case XO_MOVE_DOUBLE_FOUR:
        return (foul_words){"double-four", "a double four"};
    case XO_MOVE_DOUBLE_THREE:
        return (foul_words){"double-three", "a double three"};
    case XO_MOVE_UNDECIDED:
    case XO_MOVE_PLAIN:
    case XO_MOVE_FIVE:
        break;
    }
    return (foul_words){NULL, "no foul"};
}

const char *xo_foul_name(xo_renju_kind kind)
{
    return words_for(kind).name;
}

void xo_add_foul(xo_report *report, const xo_renju_move *foul, xo_naming naming)
{
    xo_report_add(report, "%s", words_for(foul->kind).phrase);
    for (int i = 0; i < foul->line_count; i++) {
        xo_line line = foul->lines[i];
        xo_report_add(report, "%s %s to %s", i > 0 && i + 1 == foul->line_count ? " and" : ",",
                      xo_name_cell(naming, line.from).text, xo_name_cell(naming, line.to).text);
    }
}
