#include "report_row.h"

#include "escape.h"
#include "renju_words.h"

/* In the order of the columns. Scripts count them, so a new one goes last. */
typedef enum {
    SOURCE,
    INDEX,
    VERDICT,
    KIND,
    ROWS,
    COLS,
    K,
    T,
    RESULT,
    RULE,
    CODE,
    MOVE,
    LINE,
    COLUMN,
    GRAVITY,
    FOUL,
    FORBIDDEN_BLOCK,
    BLACK,
    WHITE,
    EVENT,
    RECORDED,
    AS_EXPECTED,
    MESSAGE,
    CHANGE,    /* a column only with a baseline */
    DIGEST,    /* a column only with --strict */
    FORBIDDEN, /* a column only with --forbidden */
    FIELD_COUNT
} field_name;

static const char *const names[FIELD_COUNT] = {[SOURCE] = "source",
                                               [INDEX] = "index",
                                               [VERDICT] = "verdict",
                                               [KIND] = "kind",
                                               [ROWS] = "rows",
                                               [COLS] = "cols",
                                               [K] = "k",
                                               [T] = "t",
                                               [RESULT] = "result",
                                               [RULE] = "rule",
                                               [CODE] = "code",
                                               [MOVE] = "move",
                                               [LINE] = "line",
                                               [COLUMN] = "column",
                                               [GRAVITY] = "gravity",
                                               [FOUL] = "foul",
                                               [FORBIDDEN_BLOCK] = "forbidden_block",
                                               [BLACK] = "black",
                                               [WHITE] = "white",
                                               [EVENT] = "event",
                                               [RECORDED] = "recorded",
                                               [AS_EXPECTED] = "as_expected",
                                               [MESSAGE] = "message",
                                               [CHANGE] = "change",
                                               [DIGEST] = "digest",
                                               [FORBIDDEN] = "forbidden"};

typedef struct {
    enum { ABSENT, TEXT, NUMBER, TRUTH, CELL, CELLS } type;
    union {
        const char *text;
        long number;
        bool truth;
        xo_cell cell;
        xo_cell_set cells;
    };
} field;

const char *xo_change_name(xo_row_change change)
{
    static const char *const changes[XO_ROW_CHANGES] = {[XO_ROW_UNCHANGED] = "",
                                                        [XO_ROW_CHANGED] = "changed",
                                                        [XO_ROW_NEW] = "new",
                                                        [XO_ROW_MISSING] = XO_MISSING};
    return changes[change];
}

const char *xo_row_verdict(const xo_report_row *row)
{
    return row->change == XO_ROW_MISSING ? XO_MISSING
                                         : xo_verdict_name(row->checked->report.verdict);
}

const char *xo_row_fault(const xo_report_row *row)
{
    if (row->change != XO_ROW_UNCHANGED)
        return xo_change_name(row->change);
    return *row->checked->report.code ? row->checked->report.code : xo_row_verdict(row);
}

void xo_put_row_name(xo_buffer *out, const xo_report_row *row)
{
    const xo_report *report = &row->checked->report;
    xo_put_visible(out, row->source);
    if (report->line > 0) {
        xo_putf(out, ":%ld:%ld", report->line, report->column);
    } else if (row->index > 1) {
        xo_put_char(out, '#');
        xo_put_number(out, (long)row->index);
    }
}

static field text_if_any(const char *text)
{
    return (field){text && *text ? TEXT : ABSENT, .text = text};
}

static field number(long value)
{
    return (field){NUMBER, .number = value};
}

static field number_from_1(long value)
{
    return (field){value > 0 ? NUMBER : ABSENT, .number = value};
}

static void fill_game(field *fields, const xo_checked *checked)
{
    const xo_certificate *certificate = &checked->certificate;
    const xo_game *game = &certificate->claim.game;
    const xo_game_finding *found = &checked->finding.game;
    if (!xo_lacks_order(certificate))
        fields[RESULT] = text_if_any(xo_result_name((int)game->result));
    if (certificate->lists_forbidden)
        fields[FORBIDDEN] = (field){CELLS, .cells = certificate->forbidden};
    fields[RULE] = text_if_any(xo_rule_name((int)game->rule));
    fields[GRAVITY] = (field){game->gravity ? TRUTH : ABSENT, .truth = true};
    if (found->block.row == 0)
        fields[FOUL] = text_if_any(xo_foul_name(found->foul.kind));
    else if (checked->finding.holds)
        fields[FORBIDDEN_BLOCK] = (field){CELL, .cell = found->block};
    fields[BLACK] = text_if_any(xo_meta_find(certificate, "black"));
    fields[WHITE] = text_if_any(xo_meta_find(certificate, "white"));
    fields[EVENT] = text_if_any(xo_meta_find(certificate, "event"));
    const char *recorded = xo_meta_find(certificate, "result");
    fields[RECORDED] = text_if_any(recorded ? recorded : xo_meta_find(certificate, "psq_winner"));
}

