#include "record_rule.h"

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

/* Whether a word may start or end just before `at`, as in "Renju_1" and "RenjuCup". */
static bool is_word_edge(const char *text, const char *at)
{
    unsigned char before = at > text ? (unsigned char)at[-1] : ' ', after = (unsigned char)*at;
    return !isalpha(before) || !isalpha(after) || (islower(before) && isupper(after));
}

typedef enum { WHOLE_WORD, START_OF_WORD } match;

/* Whether the text has one of these words, in any case. They end in NULL. */
static bool mentions(const char *text, match how, const char *const *words)
{
    for (const char *at = text; *at; at++) {
        for (size_t i = 0; words[i] && is_word_edge(text, at); i++) {
            size_t length = strlen(words[i]);
            if (strncasecmp(at, words[i], length) == 0 && !is_denied(text, at) &&
                (how == START_OF_WORD || is_word_edge(text, at + length)))
                return true;
        }
    }
    return false;
}

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    bool freestyle, exact, renju, caro;
} named_rules;

/* "Fastgame" is Gomocup's freestyle league with short clocks. */
static named_rules leagues_in(const char *text)
{
    return (named_rules){
        mentions(text, WHOLE_WORD, WORDS("freestyle", "free-style", "free style", "fastgame")),
        mentions(text, WHOLE_WORD, WORDS("standard")),
        mentions(text, WHOLE_WORD, WORDS("renju", "连珠", "連珠", "рэндзю", "Рэндзю")),
        mentions(text, WHOLE_WORD, WORDS("caro"))};
}

xo_caro_kind xo_caro_kind_of(xo_rule_id rule)
{
    switch (rule) {
    case XO_CARO:
        return XO_FIRST_CARO;
    case XO_EXACT_CARO:
        return XO_SECOND_CARO;
    case XO_FREESTYLE:
    case XO_EXACT:
    case XO_RENJU:
        break;
    }
    return XO_NOT_CARO;
}

static xo_stated_rule one_rule(xo_rule_id rule)
{
    return (xo_stated_rule){XO_SAYS_ONE_RULE, rule};
}

static xo_stated_rule only_rule(named_rules named, const char *text)
{
    if (named.freestyle + named.exact + named.renju + named.caro > 1)
        return (xo_stated_rule){.says = XO_SAYS_SEVERAL};
    if (named.freestyle)
        return one_rule(XO_FREESTYLE);
    if (named.exact)
        return one_rule(XO_EXACT);
    if (named.renju)
        return one_rule(XO_RENJU);
    if (named.caro)
        return mentions(text, WHOLE_WORD, WORDS("exact", "exactly"))
                   ? one_rule(XO_EXACT_CARO)
                   : (xo_stated_rule){XO_SAYS_EITHER_CARO, XO_CARO};
    return (xo_stated_rule){.says = XO_SAYS_NOTHING_KNOWN};
}

/* Gomocup's: 1 is exactly five, 4 is renju and 8 is caro, and they add up. */
static xo_stated_rule rule_of_number(int64_t number)
{
    if (number == 2)
        return (xo_stated_rule){.says = XO_SAYS_TWO};
    if (number & 4)
        return number & 8 ? (xo_stated_rule){.says = XO_SAYS_SEVERAL} : one_rule(XO_RENJU);
    if (number & 8)
        return one_rule(number & 1 ? XO_EXACT_CARO : XO_CARO);
    return one_rule(number & 1 ? XO_EXACT : XO_FREESTYLE);
}

xo_stated_rule xo_rule_in_text(const char *text)
{
    int64_t number = 0;
    text += strspn(text, " \t\r\n");
    size_t digits = strcspn(text, " \t\r\n");
    if (!text[digits + strspn(text + digits, " \t\r\n")] &&
        xo_parse_integer(text, digits, &number) && number >= 0 && number <= 15)
        return rule_of_number(number);
    named_rules named = leagues_in(text);
    /* Records often give renju's opening rule in its place. */
    named.renju = named.renju || mentions(text, START_OF_WORD,
                                          WORDS("renju", "rif", "yamaguchi", "taraguchi", "sakata",
                                                "soosyrv", "tarannikov"));
    /* "Free renju" is freestyle to some people, and a free opening to others. */
    if (named.renju && (strstr(text, "无禁") || strstr(text, "無禁") ||
                        mentions(text, START_OF_WORD,
                                 WORDS("free", "no foul", "no forbid", "no restrict", "without"))))
        return (xo_stated_rule){.says = XO_SAYS_SEVERAL};
    /* In "standard renju" and "standard caro", the first word is no rule of its own. */
    bool is_gomoku = !named.renju && !named.caro;
    named.exact = is_gomoku && mentions(text, START_OF_WORD, WORDS("exact", "standard"));
    named.freestyle =
        named.freestyle || (is_gomoku && mentions(text, START_OF_WORD, WORDS("free")));
    return only_rule(named, text);
}

xo_stated_rule xo_rule_in_event(const char *name)
{
    return only_rule(leagues_in(name), name);
}
