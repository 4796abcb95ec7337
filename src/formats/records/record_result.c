#include "record_result.h"

#include <ctype.h>
#include <string.h>

#include "names.h"
#include "source.h"

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Whether the text is one of these colours, and then words that say it won. Other words may say
 * the opposite, as in "Black resigns". */
static bool names_winner(const char *text, const char *const *colours)
{
    static const char *const wins[] = {"",     "win",  "wins", "won",  "胜",     "勝",     "勝ち",
                                       "方胜", "方勝", "棋胜", "棋勝", "中盘胜", "中盤勝", NULL};
    static const char *const reasons[] = {"+", "winsby", "winson", "wonby", "wonon", NULL};
    for (; *colours; colours++) {
        if (!starts_with(text, *colours))
            continue;
        const char *rest = text + strlen(*colours);
        if (xo_name_index(wins, rest) >= 0)
            return true;
        for (const char *const *reason = reasons; *reason; reason++)
            if (starts_with(rest, *reason))
                return true;
    }
    return false;
}

xo_result xo_stated_result(const char *text)
{
    static const char *const black[] = {"b", "black", "黑", "黒", NULL};
    static const char *const white[] = {"w", "white", "白", NULL};
    /* A stone, or a score, which gives the first player's points first. */
    static const char *const black_marks[] = {"x", "1-0", "1:0", "1–0", NULL};
    static const char *const white_marks[] = {"o", "0-1", "0:1", "0–1", NULL};
    static const char *const draws[] = {"0",       "draw",    "drawn",   "tie",      "jigo", "1/2",
                                        "1/2-1/2", "0.5-0.5", "0.5:0.5", "½-½",      "½–½",  "和",
                                        "和棋",    "和局",    "平局",    "引き分け", NULL};
    char start[32] = ""; /* longer than any whole spelling */
    for (size_t length = 0; text && *text && length + 1 < sizeof start; text++)
        if (!xo_is_space(*text))
            start[length++] = (char)(*text >= 'A' && *text <= 'Z' ? tolower(*text) : *text);
    if (strcmp(start, "b+draw") == 0 || strcmp(start, "w+draw") == 0) /* as RenLib reads them */
        return XO_DRAW;
    if (names_winner(start, black) || xo_name_index(black_marks, start) >= 0)
        return XO_X_WINS;
    if (names_winner(start, white) || xo_name_index(white_marks, start) >= 0)
        return XO_O_WINS;
    return xo_name_index(draws, start) >= 0 ? XO_DRAW : XO_UNFINISHED;
}
