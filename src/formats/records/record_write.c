#include "record_write.h"

#include <string.h>

bool xo_fits_record(const xo_claim *claim, const char *title, xo_report *fault)
{
    if (claim->kind != XO_GAME)
        return xo_fault(fault, XO_UNSUPPORTED,
                        "%s holds only games, and this certificate's kind is %s", title,
                        xo_kind_name((int)claim->kind));
    if (claim->game.k != XO_RECORD_K)
        return xo_fault(fault, XO_UNSUPPORTED, "%s holds only five in a row, and K is %d", title,
                        claim->game.k);
    return !claim->game.gravity ||
           xo_fault(fault, XO_UNSUPPORTED, "%s can't say that a game has gravity", title);
}

void xo_note_unread(const xo_certificate *certificate, xo_buffer *notes)
{
    const xo_record_traits *had = &certificate->record;
    if (had->encoding_is_default && !xo_keeps_bytes(certificate))
        xo_put(notes,
               "text with no known encoding was taken for Latin-1: if it isn't, give --encoding\n");
    if (had->has_comments)
        xo_put(notes, "the record's comments are dropped\n");
    if (had->has_variations)
        xo_put(notes, "the record's variations are dropped\n");
    if (had->has_other_properties)
        xo_put(notes,
               "the record's other properties, such as ranks, clocks or marks, are dropped\n");
    if (had->has_times)
        xo_put(notes, "the record's move times are dropped\n");
}

/* These keys are about the reading, and were never in a record. */
static bool is_our_own(const xo_certificate *certificate, const char *key)
{
    return strcmp(key, "source") == 0 ||
           (strcmp(key, "encoding") == 0 && xo_keeps_bytes(certificate)) ||
           (strcmp(key, "caro") == 0 && xo_is_either_caro(certificate));
}

void xo_note_dropped(const xo_certificate *certificate, const char *title, const char *const *kept,
                     xo_buffer *notes)
{
    xo_note_unread(certificate, notes);
    for (size_t i = 0; i < certificate->meta_count; i++) {
        const char *key = certificate->meta[i].key;
        if (xo_name_index(kept, key) < 0 && !is_our_own(certificate, key))
            xo_putf(notes, "%s has no place for '%s', which is dropped\n", title,
                    xo_excerpt_of(key, strlen(key)).text);
    }
}
