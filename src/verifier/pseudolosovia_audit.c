#include "pseudolosovia_audit.h"

static xo_audit_finding audit_finding(xo_audit_code code)
{
    const xo_lookup none = {0, false, 0, 0, 0, 0, 0};
    xo_audit_finding found = {code, 0, none, {none, none}};
    return found;
}

/* The link that leads to this class, or the 0 at the end of its bucket. */
static uint32_t *link_to(const xo_audit *audit, xo_bits least)
{
    uint32_t bucket =
        audit->bucket_count == XO_FEW_BUCKETS ? least % XO_FEW_BUCKETS : least % XO_MANY_BUCKETS;
    uint32_t *link = &audit->memory.buckets[bucket];
    while (*link != 0 && audit->memory.classes[*link - 1].least != least)
        link = &audit->memory.classes[*link - 1].next;
    return link;
}

/* The answer that a game, counted from 0 through the archive, gives for an equivalent board. */
static xo_lookup witness_of(const xo_audit *audit, uint32_t game, xo_bits board)
{
    size_t match = 0;
    for (size_t end = audit->archive->match_count; end - match > 1;) {
        size_t middle = (match + end) / 2;
        if (audit->memory.games_before[middle] <= game)
            match = middle;
        else
            end = middle;
    }
    xo_shift shift = xo_shift_between(&audit->torus, audit->memory.boards[game], board);
    xo_lookup witness = {board,
                         true,
                         audit->archive->verdicts[game],
                         (int8_t)shift.down,
                         (int8_t)shift.right,
                         (int32_t)match + 1,
                         (int32_t)(game - audit->memory.games_before[match]) + 1};
    return witness;
}

/* Returns the first game whose board is a shift of this one's, which may be itself. */
static uint32_t classify(xo_audit *audit, uint32_t game)
{
    xo_bits least = xo_least_shift(&audit->torus, audit->memory.boards[game]);
    uint32_t *link = link_to(audit, least);
    if (*link == 0) {
        xo_board_class fresh = {least, game, 0};
        audit->memory.classes[audit->class_count] = fresh;
        *link = ++audit->class_count;
    }
    return audit->memory.classes[*link - 1].first;
}

static bool is_strategy(xo_strategy player, int cells)
{
    return player.x < cells && player.a < cells && player.c < cells;
}

static bool archive_in_limits(const xo_archive *archive)
{
    if (archive->rows < 1 || archive->cols < 1 || archive->cols > XO_MAX_CELLS / archive->rows ||
        archive->match_count > XO_MAX_COUNT || archive->game_count > XO_MAX_COUNT)
        return false;
    int cells = archive->rows * archive->cols;
    uint64_t games = 0;
    for (size_t i = 0; i < archive->match_count; i++) {
        const xo_match *match = &archive->matches[i];
        if (!is_strategy(match->players[0], cells) || !is_strategy(match->players[1], cells))
            return false;
        games += match->games;
    }
    return games == archive->game_count;
}

/* A game is decided by the two values of x and by whether its number is odd. So once these are the
 * same as in an earlier game, `period` games back, every later game repeats the one that far back.
 * The earlier game is moved on at each power of two, until it lies within the cycle. Returns the
 * first game that contradicts another, or else the end of the match. */
static uint32_t audit_match(xo_audit *audit, xo_match match, uint32_t start)
{
    const int8_t *verdicts = audit->archive->verdicts;
    xo_bits *boards = audit->memory.boards;
    xo_match earlier = match;
    for (uint32_t done = 0, done_earlier = 0, period = 0; done < match.games; done++) {
        if (period == 0 && (done - done_earlier) % 2 == 0 &&
            match.players[0].x == earlier.players[0].x &&
            match.players[1].x == earlier.players[1].x)
            period = done - done_earlier;
        if ((done & (done - 1)) == 0) {
            earlier = match;
            done_earlier = done;
        }
        uint32_t game = start + done;
        boards[game] = period > 0 ? boards[game - period]
                                  : xo_play_game(&audit->torus, match.players, done + 1, NULL);
        bool repeats = period > 0 && verdicts[game] == verdicts[game - period];
        if (!repeats && verdicts[classify(audit, game)] != verdicts[game])
            return game;
    }
    return start + match.games;
}

