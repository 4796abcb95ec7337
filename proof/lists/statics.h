/* The contracts of cell_list.c's static functions. They are not told the text's length: a zero byte
 * lies ahead, and they never pass one. */
#include <stdbool.h>

/*@
predicate Terminated(char *text, integer at) =
  \exists integer end; 0 <= at <= end <= SIZE_MAX && text[end] == 0 &&
    \valid_read(text + (0 ..
end));

predicate PassesNoZero(char *text, integer from, integer to) =
  from <= to && \forall integer i; from <= i < to ==> text[i] != 0;
*/

/*@
requires Terminated(text, at);
terminates \true;
assigns \nothing;
ensures blank: Blank(text, at, \result);
ensures within: PassesNoZero(text, at, \result) && Terminated(text, \result);
*/
static inline size_t past_space(const char *text, size_t at);

/*@
requires \valid(at) && Terminated(text, *at) && mark != 0;
terminates \true;
assigns *at;
ensures taken: \result != 0 ==> Punctuation(text, \old(*at), *at, mark);
ensures left: \result == 0 ==> Blank(text, \old(*at), *at);
ensures within: PassesNoZero(text, \old(*at), *at) && Terminated(text, *at);
*/
static inline bool take_mark(const char *text, size_t *at, char mark);

/*@
requires \valid(at) && \valid(value) && Terminated(text, *at);
terminates \true;
assigns *at, *value;
ensures taken: \result != 0 ==> Number(text, \old(*at), *at, *value);
ensures within: PassesNoZero(text, \old(*at), *at) && Terminated(text, *at);
*/
static inline bool take_number(const char *text, size_t *at, int32_t *value);

/*@
requires \valid(at) && \valid(cell) && Terminated(text, *at);
terminates \true;
assigns *at, cell->row, cell->col;
ensures taken: \result != 0 ==> Pair(text, \old(*at), *at, cell->row, cell->col);
ensures within: PassesNoZero(text, \old(*at), *at) && Terminated(text, *at);
*/
static inline bool take_pair(const char *text, size_t *at, xo_cell *cell);

/*@
requires \valid(cells + index);
terminates \true;
assigns cells[index].row, cells[index].col;
ensures extends: \forall char *text, integer from, end, to, mark;
  \old(Spells(text, from, cells, index, ',')) && Pair(text, from, end, cell.row, cell.col) &&
  Punctuation(text, end, to, mark) ==> Spells(text, to, cells, index + 1, mark);
*/
static inline void set_cell(xo_cell *cells, size_t index, xo_cell cell);
