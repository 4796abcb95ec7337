/* refused.query must find each line that says "refused", and no other. */
#include "claim.h"

enum { XO_NO_RULE = -1 };
enum { COPY = XO_CARO }; /* refused */

typedef struct {
    int rule;
} options;

#define IS(a, b) ((a) == (b))

void use(int value);
void ask(bool truth);

void compare(xo_rule_id rule, const xo_game *game, options asked, int number)
{
    const xo_rule_id renju = XO_RENJU;
    use(rule == XO_RENJU);        /* refused */
    use(XO_RENJU != game->rule);  /* refused */
    use((int)(rule) < (XO_CARO)); /* refused */
    use(number <= XO_EXACT_CARO); /* refused */
    use(rule >= 2);               /* refused */
    use(0 == rule);               /* refused */
    use(asked.rule == 2);         /* refused */
    use((xo_rule_id)number == 2); /* refused */
    use(rule == (xo_rule_id)2);   /* refused */
    use(rule == renju);           /* refused */
    use(rule > game->rule);       /* refused */
    use(IS(rule, XO_EXACT));      /* refused */
    use(1 << XO_CARO);            /* refused */
    use(number >> rule);          /* refused */
    use(XO_EXACT_CARO + 1);       /* refused */
    use(rule == game->rule);
    use(asked.rule != (int)rule);
    use(asked.rule == XO_NO_RULE);
    use(XO_RENJU);
    asked.rule = number ? XO_CARO : XO_EXACT;
}

void take_as_truth(xo_rule_id rule, int number)
{
    use(!rule);          /* refused */
    use(rule && number); /* refused */
    use(rule ? 1 : 2);   /* refused */
    ask(rule);           /* refused */
    if (rule)            /* refused */
        use(0);
    while (rule) /* refused */
        use(0);
}

void look_up(xo_rule_id rule, int number)
{
    static const int table[] = {[XO_RENJU] = 1}; /* refused */
    use(table[rule]);                            /* refused */
    switch (number) {
    case XO_RENJU: /* refused */
        break;
    }
    switch (rule) {
    case XO_RENJU: /* the build asks for the others */
        break;
    }
}