static xo_audit_finding audit_matches(xo_audit *audit)
{
    const xo_match *matches = audit->archive->matches;
    uint32_t *games_before = audit->memory.games_before;
    for (size_t i = 0; i < audit->archive->match_count; i++)
        games_before[i] = i == 0 ? 0 : games_before[i - 1] + matches[i - 1].games;
    for (size_t i = 0; i < audit->archive->match_count; i++) {
        uint32_t game = audit_match(audit, matches[i], games_before[i]);
        if (game != games_before[i] + matches[i].games) {
            xo_bits board = audit->memory.boards[game];
            xo_audit_finding found = audit_finding(XO_AUDIT_CONTRADICTION);
            found.contradiction.earlier = witness_of(audit, classify(audit, game), board);
            found.contradiction.later = witness_of(audit, game, board);
            return found;
        }
    }
    audit->consistent = true;
    return audit_finding(XO_AUDIT_HOLDS);
}

xo_audit_finding xo_audit_archive(xo_audit *audit, const xo_archive *archive,
                                  xo_audit_memory memory)
{
    audit->consistent = false;
    if (!archive_in_limits(archive) || memory.games < archive->game_count ||
        memory.matches < archive->match_count || !memory.buckets)
        return audit_finding(XO_AUDIT_UNCHECKED);
    audit->archive = archive;
    audit->memory = memory;
    audit->torus = xo_torus_of(archive->rows, archive->cols);
    audit->class_count = 0;
    audit->bucket_count = archive->game_count < XO_FEW_BUCKETS ? XO_FEW_BUCKETS : XO_MANY_BUCKETS;
    for (uint32_t i = 0, count = audit->bucket_count; i < count; i++)
        memory.buckets[i] = 0;
    return audit_matches(audit);
}

xo_lookup xo_audit_find(const xo_audit *audit, xo_bits board)
{
    uint32_t link = *link_to(audit, xo_least_shift(&audit->torus, board));
    xo_lookup unknown = {board, false, 0, 0, 0, 0, 0};
    return link == 0 ? unknown : witness_of(audit, audit->memory.classes[link - 1].first, board);
}

static xo_audit_code check_lookup(const xo_audit *audit, const xo_lookup *claim, xo_lookup *truth)
{
    const xo_archive *archive = audit->archive;
    if (claim->board > audit->torus.all)
        return XO_AUDIT_UNCHECKED;
    if (!claim->known) {
        *truth = xo_audit_find(audit, claim->board);
        return truth->known ? XO_AUDIT_MISSED : XO_AUDIT_HOLDS;
    }
    if (claim->match < 1 || (size_t)claim->match > archive->match_count || claim->game < 1 ||
        (uint32_t)claim->game > archive->matches[claim->match - 1].games)
        return XO_AUDIT_NO_SUCH_GAME;
    xo_shift shift = {claim->down, claim->right};
    if (shift.down < 0 || shift.down >= archive->rows || shift.right < 0 ||
        shift.right >= archive->cols)
        return XO_AUDIT_BAD_SHIFT;
    uint32_t game = audit->memory.games_before[claim->match - 1] + (uint32_t)claim->game - 1;
    *truth = *claim;
    truth->board = xo_shifted(&audit->torus, audit->memory.boards[game], shift);
    truth->verdict = archive->verdicts[game];
    if (truth->board != claim->board)
        return XO_AUDIT_WRONG_BOARD;
    return truth->verdict == claim->verdict ? XO_AUDIT_HOLDS : XO_AUDIT_WRONG_VERDICT;
}

xo_audit_finding xo_audit_lookups(const xo_audit *audit, const xo_lookup *lookups, size_t count)
{
    xo_audit_finding found = audit_finding(XO_AUDIT_UNCHECKED);
    if (!audit->consistent)
        return found;
    for (found.lookup = 1; found.lookup <= count; found.lookup++) {
        found.code = check_lookup(audit, &lookups[found.lookup - 1], &found.truth);
        if (found.code != XO_AUDIT_HOLDS)
            return found;
    }
    return audit_finding(XO_AUDIT_HOLDS);
}

xo_audit_finding xo_audit_all(const xo_archive *archive, xo_audit_memory memory)
{
    xo_audit audit;
    xo_audit_finding found = xo_audit_archive(&audit, archive, memory);
    if (found.code == XO_AUDIT_HOLDS)
        found = xo_audit_lookups(&audit, archive->lookups, archive->lookup_count);
    return found;
}
