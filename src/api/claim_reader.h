/* Reads certificates from JSON, PSQ or SGF, telling which by the text's first word. */
#ifndef XO_CLAIM_READER_H
#define XO_CLAIM_READER_H

#include "record.h"
#include "json/json_reader.h"

typedef enum { XO_JSON, XO_SGF, XO_PSQ } xo_format;
extern const char *const xo_format_names[];

typedef struct {
    xo_input *input;
    xo_format format;
    xo_json_reader json;
    int imposed_rule;
    const char *rule_origin; /* of the last record */
    bool unrecognised, lost, finished;
} xo_claim_reader;

/* `rule` is an xo_rule for every record, or XO_NO_RULE. A JSON certificate states its own. */
void xo_claim_reader_init(xo_claim_reader *reader, xo_input *input, int rule);

/* As xo_json_next, and then has the verifier check the certificate: the report has its verdict. */
xo_read_outcome xo_check_next(xo_claim_reader *reader, xo_certificate *certificate,
                              xo_report *report);

#endif
