/* What each format provides: bytes to claims, and back. */
#ifndef XO_FORMAT_H
#define XO_FORMAT_H

#include "buffer.h"
#include "certificate.h"
#include "input.h"

enum { XO_NO_RULE = -1 };

/* Where the numbers of a bare format start, and those of XO_INDEX. */
typedef enum { XO_USUAL_ORIGIN, XO_FROM_ZERO, XO_FROM_ONE } xo_origin;

/* What the user says about records, and about naming cells. A JSON certificate speaks for itself.
 */
typedef struct {
    int rule;             /* an xo_rule_id, in place of the record's own, or XO_NO_RULE */
    const char *encoding; /* for iconv, in place of the record's own, or NULL */
    int rows, cols, k;    /* for a record that doesn't say, or 0 */
    bool gravity;
    xo_origin origin;
    bool has_coordinates;
    xo_coordinates coordinates;
    const char *marks;    /* of a board's cells, as in --marks, or NULL */
    bool lists_forbidden; /* --forbidden */
} xo_record_options;

static inline xo_naming xo_asked_naming(const xo_record_options *options, int rows, int cols)
{
    return (xo_naming){options->coordinates, rows, cols, options->origin == XO_FROM_ZERO ? 0 : 1,
                       options->has_coordinates};
}

/* What the last record's verdict should tell, and its certificate doesn't hold. */
typedef struct {
    xo_place start; /* for a fault of the whole game */
    const char *rule_origin;
    bool has_winner;         /* it says that somebody won, and not which colour */
    bool label_is_overruled; /* the encoding that it names would have hidden a part of it */
    size_t passed_over;      /* bytes of text before or after it, white space aside */
} xo_record_notes;

/* What a reader knows of a game that had no clear end. */
typedef struct {
    xo_place from;       /* its start, if that has been consumed */
    size_t at;           /* its fault reaches this far into the window */
    bool may_hold_games; /* what has been consumed of it may have run into other games */
    size_t depth;        /* its brackets that are still open, as SGF counts them */
    bool in_value;       /* the same for a value's bracket */
} xo_loss;

/* One text, from one claim to the next. */
typedef struct {
    xo_input *input;
    xo_record_options options;
    bool format_is_named; /* by the user, so the text needn't start like it */
    bool started;
    bool is_unicode; /* see xo_unicode_start */
    bool lost;       /* the last claim had no clear end */
    bool finished;
    int place; /* among the claims of a list, in the format's own terms; 0 at the start */
    xo_record_notes notes;
    xo_loss loss; /* if `lost` */
    /* Is told of text that is passed over after a fault. May be NULL. */
    void (*warn)(void *context, const char *warning);
    void *context;
} xo_reading;

typedef enum {
    XO_READ_END,
    XO_READ_FAULT, /* see the report; the next call goes on with whatever can still be read */
    XO_READ_CERTIFICATE
} xo_read_outcome;

typedef struct {
    const char *name;                /* as an option's value */
    const char *title;               /* in a message */
    const char *const *endings;      /* of the files that a folder is searched for; ends in NULL */
    const char *opening;             /* how a text starts, for a message */
    bool (*starts)(xo_input *input); /* NULL, like `opening`, if the format is bare */
    /* Fills an empty certificate. After a fault it may be partly filled. */
    xo_read_outcome (*read)(xo_reading *reading, xo_certificate *certificate, xo_report *report);
    /* For a verified certificate. False if the format can't hold it. `notes` gets a line for each
     * thing that is lost. NULL if we only read the format. */
    bool (*write)(xo_buffer *out, const xo_certificate *certificate, xo_buffer *notes,
                  xo_report *fault);
    bool holds_many; /* a file that we write may have more than one */
    /* After a game with no clear end: whether another starts here, after the byte `previous`, which
     * is XO_END at first. It is asked at each byte in turn. NULL if `read` finds its own way. */
    bool (*resumes)(xo_input *input, int previous, xo_loss *loss);
} xo_format;

/* A bare format has no header. Its texts are never guessed at or looked for unless the user names
 * it, and the user must give their board's size, unless they are boards. */
static inline bool xo_format_is_bare(const xo_format *format)
{
    return !format->starts;
}

#endif
