"""A small sound proof, and ways to spoil it."""
import re
from dataclasses import dataclass
from pathlib import Path

from allowed import TESTED
from wp import CONFIGURATION

HEADER, CODE = "src/verifier/twice.h", "src/verifier/twice.c"
SPEC, MAIN, FAULTS = "proof/spec/double.h", "proof/twice/main.c", "proof/twice/faults.txt"
USER_CODE, USER = "src/verifier/user.c", "proof/user/main.c"
TOTAL = "terminates \\true; assigns \\nothing;"
SOUND = {
    # The sample is easy, so a goal that can't be proved may give up early.
    CONFIGURATION: re.sub(r"rlimit=\d+", "rlimit=20000",
                          (Path(__file__).parents[2] / CONFIGURATION).read_text()),
    HEADER: """#ifndef XO_TWICE_H
#define XO_TWICE_H
#include <stdint.h>
enum { XO_MAX_CELLS = 24, FACTOR = 2 };
static inline int unused(int x) { while (x < UINT16_MAX) x = unused(x); return x; }
int twice(int x);
#endif
""",
    CODE: """#include "twice.h"
int twice(int x)
{
    //@ STEP_twice
    return FACTOR * x;
}
""",
    SPEC: r"""#include "twice.h"
/*@ logic integer Double(integer x) = x + x; */
/*@ requires 0 <= x <= XO_MAX_CELLS; terminates \true; assigns \nothing;
    ensures doubled: \result == Double(x); */
int twice(int x);
""",
    MAIN: r"""#include "spec/double.h"
#define STEP_twice assert x >= 0;
/*@ logic integer Tally(integer n) = n <= 0 ? 0 : Tally(n - 1) + 1; */
/*@ lemma start: Tally(0) == 0; */
#include "twice.c"
""",
    FAULTS: f"file: {CODE}\ngoal: twice doubled\nright: FACTOR * x\nwrong: FACTOR + x\n",
}
Edit = tuple[str, str, str]  # a file, its old text and the new; with no old text, a new start


@dataclass
class Case:
    name: str
    edits: list[Edit]
    refusal: str  # how it starts, or nothing if the sample should pass
    mode: str = "prove"


def in_main(line: str) -> Edit:
    """Adds line 5 of the unit, just before the shipped code."""
    return MAIN, '#include "twice.c"', f'{line}\n#include "twice.c"'


def in_code(lines: str) -> Edit:
    """Adds line 5 of the shipped code, just before it returns."""
    return CODE, "    return", f"{lines}\n    return"


def in_header(lines: str) -> Edit:
    """Adds line 7 of the shipped header, at its end."""
    return HEADER, "#endif", f"{lines}\n#endif"


def with_pair(statement: str, callee: str = "return *p;") -> list[Edit]:
    """Adds a struct, and a function that takes a pointer."""
    return [in_header("typedef struct { int a, b[1]; char c; } xo_pair;\nint get(int *p);"),
            (CODE, "int twice", f"int get(int *p) {{ {callee} }} int twice"),
            in_main(f"/*@ requires \\valid(p); {TOTAL} */ int get(int *p);"),
            in_code(f"xo_pair s = {{0}}; {statement}")]


def shared(contract: str) -> list[Edit]:
    """Adds a function to the header, to which a second unit gives this contract."""
    declare = "/*@ {} */ static inline int xo_one(int n);".format
    return [in_header("static inline int xo_one(int n) { return 1; }"), in_code("xo_one(1);"),
            (MAIN, "", declare(ONE) + "\n"),
            *user(declare(contract) + '\n#include "spec/double.h"'),
            (USER_CODE, "twice(1)", "twice(xo_one(1))")]


def shift(fields: str) -> list[Edit]:
    """Makes the specification speak of a shipped struct."""
    return [in_header(f"typedef struct {{ {fields} }} xo_shift;"),
            (SPEC, "x + x;", "x + x; predicate Stays(xo_shift s) = s.right == 0;")]


def hole(annotation: str) -> list[Edit]:
    """Fills the hole on line 4 of the shipped code."""
    return [(MAIN, "assert x >= 0;", annotation)]


def tally(body: str) -> Edit:
    return MAIN, "n <= 0 ? 0 : Tally(n - 1) + 1", body


