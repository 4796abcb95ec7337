#include "pseudolosovia_audit.h"

#include "pseudolosovia_replay.h"

static xo_audit_finding audit_finding(xo_audit_code code)
{
    const xo_lookup none = {0, false, 0, 0, 0, 0, 0};
    xo_audit_finding found = {code, 0, none, {none, none}};
    return found;
}

/* The index of the match that has the game at this place. */
static int32_t match_at(xo_archive archive, const int32_t *games_before, int32_t place)
{
    int32_t match = 0, end = (int32_t)archive.match_count;
    //@ LOOP_halve
    while (end - match > 1) {
        int32_t middle = (match + end) / 2;
        if (games_before[middle] <= place)
            match = middle;
        else
            end = middle;
    }
    return match;
}

/* The answer that the game at this place gives for an equivalent board. */
static xo_lookup witness_of(xo_audit audit, int32_t place, xo_bits board)
{
    int32_t match = match_at(audit.archive, audit.memory.games_before, place);
    int32_t game = place - audit.memory.games_before[match];
    //@ STEP_witness
    xo_shift shift = xo_shift_between(audit.torus, (xo_bits)audit.memory.boards[place], board);
    xo_lookup witness = {
        board,     true,    audit.archive.verdicts[place], (int8_t)shift.down, (int8_t)shift.right,
        match + 1, game + 1};
    return witness;
}

static xo_audit_finding judge_classes(xo_audit audit)
{
    if (!audit.sorted.stopped) {
        //@ STEP_consistent
        return audit_finding(XO_AUDIT_HOLDS);
    }
    if (audit.sorted.rival == XO_NO_GAME)
        return audit_finding(XO_AUDIT_UNCHECKED);
    xo_bits board = (xo_bits)audit.memory.boards[audit.sorted.games];
    //@ STEP_itself
    xo_audit_finding found = audit_finding(XO_AUDIT_CONTRADICTION);
    found.contradiction.earlier = witness_of(audit, audit.sorted.rival, board);
    found.contradiction.later = witness_of(audit, audit.sorted.games, board);
    //@ STEP_contradicts
    return found;
}

xo_audit xo_audit_archive(xo_archive archive, xo_audit_memory memory)
{
    xo_audit audit = {
        audit_finding(XO_AUDIT_UNCHECKED), archive, memory, {0, 0, 0, 0, 0}, {0, 0, 0, false, 0}};
    if (!xo_archive_in_limits(archive) || memory.games < archive.game_count ||
        memory.matches < archive.match_count || !memory.buckets)
        return audit;
    audit.torus = xo_torus_of(archive.rows, archive.cols);
    xo_replay_archive(archive, audit.torus, memory);
    audit.sorted = xo_classify_games(archive, audit.torus, memory);
    //@ STEP_still_replayed
    audit.finding = judge_classes(audit);
    return audit;
}

xo_lookup xo_audit_find(xo_audit audit, xo_bits board)
{
    int32_t place = xo_find_game(audit.torus, audit.memory, audit.sorted, board);
    xo_lookup unknown = {board, false, 0, 0, 0, 0, 0};
    return place == XO_NO_GAME ? unknown : witness_of(audit, place, board);
}

static xo_lookup_check lookup_checked(xo_audit_code code, xo_lookup truth)
{
    xo_lookup_check check = {code, truth};
    return check;
}

static xo_lookup_check check_answer(xo_audit audit, xo_lookup claim)
{
    xo_archive archive = audit.archive;
    if (claim.match < 1 || (size_t)claim.match > archive.match_count || claim.game < 1 ||
        (uint32_t)claim.game > archive.matches[claim.match - 1].games)
        return lookup_checked(XO_AUDIT_NO_SUCH_GAME, claim);
    xo_shift shift = {claim.down, claim.right};
    if (shift.down < 0 || shift.down >= archive.rows || shift.right < 0 ||
        shift.right >= archive.cols)
        return lookup_checked(XO_AUDIT_BAD_SHIFT, claim);
    //@ STEP_cited
    int32_t place = audit.memory.games_before[claim.match - 1] + claim.game - 1;
    //@ STEP_board
    xo_lookup truth = claim;
    truth.board = xo_shifted(audit.torus, (xo_bits)audit.memory.boards[place], shift);
    truth.verdict = archive.verdicts[place];
    //@ STEP_truth
    if (truth.board != claim.board)
        return lookup_checked(XO_AUDIT_WRONG_BOARD, truth);
    return lookup_checked(truth.verdict == claim.verdict ? XO_AUDIT_HOLDS : XO_AUDIT_WRONG_VERDICT,
                          truth);
}

static xo_lookup_check check_lookup(xo_audit audit, xo_lookup claim)
{
    if (claim.board > audit.torus.all)
        return lookup_checked(XO_AUDIT_UNCHECKED, claim);
    if (claim.known)
        return check_answer(audit, claim);
    xo_lookup truth = xo_audit_find(audit, claim.board);
    return lookup_checked(truth.known ? XO_AUDIT_MISSED : XO_AUDIT_HOLDS, truth);
}

xo_audit_finding xo_audit_lookups(xo_audit audit, const xo_lookup *lookups, size_t count)
{
    if (audit.finding.code != XO_AUDIT_HOLDS)
        return audit_finding(XO_AUDIT_UNCHECKED);
    //@ LOOP_lookups
    for (size_t i = 0; i < count; i++) {
        xo_lookup_check check = check_lookup(audit, lookups[i]);
        if (check.code != XO_AUDIT_HOLDS) {
            //@ STEP_wrong
            xo_audit_finding found = audit_finding(check.code);
            found.lookup = i + 1;
            found.truth = check.truth;
            //@ STEP_blames
            return found;
        }
    }
    return audit_finding(XO_AUDIT_HOLDS);
}

xo_audit_finding xo_audit_all(const xo_archive *archive, xo_audit_memory memory)
{
    xo_archive claim = *archive;
    xo_audit audit = xo_audit_archive(claim, memory);
    if (audit.finding.code != XO_AUDIT_HOLDS)
        return audit.finding;
    //@ STEP_same_lookups
    return xo_audit_lookups(audit, claim.lookups, claim.lookup_count);
}