static void fill_claim(field *fields, const xo_checked *checked)
{
    const xo_claim *claim = &checked->certificate.claim;
    xo_question question = xo_question_of(claim);
    fields[KIND] = text_if_any(xo_kind_name((int)claim->kind));
    fields[ROWS] = number(question.rows);
    fields[COLS] = number(question.cols);
    switch (claim->kind) {
    case XO_GAME:
        fill_game(fields, checked);
        break;
    case XO_REFUTATION:
        fields[RESULT] = text_if_any(claim->refutation.draw ? xo_result_name(XO_DRAW) : NULL);
        break;
    case XO_MATCHES:
        return;
    }
    fields[K] = number(question.k);
    if (!xo_lacks_order(&checked->certificate))
        fields[T] = number(question.t);
}

/* The fields start absent. */
static void fill(field *fields, const xo_report_row *row)
{
    const xo_report *report = &row->checked->report;
    fields[SOURCE] = text_if_any(row->source);
    fields[INDEX] = number((long)row->index);
    fields[VERDICT] = text_if_any(xo_row_verdict(row));
    if (row->checked->read)
        fill_claim(fields, row->checked);
    fields[CODE] = text_if_any(report->code);
    fields[MOVE] = number_from_1(report->move);
    fields[LINE] = number_from_1(report->line);
    fields[COLUMN] = number_from_1(report->line > 0 ? report->column : 0);
    fields[AS_EXPECTED] = (field){row->has_expectation ? TRUTH : ABSENT, .truth = row->as_expected};
    fields[MESSAGE] = text_if_any(report->message);
    fields[CHANGE] = text_if_any(xo_change_name(row->change));
    fields[DIGEST] = text_if_any(row->digest);
}

static const char *text_or_empty(field value)
{
    return value.type == TEXT ? value.text : "";
}

static long number_or_0(field value)
{
    return value.type == NUMBER ? value.number : 0;
}

xo_outcome xo_outcome_of(const xo_report_row *row)
{
    field fields[FIELD_COUNT] = {0};
    fill(fields, row);
    xo_verdict verdict = row->checked->report.verdict;
    xo_outcome outcome = {verdict,
                          text_or_empty(fields[CODE]),
                          text_or_empty(fields[KIND]),
                          text_or_empty(fields[RESULT]),
                          number_or_0(fields[verdict == XO_VERIFIED ? T : MOVE]),
                          number_or_0(fields[K]),
                          {[XO_DETAIL_DIGEST] = row->digest}};
    const xo_claim *claim = &row->checked->certificate.claim;
    if (row->checked->read && claim->kind == XO_GAME) {
        outcome.details[XO_DETAIL_GRAVITY] = claim->game.gravity ? "on" : "";
        outcome.details[XO_DETAIL_FOUL] = text_or_empty(fields[FOUL]);
        /* A certificate's is from its `meta`, which is never judged. */
        if (claim->game.is_record)
            outcome.details[XO_DETAIL_RECORDED] = text_or_empty(fields[RECORDED]);
    }
    return outcome;
}

typedef struct {
    void (*put_text)(xo_buffer *out, const char *text);
    const char *cell_quote;
} notation;

static void put_value(xo_buffer *out, field value, notation style)
{
    switch (value.type) {
    case ABSENT:
        break;
    case TEXT:
        style.put_text(out, value.text);
        break;
    case NUMBER:
        xo_put_number(out, value.number);
        break;
    case TRUTH:
        xo_put(out, value.truth ? "true" : "false");
        break;
    case CELL:
        xo_putf(out, "%s[%d,%d]%s", style.cell_quote, value.cell.row, value.cell.col,
                style.cell_quote);
        break;
    case CELLS:
        xo_putf(out, "%s[", style.cell_quote);
        for (size_t i = 0; i < value.cells.count; i++)
            xo_putf(out, "%s[%d,%d]", i ? "," : "", value.cells.cells[i].row,
                    value.cells.cells[i].col);
        xo_putf(out, "]%s", style.cell_quote);
        break;
    }
}

void xo_put_json_row(xo_buffer *out, const xo_report_row *row)
{
    field fields[FIELD_COUNT] = {0};
    fill(fields, row);
    for (field_name name = 0; name < FIELD_COUNT; name++) {
        if (fields[name].type != ABSENT) {
            xo_put(out, name == SOURCE ? "{\"" : ",\"");
            xo_put(out, names[name]);
            xo_put(out, "\":");
            put_value(out, fields[name], (notation){xo_put_json_string, ""});
        }
    }
    xo_put(out, "}\n");
}

static bool is_column(field_name name, xo_extra_columns extra)
{
    return (name != CHANGE || extra.change) && (name != DIGEST || extra.digest) &&
           (name != FORBIDDEN || extra.forbidden);
}

void xo_put_csv_header(xo_buffer *out, xo_extra_columns extra)
{
    for (field_name name = 0; name < FIELD_COUNT; name++)
        if (is_column(name, extra))
            xo_putf(out, "%s%s", name == SOURCE ? "" : ",", names[name]);
    xo_put_char(out, '\n');
}

void xo_put_csv_row(xo_buffer *out, const xo_report_row *row, xo_extra_columns extra)
{
    field fields[FIELD_COUNT] = {0};
    fill(fields, row);
    for (field_name name = 0; name < FIELD_COUNT; name++) {
        if (name != SOURCE && is_column(name, extra))
            xo_put_char(out, ',');
        if (is_column(name, extra))
            put_value(out, fields[name], (notation){xo_put_csv_text, "\""});
    }
    xo_put_char(out, '\n');
}
