#include "sgf_rule.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "token.h"

/* Whether the word at `at` follows "non", "not" or "no". */
static bool is_denied(const char *text, const char *at)
{
    while (at > text && strchr(" -_", at[-1]))
        at--;
    const char *word = at;
    while (word > text && isalpha((unsigned char)word[-1]))
        word--;
    size_t length = (size_t)(at - word);
    return (length == 2 || length == 3) &&
           (strncasecmp(word, "non", length) == 0 || strncasecmp(word, "not", length) == 0);
}

/* Whether a word of the text starts with one of these, in any case. They end in NULL. */
static bool mentions(const char *text, const char *const *starts)
{
    for (const char *at = text; *at; at++)
        for (size_t i = 0; starts[i] && (at == text || !isalpha((unsigned char)at[-1])); i++)
            if (strncasecmp(at, starts[i], strlen(starts[i])) == 0 && !is_denied(text, at))
                return true;
    return false;
}

xo_sgf_rule xo_sgf_rule_of(const char *text)
{
    /* Records often give renju's opening rule in its place. */
    static const char *const renju[] = {"renju",   "连珠",       "連珠",      "рэндзю",
                                        "rif",     "yamaguchi",  "taraguchi", "sakata",
                                        "soosyrv", "tarannikov", NULL};
    static const char *const caro[] = {"caro", NULL}, *const freestyle[] = {"free", NULL};
    static const char *const exact[] = {"exact", "standard", NULL};
    /* A number is Gomocup's: 1 is exactly five, 4 is renju and 8 is caro, and they add up. */
    int64_t number = 0;
    text += strspn(text, " \t\r\n");
    size_t digits = strcspn(text, " \t\r\n");
    if (!text[digits + strspn(text + digits, " \t\r\n")] &&
        xo_parse_integer(text, digits, &number) && number >= 0 && number <= 15)
        return number == 2  ? XO_SAYS_TWO
               : number & 4 ? XO_SAYS_RENJU
               : number & 8 ? XO_SAYS_CARO
               : number & 1 ? XO_SAYS_EXACT
                            : XO_SAYS_FREESTYLE;
    if (mentions(text, renju))
        return XO_SAYS_RENJU;
    if (mentions(text, caro))
        return XO_SAYS_CARO;
    if (mentions(text, exact))
        return mentions(text, freestyle) ? XO_SAYS_BOTH : XO_SAYS_EXACT;
    return mentions(text, freestyle) ? XO_SAYS_FREESTYLE : XO_SAYS_NOTHING_KNOWN;
}
