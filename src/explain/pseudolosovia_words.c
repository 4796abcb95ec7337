#include "pseudolosovia_words.h"

static xo_bits_text spell(const xo_archive *archive, xo_bits board)
{
    return xo_spell_bits(board, archive->rows * archive->cols);
}

void xo_word_contradiction(const xo_archive *archive, const xo_contradiction *pair,
                           xo_report *report)
{
    const xo_lookup *earlier = &pair->earlier, *later = &pair->later;
    xo_fault(report, XO_CONTRADICTION,
             "contradiction: match %d, game %d has verdict %d, but its board ", earlier->match,
             earlier->game, earlier->verdict);
    if (earlier->down != 0 || earlier->right != 0)
        xo_report_add(report, "shifted %d down and %d right is %s, the board of", earlier->down,
                      earlier->right, spell(archive, later->board).text);
    else
        xo_report_add(report, "%s is the same board as that of", spell(archive, later->board).text);
    xo_report_add(report, " match %d, game %d, which has verdict %d", later->match, later->game,
                  later->verdict);
}

static void word_consistent(const xo_archive *archive, xo_report *report)
{
    xo_say(report, XO_VERIFIED,
           "%dx%d, %zu game%s in %zu match%s: consistent, and %zu lookup%s right", archive->rows,
           archive->cols, archive->game_count, xo_plural(archive->game_count), archive->match_count,
           archive->match_count == 1 ? "" : "es", archive->lookup_count,
           archive->lookup_count == 1 ? " is" : "s are");
}

void xo_word_audit(const xo_archive *archive, const xo_audit_finding *found, size_t first_number,
                   xo_report *report)
{
    const xo_lookup *truth = &found->truth;
    const xo_lookup *claim = found->lookup > 0 ? &archive->lookups[found->lookup - 1] : truth;
    size_t number = first_number + found->lookup - 1;
    xo_fault(report, XO_WRONG_LOOKUP, "lookup %zu cites match %d, game %d, ", number, claim->match,
             claim->game);
    switch (found->code) {
    case XO_AUDIT_UNCHECKED:
        xo_fault(report, XO_INTERNAL_ERROR, "the verifier could not check the archive");
        break;
    case XO_AUDIT_HOLDS:
        word_consistent(archive, report);
        break;
    case XO_AUDIT_CONTRADICTION:
        xo_word_contradiction(archive, &found->contradiction, report);
        break;
    case XO_AUDIT_MISSED:
        xo_fault(report, XO_MISSED_LOOKUP,
                 "lookup %zu calls %s unknown, but it is match %d, game %d, shifted %d down and "
                 "%d right, with verdict %d",
                 number, spell(archive, claim->board).text, truth->match, truth->game, truth->down,
                 truth->right, truth->verdict);
        break;
    case XO_AUDIT_NO_SUCH_GAME:
        xo_report_add(report, "which is not in the archive");
        break;
    case XO_AUDIT_BAD_SHIFT:
        xo_report_add(report, "with a shift that is not from [0,0] to [%d,%d]", archive->rows - 1,
                      archive->cols - 1);
        break;
    case XO_AUDIT_WRONG_BOARD:
        xo_report_add(report, "but that board shifted %d down and %d right is %s, not %s",
                      claim->down, claim->right, spell(archive, truth->board).text,
                      spell(archive, claim->board).text);
        break;
    case XO_AUDIT_WRONG_VERDICT:
        xo_report_add(report, "whose verdict is %d, not %d", truth->verdict, claim->verdict);
        break;
    }
}

void xo_add_wrong_reply(const xo_archive *archive, xo_reply reply, const xo_lookup *truth,
                        xo_report *ruling)
{
    if (reply.known)
        xo_report_add(ruling, "found %d, ", reply.verdict);
    else
        xo_report_add(ruling, "found ?, ");
    if (truth->known)
        xo_report_add(ruling, "expected %d: %s is match %d, game %d, shifted %d down and %d right",
                      truth->verdict, spell(archive, truth->board).text, truth->match, truth->game,
                      truth->down, truth->right);
    else
        xo_report_add(ruling, "expected ?: no game of the archive shifts onto %s",
                      spell(archive, truth->board).text);
}

void xo_word_marks(xo_audit_code code, xo_report *ruling)
{
    if (code == XO_AUDIT_HOLDS)
        xo_say(ruling, XO_VERIFIED, "every answer is right");
    else
        xo_say(ruling, XO_FAILED, "the verifier has not checked every answer");
}
