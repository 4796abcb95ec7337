#include "moves_tokens.h"

#include <string.h>

#include "moves.h"

typedef enum { DOUBLE_QUOTE, SINGLE_QUOTE, BLANK, TAB, COMMA, UNDERSCORE, NO_MARK } mark_kind;

typedef struct {
    mark_kind kind;
    size_t length;
} mark;

/* A word processor curls quotes, and a web page has spaces that don't break. */
static mark typeset_mark_at(const char *at, const char *end)
{
    static const struct {
        const char *text;
        mark_kind kind;
    } marks[] = {{"“", DOUBLE_QUOTE},
                 {"”", DOUBLE_QUOTE},
                 {"‘", SINGLE_QUOTE},
                 {"’", SINGLE_QUOTE},
                 {"\xC2\xA0", BLANK}};
    for (size_t i = 0; i < XO_COUNT(marks); i++) {
        size_t length = strlen(marks[i].text);
        if (length <= (size_t)(end - at) && memcmp(at, marks[i].text, length) == 0)
            return (mark){marks[i].kind, length};
    }
    return (mark){NO_MARK, 0};
}

static mark mark_at(const char *at, const char *end)
{
    if (at == end)
        return (mark){NO_MARK, 0};
    switch (*at) {
    case '"':
        return (mark){DOUBLE_QUOTE, 1};
    case '\'':
        return (mark){SINGLE_QUOTE, 1};
    case '\t':
        return (mark){TAB, 1};
    case ',':
    case ';':
        return (mark){COMMA, 1};
    case '_':
        return (mark){UNDERSCORE, 1};
    default:
        if ((unsigned char)*at >= 0x80)
            return typeset_mark_at(at, end);
        return (mark){xo_is_space(*at) ? BLANK : NO_MARK, 1};
    }
}

/* A quote that CSV has doubled closes and opens again, so it needs no rule of its own. */
static const char *read_gap(xo_tokens *tokens, const char *at, xo_gap *gap)
{
    const char **open = tokens->open_quotes;
    *gap = (xo_gap){.is_quoted = open[DOUBLE_QUOTE] || open[SINGLE_QUOTE]};
    mark_kind just_opened = NO_MARK;
    for (mark next; (next = mark_at(at, tokens->end)).kind != NO_MARK; at += next.length) {
        bool is_quote = next.kind == DOUBLE_QUOTE || next.kind == SINGLE_QUOTE;
        gap->commas += next.kind == COMMA;
        gap->has_semicolon |= *at == ';';
        gap->underscores += next.kind == UNDERSCORE;
        gap->tabs += next.kind == TAB;
        if (is_quote) {
            open[next.kind] = open[next.kind] ? NULL : at;
            gap->has_empty_quotes |= next.kind == just_opened;
            gap->is_quoted = false;
        }
        if (next.kind != BLANK)
            just_opened = is_quote && open[next.kind] ? next.kind : NO_MARK;
    }
    return at;
}

static bool opens(char c)
{
    return c == '[' || c == '(' || c == '{';
}

static bool closes(char c)
{
    return c == ']' || c == ')' || c == '}';
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* The byte that ends the line is no digit. */
static const char *after_digits(const char *at)
{
    while (xo_is_digit(*at))
        at++;
    return at;
}

static const char *after_word(const char *at, const char *end)
{
    while (at < end && mark_at(at, end).kind == NO_MARK && !opens(*at) && !closes(*at))
        at++;
    return at;
}

/* Sets the token's end. */
static xo_token_kind read_token(xo_tokens *tokens, xo_token *token)
{
    const char *at = token->at;
    if (opens(*at) || closes(*at)) {
        tokens->depth += opens(*at) ? 1 : -1;
        token->end = at + 1;
        return opens(*at) ? XO_TOKEN_OPEN : XO_TOKEN_CLOSE;
    }
    if (is_letter(*at) && xo_is_digit(at[1])) {
        token->end = after_digits(at + 1);
        return XO_TOKEN_LETTERED;
    }
    const char *digits = at + (*at == '-'), *after = after_digits(digits);
    if (after > digits && *after != '-' && *after != '/') {
        bool counts = *after == '.' || *after == ':' || (*after == ')' && tokens->depth == 0);
        token->end = after + counts;
        return counts ? XO_TOKEN_MOVE_NUMBER : XO_TOKEN_NUMBER;
    }
    token->end = after_word(at, tokens->end);
    return xo_moves_is_result(at, (size_t)(token->end - at)) ? XO_TOKEN_RESULT : XO_TOKEN_WORD;
}

void xo_next_token(xo_tokens *tokens)
{
    xo_token *token = &tokens->token;
    tokens->previous_end = token->end;
    token->at = token->end = read_gap(tokens, token->end, &token->gap);
    token->kind = token->at == tokens->end ? XO_TOKEN_END : read_token(tokens, token);
}
