/* Pseudolosovia's input: the reader, the matcher and the audit against the oracle. */
#include "fuzz.h"
#include "match_oracle.h"
#include "match_product.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    xo_buffer ours = {0}, theirs = {0};
    int status = product_solve_matches(text, size, &ours);
    /* The oracle knows no byte-order mark. */
    if (!memchr(data, 0xEF, size) && !memchr(data, 0xFE, size)) {
        insist(oracle_solve_matches(text, size, &theirs) == status, "the oracle's status", NULL);
        insist(status != 0 || strcmp(xo_buffer_string(&ours), xo_buffer_string(&theirs)) == 0,
               "the oracle's answers", NULL);
    }
    xo_buffer_destroy(&ours);
    xo_buffer_destroy(&theirs);
    return 0;
}
