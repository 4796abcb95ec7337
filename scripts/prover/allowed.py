"""All that the proved code, its specification and its proof may use. The guards refuse the rest."""

# C. There is no global or static variable, bit-field or pointer cast. A pointer to a struct's field
# may be dereferenced, or passed to a function, but never moved or indexed.
C_KEYWORDS = """_Bool break case char const continue default do else enum for if inline int long
    return short signed static struct switch typedef unsigned void while""".split()
OPERATORS = """( ) [ ] { } , ; : ? . -> ++ -- + - * / % ! ~ & | ^ << >> < <= == != >= > && ||
    = += -= *= /= %= &= |= ^= <<= >>=""".split()
NAME = r"[A-Za-z]\w*(?<!_t)|u?int(8|16|32|64)_t|size_t"
LITERAL = r"""\d+U?|0x[\dA-Fa-f]+U?|'[^\\]'|'\\[nrt]'|\"\""""
# The one union, which is only read, through a function's first parameter.
CLAIM = (r"union \{ xo_game game ; xo_refutation refutation ; xo_archive archive ; \} ; \} xo_claim"
         r"|\w+(?<!for) \( const xo_claim \* \w+ [,)]")
# In proof/, outside annotations: structs and prototypes.
C_IN_PROOF = r"typedef struct \{ [^{}]* \} \w+ ;|[\w *]+ \( [\w *,]* \) ;"

# The preprocessor. The only macros are those of these three headers, include guards, and those with
# which a unit fills the holes in shipped code. Neither C nor the specification may name a hole.
INCLUDE = r'#include (<(stdbool|stddef|stdint)\.h>|"[\w/]+\.[ch]")'
INCLUDE_GUARD = r"[A-Z]+_\w+_H"
HOLE = r"(LOOP|STEP)_\w+"
SHIPPED_ANNOTATION = rf"//@ {HOLE}|/\*@ ghost \([^;{{}}]*\) \*/"

# ACSL. A definition may be recursive only as `n <= 0 ? BASE : STEP`, with n - 1 in each call.
ACSL_WORDS = r""".. ==> <==> @ \true \false \null \nothing \result \old \at \forall \exists \let
    \with \in \abs \min \max \valid \valid_read \separated""".split()
CLAUSES = ["predicate", "logic", "lemma", "requires", "terminates", "decreases", "assigns",
           "ensures", "assert", "loop invariant", "loop assigns", "loop variant"]
DEFINITION = r"(predicate|logic [\w *]+) [A-Z][A-Za-z\d]*( \{)?( \()?"

# What the specification takes from C: the structs and enumerations of types.txt, just as they stand
# there, and these. Another field, width or order could narrow a theorem, or escape a test.
MEANINGS = {
    "size_t": "unsigned long", "int8_t": "signed char", "uint8_t": "unsigned char",
    "int16_t": "short", "uint16_t": "unsigned short", "int32_t": "int", "uint32_t": "unsigned int",
    "int64_t": "long", "uint64_t": "unsigned long", "xo_bits": "uint32_t",
    "XO_MAX_SIDE": "1000", "XO_MIN_K": "2", "XO_MAX_K": "1000", "XO_MAX_T": "999999999",
    "XO_PLAYERS": "2", "XO_DIRECTIONS": "4", "XO_NO_STONE": "0", "XO_OFF_THE_BOARD": "35",
    "XO_FOUL_BUDGET": "100000", "XO_FOUL_BUDGET_PER_MOVE": "10", "XO_FOUL_DEPTH": "200",
    "XO_MAX_CELLS": "24", "XO_MAX_COUNT": "999999999", "XO_MAX_CLASSES": "1 << 17",
    "XO_FEW_BUCKETS": "4093", "XO_MANY_BUCKETS": "262139",
    "__anonunion": "{ xo_game game ; xo_refutation refutation ; xo_archive archive ; } ;",
}

# Names the functions whose contracts in proof/spec/ are tested on every input, and not proved.
TESTED = "proof/spec/tested.txt"
