/* Where a cell lies in the grid. The prover is weak at multiplication, so these facts are
 * proved once, here. */

/*@
logic integer Along(integer at, integer step, integer i) = at + i * step;

logic integer Step(xo_rules rules, integer d) =
  d == 0 ? 1 : d == 1 ? rules.cols + 2 : d == 2 ? rules.cols + 3 : rules.cols + 1;

logic integer Square(xo_rules rules, integer d, integer lane, integer x) =
  Index(rules, Row(d, lane, x), Col(d, lane, x));

// Index and Square, multiplied out. Naming one in a hint gives the prover that very product.
predicate IndexExpands(xo_rules rules, integer row, integer col) =
  Index(rules, row, col) == row * (rules.cols + 2) + col;
predicate Expands(xo_rules rules, integer d, integer lane, integer x) =
  Square(rules, d, lane, x) ==
  (d == 0 ? lane * (rules.cols + 2) : x * (rules.cols + 2)) + Col(d, lane, x);

// On the board or its border.
predicate Padded(xo_rules rules, integer row, integer col) =
  0 <= row <= rules.rows + 1 && 0 <= col <= rules.cols + 1;

predicate InGrid(xo_rules rules, integer d, integer lane, integer x) =
  Padded(rules, Row(d, lane, x), Col(d, lane, x));

logic integer RowOf(xo_rules rules, integer at) = at / (rules.cols + 2);
logic integer ColOf(xo_rules rules, integer at) = at % (rules.cols + 2);

predicate Splits(xo_rules rules, integer at) =
  Padded(rules, RowOf(rules, at), ColOf(rules, at)) &&
  at == Index(rules, RowOf(rules, at), ColOf(rules, at));

logic integer MaxSquares = (XO_MAX_SIDE + 2) * (XO_MAX_SIDE + 2);

lemma splits: \forall xo_rules rules, integer at;
  Supported(rules) && 0 <= at < Squares(rules) ==> Splits(rules, at);

lemma index_expands: \forall xo_rules rules, integer row, col; IndexExpands(rules, row, col);

lemma expands: \forall xo_rules rules, integer d, lane, x;
  IndexExpands(rules, lane, Col(d, lane, x)) && IndexExpands(rules, x, Col(d, lane, x)) &&
  Expands(rules, d, lane, x);

// A conclusion 0 <= Along(0, ...) below names the product whose sign the rest of it depends on.
lemma product_sign: \forall integer step, i; 0 <= step && 0 <= i ==> 0 <= Along(0, step, i);

lemma squares_bound: \forall xo_rules rules; Supported(rules) ==> Squares(rules) <= MaxSquares;

lemma index_range: \forall xo_rules rules, integer row, col;
  Padded(rules, row, col) ==> 0 <= Along(0, rules.cols + 2, rules.rows + 1 - row) &&
  0 <= Index(rules, row, col) < Squares(rules);

// A square of the board has all eight neighbours in the grid.
lemma index_margin: \forall xo_rules rules, integer row, col; OnBoard(rules, row, col) ==>
  0 <= Along(0, rules.cols + 2, row - 1) && 0 <= Along(0, rules.cols + 2, rules.rows - row) &&
  rules.cols + 3 <= Index(rules, row, col) < Squares(rules) - (rules.cols + 3);

lemma index_order: \forall xo_rules rules, integer row, col, row2, col2;
  Padded(rules, row, col) && Padded(rules, row2, col2) && row < row2 ==>
  0 <= Along(0, rules.cols + 2, row2 - row - 1) &&
  Index(rules, row, col) < Index(rules, row2, col2);

lemma square_unique: \forall xo_rules rules, integer d, lane, x, other, y;
  InGrid(rules, d, lane, x) && InGrid(rules, d, other, y) &&
  Square(rules, d, lane, x) == Square(rules, d, other, y) ==> lane == other && x == y;
*/
