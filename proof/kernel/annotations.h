/* The annotations that kernel.c names. */

#define STEP_join ghost lemma_join(rules, moves, n, grid, at, step, player, direction, before, after);

#define STEP_line \
  assert line: (line != 0 ==> HasLine(rules, moves, n + 1)) && \
               (line == 0 ==> !LineIn(rules, moves, n + 1, direction));

#define STEP_placed ghost lemma_finish(rules, moves, n + 1, grid);

#define STEP_start ghost lemma_start(rules, moves, grid); lemma_finish(rules, moves, 0, grid);

#define LOOP_replay \
  loop invariant range: 0 <= i <= count; \
  loop invariant legal: Legal(rules, moves, i); \
  loop invariant no_line: NoLineBefore(rules, moves, i) && !HasLine(rules, moves, i); \
  loop invariant tracks: Tracks(rules, moves, i, grid); \
  loop invariant shows: Shows(rules, moves, i, grid) && OnlyTouched(rules, moves, i, grid); \
  loop assigns i, grid[0 .. Squares(rules) - 1]; \
  loop variant count - i;

#define STEP_occupied ghost lemma_occupied(rules, moves, i, grid, at);
