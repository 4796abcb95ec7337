/* The invariants of cell_list.c's loops, and the steps between them. */

/*@
logic integer TenToThe(integer n) =
  n == 0 ? 1 : n == 1 ? 10 : n == 2 ? 100 : n == 3 ? 1000 : n == 4 ? 10000 : n == 5 ? 100000 :
  n == 6 ? 1000000 : n == 7 ? 10000000 : n == 8 ? 100000000 : 1000000000;

// The search for a comma may pass the white space before a closing bracket.
lemma more_space: \forall char *text, integer from, middle, to, mark;
  Blank(text, from, middle) && Punctuation(text, middle, to, mark) ==>
  Punctuation(text, from, to, mark);
*/

#define LOOP_past_space                                                                            \
    loop invariant blank: Blank(text, \at(at, Pre), at);                                           \
    loop invariant within: Terminated(text, at);                                                   \
    loop assigns at;                                                                               \
    loop variant SIZE_MAX - at;

#define LOOP_digits                                                                                \
    loop invariant within: start <= end <= start + MOST_DIGITS && Terminated(text, end);           \
    loop invariant digits: Digits(text, start, end);                                               \
    loop invariant value: number == Decimal(text, start, end - start);                             \
    loop invariant small: 0 <= number < TenToThe(end - start);                                     \
    loop assigns end, number;                                                                      \
    loop variant start + MOST_DIGITS - end;

#define LOOP_cells                                                                                 \
    loop invariant within: part.cells <= room && part.bytes == at <= length;                       \
    loop invariant open: part.end != XO_LIST_CLOSED ==> Spells(text, at, cells, part.cells, ',');  \
    loop invariant closed: part.end == XO_LIST_CLOSED ==>                                          \
        part.cells >= 1 && Spells(text, at, cells, part.cells, ']');                               \
    loop assigns at, part, cells[0 .. room - 1];                                                   \
    loop variant room - part.cells;

/* The earlier cells are unchanged, and so by induction is what they spell. */
#define STEP_keep_earlier                                                                          \
    ghost                                                                                          \
    /@ loop invariant 0 <= n <= index;                                                             \
       loop invariant kept: \forall char *text, integer to;                                        \
         Spells{Pre}(text, to, cells, n, ',') ==> Spells(text, to, cells, n, ',');                 \
       loop assigns n;                                                                             \
       loop variant index - n; @/                                                                  \
    for (size_t n = 0; n < index; n++) {                                                           \
        /@ assert same: \let i = n;                                                                \
             cells[i].row == \at(cells[i].row, Pre) && cells[i].col == \at(cells[i].col, Pre); @/  \
    }
