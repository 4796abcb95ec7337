/* Text around the games, as in a mail. */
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