def user(contract: str) -> list[Edit]:
    """Adds a second unit, which calls the first under this contract."""
    return [(USER_CODE, "", '#include "twice.h"\nint user(void) { return twice(1); }\n'),
            (USER, "", f'{contract}\n/*@ {TOTAL} */ int user(void);\n#include "user.c"\n')]


def cut_short(prover: str) -> Edit:
    """Makes the backstop stop this prover at once."""
    start = SOUND[CONFIGURATION].index(f'"{prover}"')
    head = SOUND[CONFIGURATION][start:].partition("1200")[0]
    return CONFIGURATION, head + "1200", head + "0.001"


ONE = f"requires n == 1; {TOTAL} ensures \\result == 1;"
CLAIM = """typedef struct { int a; } xo_game; typedef xo_game xo_refutation, xo_archive;
typedef struct {
union { xo_game game; xo_refutation refutation; xo_archive archive; }; } xo_claim;"""
NAMED_ZERO = [(SPEC, "x + x;", "x + x; logic integer Zero = 0;"),
              (SPEC, "requires ", "requires Zero == 0 && ")]
OWN = 'static int xo_own(int n) {{ return {}; }}\n#include "one.h"\n'
FIELD = "moves or keeps a pointer to a field"
DECLARATION = f"{MAIN}: this declaration is not allowed:"
UNCOMPILED = f"{CODE}: gcc failed: {CODE}: In function 'twice': {CODE}:5:"
UNSTRUCTURED = f"{MAIN}:3: Tally is recursive, but not as"
OWN_C = "the C in proof/ may only declare structs and functions"
WARNING = f"{MAIN}: Frama-C gave a warning: "
UNREAD = f"{MAIN}: frama-c failed: [kernel] Parsing {MAIN} (with preprocessing) "
CASES = [
    Case("the sound sample", user('#include "spec/double.h"'), "", "smoke"),
    Case("the sound sample's planted fault", [], "", "planted"),

    Case("an axiom", [in_main("/*@ axiomatic A { axiom a: \\false; } */")],
         f"{MAIN}:5: 'axiomatic' is not allowed"),
    Case("a bodiless logic function",
         [in_main("/*@ axiomatic A { logic integer F(integer x); } */")],
         f"{MAIN}:5: 'axiomatic' is not allowed"),
    Case("an inductive predicate", [in_main("/*@ inductive P(real x) { case c: P(0); } */")],
         f"{MAIN}:5: 'inductive' is not allowed"),
    Case("an admission in a macro", [(MAIN, "assert x", "admit x")],
         f"{MAIN}:2: 'admit' is not allowed"),
    Case("an admitted postcondition", [(SPEC, "ensures", "admit ensures")],
         f"{SPEC}:4: 'admit' is not allowed"),
    Case("an admission in a ghost function",
         [in_main(f"/*@ ghost /@ {TOTAL} @/ void g(void) {{ /@ admit \\false; @/ }} */")],
         f"{MAIN}:5: 'admit' is not allowed"),
    Case("a check", [(MAIN, "lemma", "check lemma")], f"{MAIN}:4: 'check' is not allowed"),
    Case("an invariant", [in_main("/*@ global invariant i: \\false; */")],
         f"{MAIN}:5: 'global' is not allowed"),
    Case("a ghost variable", [in_main("//@ ghost int g;")],
         f"{DECLARATION} int g"),
    Case("a definition with no body", [in_main("/*@ logic integer F(int *p) reads *p; */")],
         UNREAD + f"[kernel:annot-error] {MAIN}:5: Warning: unexpected token 'reads'"),
    Case("a definition that is named like C", [in_main("/*@ logic integer XO_A = 0; */")],
         f"{DECLARATION} logic integer XO_A"),
    Case("a behaviour", [(SPEC, "    ensures", "behavior b: ensures")],
         f"{SPEC}:4: 'behavior' is not allowed"),
    Case("a word of ACSL that is not listed", [(MAIN, "x >= 0", "\\initialized(&x)")],
         f"{MAIN}:2: '\\initialized' is not allowed"),

    Case("a definition that contradicts itself", [tally("n < 0 ? 0 : Tally(n) + 1")], UNSTRUCTURED),
    Case("a step that stands still", [tally("n <= 0 ? 0 : Tally(n) + 1")], UNSTRUCTURED),
    Case("recursion in the base", [tally("n <= 0 ? (n < 0 ? 0 : Tally(n - 1)) : 1")], UNSTRUCTURED),
    Case("recursion after the choice", [tally("(n <= 0 ? 0 : 1) + Tally(n - 1)")], UNSTRUCTURED),
    Case("a counter that is bound again",
         [tally("n <= 0 ? 0 : \\let n = n + 1; Tally(n - 1) + 1")], UNSTRUCTURED),
    Case("a definition that reads memory and contradicts itself",
         [in_main("/*@ logic integer Sum(int *a, integer n) = n <= 0 ? *a : Sum(a, n) + 1; */")],
         f"{MAIN}:5: Sum is recursive, but not as"),
    Case("the same after a binder's comma",
         [in_main("/*@ predicate Odd(int *a) = \\exists integer i, j; a[i] == j && !Odd(a); */")],
         f"{MAIN}:5: Odd is recursive, but not as"),
    Case("mutual recursion",
         [tally("Other(n) + 1; logic integer Other(integer n) = Tally(n)")],
         UNREAD + f"[kernel:annot-error] {MAIN}:3: Warning: unbound logic function Other"),

    Case("no termination", [(SPEC, "terminates \\true", "terminates \\false")],
         f"{CODE}:2: twice has no 'terminates \\true'"),
    Case("no frame", [(SPEC, "assigns \\nothing;", "")], f"{CODE}:2: twice has no 'assigns'"),
    Case("a call of a function with no contract", [in_code("unused(x);")],
         f"{CODE}:5: unused has no 'terminates \\true'"),
    Case("a callee that nobody proves",
         [(HEADER, "#endif", "void magic(void);\n#endif"), in_code("magic();"),
          in_main(f"/*@ {TOTAL} ensures \\false; */ void magic(void);")],
         f"{CODE}:5: no unit proves magic"),
    Case("a call of a function that is said to be dead",
         [(HEADER, "#endif", "void magic(void);\n#endif"), in_code("magic();"),
          in_main(f"/*@ requires \\false; {TOTAL} ensures \\false; */ void magic(void);")],
         f"{CODE}:5: no unit proves magic"),
    Case("a static callee with no body",
         [in_code("magic();"), (CODE, "int twice", "void magic(void); int twice"),
          in_main(f"/*@ {TOTAL} */ static void magic(void);")],
         f"{CODE}:2: no unit proves magic"),
    Case("a callee with another contract", user(SOUND[SPEC].replace("<= XO_MAX_CELLS", "")),
         f"{USER_CODE}:2: twice has another contract"),
    Case("a callee with another definition", user(SOUND[SPEC].replace("x + x", "x")),
         f"{USER_CODE}:2: twice has another definition of Double"),
    Case("a callee with another constant",
         [*user('#include "other.h"\n' + SOUND[SPEC].replace('#include "twice.h"', "")),
          (USER_CODE, "twice.h", "other.h"),
          ("src/verifier/other.h", "", "#ifndef XO_OTHER_H\n#define XO_OTHER_H\n"
           "enum { XO_MAX_CELLS = 999 };\nint twice(int x);\n#endif\n")],
         f"{USER_CODE}:2: twice has another definition of XO_MAX_CELLS"),
    Case("a callee that only ghost code defines",
         [*user(f"/*@ ghost /@ {TOTAL} @/ void magic(void) {{}} */\n" '#include "spec/double.h"'),
          (CODE, "int twice", "void magic(void); int twice"), in_code("magic();"),
          in_main(f"/*@ {TOTAL} */ void magic(void);")], f"{CODE}:2: magic has another"),
    Case("a header's function in two units", shared(ONE), ""),
    Case("a header's function with two contracts", shared(TOTAL),
         f"{USER_CODE}:2: xo_one has another contract"),
    Case("a header's function that is wrong", [*shared(ONE), (HEADER, "return 1", "return 2")],
         f"{MAIN}: not proved: xo_one_ensures"),
    Case("a header's function that a second unit misuses",
         [*shared(ONE), (USER_CODE, "xo_one(1)", "xo_one(0)")],
         f"{USER}: not proved: user_call_xo_one_requires"),
    Case("a header's function whose callee differs from unit to unit",
         [*shared(ONE)[1:],
          ("src/verifier/one.h", "", "static inline int xo_one(int n) { return xo_own(n); }\n"),
          (CODE, "int twice", OWN.format("n") + "int twice"),
          (USER_CODE, "int user", OWN.format("-n") + "int user"),
          in_main(f"/*@ {ONE} */ static int xo_own(int n);")],
         "src/verifier/one.h:1: xo_own has no"),
    Case("a contract that is listed as tested",
         [(SPEC, "", f"/*@ {ONE} */ static inline int xo_one(int n);\n"), (TESTED, "", "xo_one\n"),
          in_header("static inline int xo_one(int n) { return 2; }"),
          in_code("x *= xo_one(1);")], ""),
    Case("a tested contract that the specification lacks", [*shared(ONE), (TESTED, "", "xo_one\n")],
         f"{TESTED}: xo_one has no contract in proof/spec/"),
    Case("units that rely on each other",
         [*user('#include "spec/double.h"'), in_code("user();"), in_header("int user(void);"),
          in_main(f"/*@ {TOTAL} */ int user(void);")],
         f"{MAIN}: these rely on each other"),
    Case("a theorem that nobody proves", [(SPEC, "", f"/*@ {TOTAL} */ void promised(void);\n")],
         f"{SPEC}:1: no unit proves promised"),
    Case("a theorem that has become a comment", [(SPEC, "/*@ requires", "/* requires")],
         f"{HEADER}:6: twice has no contract"),
    Case("a specification that nobody reads",
         [("proof/spec/stray.h", "", "/*@ lemma stray: \\false; */\n")],
         "proof/spec/stray.h: no unit includes it"),
    Case("shipped code that no unit reads", [("src/verifier/more.c", "", "int more;\n")],
         "src/verifier/more.c: no unit includes it"),
    Case("a shipped header that no unit reads", [("src/verifier/string.h", "", "\n")],
         "src/verifier/string.h: no unit includes it"),
    Case("a linked function with no contract",
         [(CODE, "int twice", "int more(void) { return 0; } int twice")],
         f"{CODE}:2: more has no contract, or is defined twice"),
    Case("a second definition of a proved function",
         [(USER_CODE, "", SOUND[CODE]), (USER, "", SOUND[MAIN].replace("twice.c", "user.c"))],
         f"{USER_CODE}:2: twice has no contract, or is defined twice"),
    Case("a precondition that a unit adds", [in_main("/*@ requires x == 0; */ int twice(int x);")],
         WARNING + f"[kernel] {MAIN}:5: Warning: found two contracts"),

    Case("code hidden from the prover", [in_code("#ifndef __FRAMAC__\nx++;\n#endif")],
         f"{CODE}:5: '#ifndef __FRAMAC__' is not allowed"),
    Case("code for another compiler", [in_code("%:ifdef WIN32\nx++;\n%:endif")],
         f"{CODE}:5: '%:' is not allowed"),
    Case("an include guard with an else", [(HEADER, "#endif", "#else\n#endif")],
         f"{HEADER}:7: '#else' is not allowed"),
    Case("a pragma", [in_code("#pragma GCC diagnostic push")], f"{CODE}:5: '#pragma"),
    Case("a directive in an annotation", [in_main("/*@ lemma a: \\true;\n#define A\n*/")],
         f"{MAIN}:6: '#define A' is not allowed"),
    Case("a predefined macro", [in_code("x += __GNUC__;")], f"{CODE}:5: '__GNUC__' is not"),
    Case("a macro that only the prover has", [in_code("x += unix;")],
         f"{CODE}:5: the compiler reads 'unix' where the prover reads '1'"),
    Case("pasted tokens", [in_code("#define JOIN(a, b) a##b")], f"{CODE}:5: '#define JOIN"),
    Case("assembly", [in_code('asm("nop");')], f"{CODE}:5: 'asm' is not"),
    Case("a trigraph", [in_code("/* ??! */")], f"{CODE}:5: '??' is not"),
    Case("a continued comment", [in_code("// \\\nx++;")], f"{CODE}:5: '// \\\\\\n' is not"),
    Case("a continued line", [in_code("x = \\\n1;")], f"{CODE}:5: '\\' is not"),
    Case("a split word", [in_code("#define A __GN\\\nUC__")], f"{CODE}:5: '\\\\\\n' is not"),
    Case("a carriage return", [in_code("// \rx++;")], f"{CODE}:5: '\\r' is not"),
    Case("a macro that alters the code", [in_main("#define FACTOR 3")],
         f"{MAIN}:5: '#define FACTOR 3' is not allowed"),
    Case("a macro that alters the specification",
         [(MAIN, "", '#include "twice.h"\n#define XO_MAX_CELLS 0\n')],
         f"{MAIN}:2: '#define XO_MAX_CELLS 0' is not allowed"),
    Case("a macro that alters the library", [(MAIN, "", "#define signed\n")],
         f"{MAIN}:1: '#define signed' is not allowed"),
    Case("a header that shadows a shipped one", [("proof/stdint.h", "", "#define UINT16_MAX 0\n"),
                                                 (HEADER, "<stdint.h>", '"stdint.h"')],
         f"proof/stdint.h: {MAIN} may not include it"),
    Case("a copy of a shipped header",
         [("proof/twice/twice.h", "", SOUND[HEADER]), (MAIN, "", '#include "twice.h"\n')],
         f"proof/twice/twice.h:4: {OWN_C}"),
    Case("a header that a unit hides",
         [("proof/twice/hide.h", "", "#ifndef XO_MORE_H\n#define XO_MORE_H\n#endif\n"),
          ("src/verifier/more.h", "", "#ifndef XO_MORE_H\n#define XO_MORE_H\nx++;\n#endif\n"),
          in_code('#include "more.h"'), in_main('#include "hide.h"')],
         "src/verifier/more.h:3: the compiler reads 'x' where the prover reads nothing"),
    Case("two shipped headers of one name", [("src/common/twice.h", "", "\n")],
         f"src/common/twice.h: {HEADER} has the same name"),
    Case("a copy of the shipped code",
         [(MAIN, '#include "twice.c"', "int twice(int x) { return 2 * x; }")],
         f"{MAIN}:5: {OWN_C}"),
    Case("ghost code that writes a shipped variable", hole("ghost x = 0;"),
         UNREAD + f"[kernel:ghost:bad-use] {CODE}:4: Warning: 'x' is a non-ghost lvalue"),
    Case("ghost code that jumps past shipped code",
         [in_code("//@ ghost goto end;\nx++;\n//@ ghost end: ;")],
         UNREAD + f"[kernel:ghost:bad-use] {CODE}:5: Warning: Ghost code breaks CFG"),
    Case("a value for a shipped constant",
         [(HEADER, "#endif", "const int factor;\n#endif"), in_main("const int factor = 2;")],
         f"{MAIN}:5: {OWN_C}"),
    Case("a word that joins the shipped code", [in_main("const")], f"{MAIN}:5: {OWN_C}"),

    Case("a shipped macro that rewrites the specification",
         [("src/verifier/more.h", "", "#define Double(x) 0\n"),
          (SPEC, "/*@ requires", '#include "more.h"\n/*@ requires')],
         "src/verifier/more.h:1: '#define Double(x) 0' is not allowed"),
    Case("a shipped hole", [in_header("#define STEP_other")], f"{HEADER}:7: '#define STEP_other'"),
    Case("a hole in C", [in_code("int STEP_other = 0;")], f"{CODE}:5: 'STEP_other' is not"),
    Case("a hole in the specification", [(SPEC, "doubled", "STEP_other")],
         f"{SPEC}:4: 'STEP_other' is not allowed"),
    Case("a shipped definition", [in_header("/*@ logic integer Double(int x) = 0; */")],
         f"{HEADER}:7: in shipped code, an annotation may only name a hole"),
    Case("a unit's definition that overloads the specification's",
         [(MAIN, "", "/*@ logic integer Double(int x) = 0; */\n")],
         f"{HEADER}:6: twice has another definition of Double"),
    Case("a specification that includes a unit's file",
         [("proof/twice/more.h", "", "\n"), (SPEC, "", '#include "twice/more.h"\n')],
         f"proof/twice/more.h: {SPEC} may not include it"),
    Case("a constant that empties a theorem", [(HEADER, "= 24", "= 0")],
         f"{HEADER}:4: XO_MAX_CELLS may not mean '0'"),
    Case("two constants with one value",
         [in_header("typedef enum { XO_A, XO_B = 0 } xo_e;"), (SPEC, "0 <= x", "XO_B <= x")],
         f"{HEADER}:7: XO_B may not mean '0'"),
    Case("an enumeration in another order",
         [in_header("typedef enum { XO_EXACT, XO_FREESTYLE } xo_rule_id;"),
          (SPEC, "0 <= x", "XO_FREESTYLE <= x")], f"{HEADER}:7: XO_FREESTYLE may not mean '1'"),
    Case("a struct as it is listed", shift("int down, right;"), "", "guards"),
    Case("a field that is too narrow", shift("int down; char right;"),
         f"{HEADER}:7: xo_shift may not mean '{{ int down ; char right ;"),
    Case("a field that no test varies", shift("int down, right, spare;"),
         f"{HEADER}:7: xo_shift may not mean '{{ int down ; int right ; int spare ;"),
    Case("a type that turns a sum into a cast",
         [in_header("typedef char y;"), (SPEC, "== Double(x)", "== (y) + Double(x)")],
         f"{HEADER}:7: y may not mean 'char'"),
    Case("a type of the library that is another",
         [(HEADER, "#include <stdint.h>", "typedef char size_t;"), (HEADER, "UINT16_MAX", "9"),
          (SPEC, "== Double(x)", "== (size_t)Double(x)")],
         f"{HEADER}:3: size_t may not mean 'char'"),
    Case("a constant that hides a definition", [in_header("enum { Zero = 1 };"), *NAMED_ZERO],
         f"{HEADER}:7: Zero may not mean '1'"),
    Case("a function that hides a definition", [in_header("int Zero(void);"), *NAMED_ZERO],
         f"{HEADER}:7: Zero may not mean a function"),
    Case("a global variable", [in_header("int total;")], f"{DECLARATION} int total"),
    Case("a static variable", [in_code("static int n; x += n;")], f"{DECLARATION} static int"),
    Case("a header that is not listed", [(HEADER, "stdint.h>", "stdint.h>\n#include <limits.h>")],
         f"{HEADER}:4: '#include <limits.h>' is not allowed"),
    Case("a type of no fixed width", [in_code("int_fast16_t y = 0;")], f"{CODE}:5: 'int_fast16_t'"),
    Case("a floating number", [in_code("x += 0.5;")], f"{CODE}:5: '0.5' is not allowed"),

    Case("a local union", [in_code("union { int all; char low; } u = {x}; u.low = 0; x = u.all;")],
         f"{CODE}:5: 'union' is not allowed"),
    Case("a claim that is read", [in_header(CLAIM + "\nint read(const xo_claim *claim);")], "",
         "guards"),
    Case("a local claim", [in_header(CLAIM), in_code("xo_claim c; c.game.a = x;")],
         f"{CODE}:5: 'xo_claim' is not allowed"),
    Case("a cast of a pointer", [in_code("*(char *)&x = 0;")], f"{CODE}:5: a cast to a pointer"),
    Case("a cast by a type's name", [in_header("typedef char *bytes;"), in_code("*(bytes)&x = 0;")],
         f"{DECLARATION} typedef char * bytes"),
    Case("a conversion with no cast", [in_code("char *low = &x; *low = 0;")], UNCOMPILED),
    Case("a pointer from a number", [in_code("int *p = (long)&x; *p = 0;")], UNCOMPILED),
    Case("a pointer to void", [in_code("void *any = &x; char *low = any; *low = 0;")],
         f"{MAIN}: a pointer to void is not allowed"),
    Case("a comparison of pointers", [in_code("int a[1], b[1]; x += a + x == b;")],
         f"{CODE}: twice depends on where an object lies"),
    Case("a difference of pointers", [in_code("int a, b; x += (int)(&b - &a);")],
         f"{CODE}: twice depends on where an object lies"),
    Case("a number from a pointer", [in_code("x += (long)&x > 0;")],
         f"{CODE}: twice depends on where an object lies"),
    Case("a test for null", with_pair("get(&x);", "return p ? *p : 0;"), "", "guards"),
    Case("a bit-field", [in_code("struct { int low : 2; } s = {x}; x = s.low;")],
         f"{DECLARATION} struct"),
    Case("pointers to fields that stay put", with_pair("get(&s.a); get(s.b); s.b[0] = x & s.a;"),
         "", "guards"),
    Case("a step from field to field", with_pair("(&s.a)[2] = 1;"), f"{CODE}:2: twice {FIELD}"),
    Case("a step past an array", with_pair("*(s.b + 1) = 1;"),
         f"{MAIN}: not proved: twice_assert_rte_index_bound"),
    Case("an address past an array", with_pair("get(&s.b[1]);"), f"{CODE}:2: twice {FIELD}"),
    Case("an array with no bound", [in_header("typedef struct { int n, all[]; } xo_many;"),
                                    in_code("xo_many m; m.n = x;")], f"{DECLARATION} struct"),
    Case("a field's pointer that is kept", with_pair("int *p = s.b; p[1] = 1;"),
         f"{CODE}:2: twice {FIELD}"),
    Case("a step in an argument", with_pair("get(&s.a + 2);"), f"{CODE}:2: twice {FIELD}"),
    Case("a pointer to a whole array",
         [in_code("struct { int b[1]; char c; } s = {0}; get(&s.b);"),
          (CODE, "int twice", "//@ STEP_get\nint get(int (*p)[1]) { int *q = *p; return q[1]; }\n"
                              "int twice"), in_main(f"#define STEP_get {TOTAL}")],
         f"{CODE}:4: twice {FIELD}"),
    Case("a step in a callee", with_pair("get(&s.a);", "return p[2];"), f"{CODE}:2: get {FIELD}"),

    Case("a wrong result", [in_code("x++;")], f"{MAIN}: not proved: twice_ensures_doubled"),
    Case("a false lemma, beside a skipped function", [(MAIN, "Tally(0) == 0", "Tally(0) == 1")],
         f"{MAIN}: not proved: lemma_start"),
    Case("a loop that never ends", [*hole("loop assigns \\nothing;"), in_code("while (x > 0) {}")],
         f"{MAIN}: not proved: twice_terminates"),
    Case("recursion that never ends", [in_code("twice(x);")],
         WARNING + f"[wp] {CODE}:6: Warning: No 'decreases' clause"),
    Case("a variant in an order that never ends",
         [(MAIN, "", "/*@ predicate Any(integer a, integer b) = \\true; */\n"),
          *hole("loop assigns \\nothing; loop variant 0 for Any;"), in_code("while (x > 0) {}")],
         WARNING + "[wp:hypothesis]"),
    Case("a hypothesis of the memory model",
         [(CODE, "", "int total;\nint get(int *p) { return *p + 0 * total; }\n"),
          in_main(f"/*@ requires \\valid(p); {TOTAL} */ int get(int *p);")],
         f"{DECLARATION} int total"),
    Case("a contradictory precondition", [(SPEC, "0 <= x", "XO_MAX_CELLS < x")],
         f"{MAIN}: an assumption is contradictory: twice_wp_smoke_default_requires", "smoke"),
    Case("a smoke test that meets the backstop", [cut_short("cvc4-brief")],
         f"{MAIN}: cvc4-brief gave no answer", "smoke"),

    Case("a fault that meets the backstop", [cut_short("z3-full")],
         f"{MAIN}: z3-full gave no answer", "planted"),
    Case("a fault that changes nothing", [(FAULTS, "FACTOR + x", "x + x")],
         f"{FAULTS}:1: the fault 'x + x' went unnoticed", "planted"),
    Case("a fault under a goal that is open anyway", [in_code("x++;")],
         f"{MAIN}: twice_ensures_doubled is not proved even without a fault", "planted"),
    Case("a fault with nowhere to go", [(FAULTS, "FACTOR * x", "x * 2")],
         f"{FAULTS}:1: 'x * 2' must occur just once", "planted"),
    Case("a unit with no fault", [(FAULTS, SOUND[FAULTS], "")],
         f"{FAULTS}: every unit needs a planted fault", "planted"),
]
