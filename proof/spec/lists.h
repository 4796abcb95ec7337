/* The decoder of a JSON list of cells yields just what the text says. Each predicate is about the
 * bytes of `text` from `from` up to, but not including, `to`. */
#ifndef SPEC_LISTS_H
#define SPEC_LISTS_H

#include "cell_list.h"

/*@
predicate Blank(char *text, integer from, integer to) =
  from <= to && \forall integer i; from <= i < to ==>
    text[i] == ' ' || text[i] == '\n' || text[i] == '\r' || text[i] == '\t';

predicate Digits(char *text, integer from, integer to) =
  \forall integer i; from <= i < to ==> '0' <= text[i] <= '9';

// The n digits that start at `from`, read in base ten.
logic integer Decimal(char *text, integer from, integer n) =
  n <= 0 ? 0 : 10 * Decimal(text, from, n - 1) + (text[from + n - 1] - '0');

// Any white space, then this one character.
predicate Punctuation(char *text, integer from, integer to, integer mark) =
  Blank(text, from, to - 1) && text[to - 1] == mark;

// Any white space, then one to nine digits, with no leading zero, that spell this value.
predicate Number(char *text, integer from, integer to, integer value) =
  \exists integer start; Blank(text, from, start) && Digits(text, start, to) &&
    1 <= to - start <= 9 && (text[start] == '0' ==> to - start == 1) &&
    value == Decimal(text, start, to - start);

// [row, col]
predicate Pair(char *text, integer from, integer to, integer row, integer col) =
  \exists integer a, b, c, d;
    Punctuation(text, from, a, '[') && Number(text, a, b, row) && Punctuation(text, b, c, ',') &&
    Number(text, c, d, col) && Punctuation(text, d, to, ']');

// From its start, the text is the first n cells, with commas between them and `mark` after them.
predicate Spells(char *text, integer to, xo_cell *cells, integer n, integer mark) =
  n <= 0 ? to == 0 :
  \exists integer from, end; Spells(text, from, cells, n - 1, ',') &&
    Pair(text, from, end, cells[n - 1].row, cells[n - 1].col) && Punctuation(text, end, to, mark);
*/

/*@
requires \valid_read(text + (0 .. length)) && text[length] == 0;
requires \valid(cells + (0 .. room - 1));
requires \separated(text + (0 .. length), cells + (0 .. room - 1));
terminates \true;
assigns cells[0 .. room - 1];

ensures within: \result.cells <= room && \result.bytes <= length;
ensures open: \result.end != XO_LIST_CLOSED ==>
  Spells(text, \result.bytes, cells, \result.cells, ',');
ensures closed: \result.end == XO_LIST_CLOSED ==>
  \result.cells >= 1 && Spells(text, \result.bytes, cells, \result.cells, ']');
*/
xo_list_part xo_decode_cell_list(const char *text, size_t length, xo_cell *cells, size_t room);

#endif
