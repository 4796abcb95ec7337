/* The contracts of kernel.c's static functions. */

/*@
requires Slot(player, direction) && \valid(grid + at) && 0 <= length <= UINT16_MAX;
terminates \true;
assigns grid[at];
ensures \forall integer a, p, d; Slot(p, d) ==> Entry(grid, a, p, d) ==
  (a == at && p == player && d == direction ? length : \old(Entry(grid, a, p, d)));
*/
static inline void set_run(xo_square *grid, int at, int player, int direction, int length);

/*@
requires \valid_read(moves + n) && \valid(grid + (0 .. Squares(rules) - 1));
requires Ready(rules, moves, n, at, player) && Slot(player, direction);
requires step == Step(rules, direction);
requires 0 <= at - step < at + step < Squares(rules) <= MaxSquares;
requires TracksIn(rules, moves, n, grid, direction);
terminates \true;
assigns grid[0 .. Squares(rules) - 1];
ensures tracks: TracksIn(rules, moves, n + 1, grid, direction);
ensures others: \forall integer t, d; d != direction ==>
  \old(TracksIn(rules, moves, t, grid, d)) ==> TracksIn(rules, moves, t, grid, d);
ensures line: \result != 0 ==> HasLine(rules, moves, n + 1);
ensures no_line: \result == 0 ==> !LineIn(rules, moves, n + 1, direction);
*/
static inline bool join_runs(xo_rules rules, xo_square *grid, int at, int step, int player,
                             int direction) /*@ ghost (const xo_cell *moves, int n) */;

/*@
requires Slot(player, direction);
requires 0 <= first - step <= MaxSquares && 0 <= last + step <= MaxSquares;
requires \valid_read(grid + (first - step)) && \valid_read(grid + (last + step));
terminates \true;
assigns \nothing;
ensures shut: \result != 0 <==> LooksShut(grid, player, direction, first, last, step);
*/
static inline bool is_shut(const xo_square *grid, int first, int last, int step, int player,
                           int direction);

/*@
requires shut != 0 ==> rules.shuts != 0;
terminates \true;
assigns \nothing;
ensures \result != 0 <==> IsLine(rules, length, shut != 0);
*/
static inline bool is_line(xo_rules rules, int length, bool shut);

/*@
requires \valid_read(moves + n) && \valid(grid + (0 .. Squares(rules) - 1));
requires Ready(rules, moves, n, at, player) && 0 <= player < XO_PLAYERS;
requires rules.cols + 3 <= at < Squares(rules) - (rules.cols + 3) && Squares(rules) <= MaxSquares;
requires Tracks(rules, moves, n, grid) && n < INT32_MAX;
terminates \true;
assigns grid[0 .. Squares(rules) - 1];
ensures tracks: Tracks(rules, moves, n + 1, grid);
ensures shows: Shows(rules, moves, n + 1, grid) && OnlyTouched(rules, moves, n + 1, grid);
ensures line: \result != 0 <==> HasLine(rules, moves, n + 1);
*/
static inline bool place_stone(xo_rules rules, xo_square *grid, int at, int player)
    /*@ ghost (const xo_cell *moves, int n) */;

/*@
terminates \true;
assigns \nothing;
ensures \result.ending == ending && \result.played == played;
*/
static inline xo_stop stop_with(xo_ending ending, int played);
