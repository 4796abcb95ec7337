/* Text around the games, as in a mail, and the rest of a broken game. */
#include <ctype.h>

#include "sgf.h"
#include "sgf_properties.h"
#include "sgf_scan.h"

/* Whether a property's name and its '[' are at this offset. */
static bool property_follows(xo_input *input, size_t at, bool must_decide)
{
    char name[32];
    size_t length = 0;
    at = xo_sgf_after_space(input, at);
    for (int c; length + 1 < sizeof name && (c = xo_input_peek(input, at)) > 0 && isalnum(c); at++)
        name[length++] = (char)toupper(c);
    name[length] = '\0';
    return length > 0 && xo_input_peek(input, xo_sgf_after_space(input, at)) == '[' &&
           (!must_decide || xo_sgf_decides(name));
}

/* Unlike the "(;-)" of a mail. */
static bool game_follows(xo_input *input)
{
    size_t at = xo_sgf_after_space(input, 1);
    if (xo_input_peek(input, at) != ';')
        return false;
    at = xo_sgf_after_space(input, at + 1);
    int c = xo_input_peek(input, at);
    return c == ';' || c == '(' || c == ')' || c == XO_END || property_follows(input, at, false);
}

size_t xo_sgf_pass_over(xo_input *input)
{
    size_t count = 0;
    /* The search is bounded, since a source may never end. */
    for (int previous = ']'; count < XO_SGF_MAX_GAME && !xo_records_end(input); count++) {
        int c = xo_input_peek(input, 0);
        /* A move or a result out here belongs to a game that has lost its start or ended early. */
        if ((c == '(' && game_follows(input)) || (c == ';' && property_follows(input, 1, true)) ||
            (previous == ']' && property_follows(input, 0, true)))
            break;
        previous = c;
        xo_input_consume(input, 1);
    }
    return count;
}

/* Whether the first property is one that a variation seldom has. */
static bool game_info_follows(xo_input *input)
{
    static const char *const game_info[] = {"GN", "PB", "PW", "EV", "RO", "DT",
                                            "PC", "RE", "RU", "ST", NULL};
    return xo_sgf_root_follows(input, 0) || xo_sgf_opens_with(input, 0, game_info);
}

/* A value outside all brackets belongs to a game that has lost its '('. */
static void count_bracket(xo_loss *loss, int c, int previous)
{
    if (loss->in_value)
        loss->in_value = c != ']' || previous == '\\';
    else if (c == '[')
        loss->in_value = true;
    else if (c == ')' && loss->depth > 0)
        loss->depth--;
    else if (c == '(')
        loss->depth++;
    if (loss->in_value && loss->depth == 0)
        loss->depth = 1;
}

bool xo_sgf_resumes(xo_input *input, int previous, xo_loss *loss)
{
    int c = xo_input_peek(input, 0);
    if (c == '(' && (game_info_follows(input) || (loss->depth == 0 && game_follows(input))))
        return true;
    count_bracket(loss, c, previous);
    return false;
}
