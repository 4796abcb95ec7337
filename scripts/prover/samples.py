"""A small sound proof, and ways to spoil it."""
import re
from dataclasses import dataclass
from pathlib import Path

from wp import CONFIGURATION

HEADER, CODE = "src/verifier/twice.h", "src/verifier/twice.c"
SPEC, MAIN, FAULTS = "proof/spec/double.h", "proof/twice/main.c", "proof/twice/faults.txt"
USER_CODE, USER = "src/verifier/user.c", "proof/user/main.c"
TOTAL = "terminates \\true; assigns \\nothing;"
SOUND = {
    # The sample is easy, so a goal that can't be proved may give up early.
    CONFIGURATION: re.sub(r"rlimit=\d+", "rlimit=20000",
                          Path(__file__).with_name("why3.conf").read_text()),
    HEADER: """#ifndef XO_TWICE_H
#define XO_TWICE_H
#include <stdint.h>
enum { SMALL = 100, FACTOR = 2 };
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
/*@ requires 0 <= x <= SMALL; terminates \true; assigns \nothing;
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


UNSTRUCTURED = f"{MAIN}:3: Tally is recursive, but not as"
DIRECTIVE = "only #include, #define and an include guard are allowed"
WARNING = f"{MAIN}: Frama-C gave a warning: "
UNREAD = f"{MAIN}: frama-c failed: [kernel] Parsing {MAIN} (with preprocessing) "
CASES = [
    Case("the sound sample", user('#include "spec/double.h"'), "", "smoke"),
    Case("the sound sample's planted fault", [], "", "planted"),

    Case("an axiom", [in_main("/*@ axiomatic A { axiom a: \\false; } */")],
         f"{MAIN}:5: 'axiom' is not allowed"),
    Case("a bodiless logic function", [in_main("/*@ axiomatic A { logic integer F(real x); } */")],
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
         f"{MAIN}: neither a definition, a lemma nor a plain function: global invariant i"),
    Case("a ghost variable", [in_main("//@ ghost int g;")],
         f"{MAIN}: neither a definition, a lemma nor a plain function: ghost int g"),

    Case("a definition that contradicts itself", [tally("n < 0 ? 0 : Tally(n) + 1")], UNSTRUCTURED),
    Case("a step that stands still", [tally("n <= 0 ? 0 : Tally(n) + 1")], UNSTRUCTURED),
    Case("recursion in the base", [tally("n <= 0 ? (n < 0 ? 0 : Tally(n - 1)) : 1")], UNSTRUCTURED),
    Case("recursion after the choice", [tally("(n <= 0 ? 0 : 1) + Tally(n - 1)")], UNSTRUCTURED),
    Case("a counter that is bound again",
         [tally("n <= 0 ? 0 : \\let n = n + 1; Tally(n - 1) + 1")], UNSTRUCTURED),
    Case("a definition that reads memory and contradicts itself",
         [in_main("/*@ logic integer Sum(int *a, integer n) = n <= 0 ? *a : Sum(a, n) + 1; */")],
         f"{MAIN}:5: Sum is recursive, but not as"),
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
    Case("a live call of a function that is said to be dead",
         [(HEADER, "#endif", "void magic(void);\n#endif"), in_code("magic();"),
          in_main(f"/*@ requires \\false; {TOTAL} ensures \\false; */ void magic(void);")],
         f"{MAIN}: not proved: twice_call_magic_requires"),
    Case("a static callee with no body",
         [in_code("magic();"), in_main(f"/*@ {TOTAL} */ static void magic(void);")],
         f"{CODE}:5: static magic has no body"),
    Case("a callee with another contract", user(SOUND[SPEC].replace("<= SMALL", "")),
         f"{USER_CODE}:2: twice has another contract"),
    Case("a callee with another definition", user(SOUND[SPEC].replace("x + x", "x")),
         f"{USER_CODE}:2: twice has another definition of Double"),
    Case("a callee with another constant",
         [*user(SOUND[SPEC].replace("SMALL", "MOST").replace('h"', 'h"\nenum { MOST = 999 };')),
          (SPEC, "SMALL", "MOST"), (SPEC, "", "enum { MOST = 99 };\n")],
         f"{USER_CODE}:2: twice has another definition of MOST"),
    Case("units that rely on each other",
         [*user('#include "spec/double.h"'), in_code("user();"),
          in_main(f"/*@ {TOTAL} */ int user(void);")],
         f"{MAIN}: the units rely on each other"),
    Case("a theorem that nobody proves", [(SPEC, "", f"/*@ {TOTAL} */ void promised(void);\n")],
         f"{SPEC}:1: no unit proves promised"),
    Case("a theorem that has become a comment", [(SPEC, "/*@ requires", "/* requires")],
         f"{SPEC}:5: twice has no contract"),
    Case("a specification that nobody reads",
         [("proof/spec/stray.h", "", "/*@ lemma stray: \\false; */\n")],
         "proof/spec/stray.h: no unit includes it"),
    Case("a precondition that a unit adds", [in_main("/*@ requires x == 0; */ int twice(int x);")],
         WARNING + f"[kernel] {MAIN}:5: Warning: found two contracts"),

    Case("code hidden from the prover", [in_code("#ifndef __FRAMAC__\nx++;\n#endif")],
         f"{CODE}:5: {DIRECTIVE}"),
    Case("code for another compiler", [in_code("%:ifdef WIN32\nx++;\n%:endif")],
         f"{CODE}:5: {DIRECTIVE}"),
    Case("an include guard with an else", [(HEADER, "#endif", "#else\n#endif")],
         f"{HEADER}:7: {DIRECTIVE}"),
    Case("a pragma", [in_code("#pragma GCC diagnostic push")], f"{CODE}:5: {DIRECTIVE}"),
    Case("a directive in an annotation", [in_main("/*@ lemma a: \\true;\n#define A\n*/")],
         f"{MAIN}:6: a directive inside an annotation"),
    Case("a predefined macro", [in_code("x += __GNUC__;")], f"{CODE}:5: '__GNUC__' may mean"),
    Case("a macro that only the prover has", [in_code("x += unix;")],
         f"{CODE}:5: the compiler reads 'unix' where the prover reads '1'"),
    Case("pasted tokens", [in_code("#define JOIN(a, b) a##b")], f"{CODE}:5: a macro pastes"),
    Case("assembly", [in_code('asm("nop");')], f"{CODE}:5: 'asm' may mean"),
    Case("a trigraph", [in_code("/* ??! */")], f"{CODE}:5: a trigraph"),
    Case("a continued comment", [in_code("// \\\nx++;")], f"{CODE}:5: a backslash continues a com"),
    Case("a continued line", [in_code("x = \\\n1;")], f"{CODE}:5: a backslash continues a line"),
    Case("a split word", [in_code("#define A __GN\\\nUC__")], f"{CODE}:5: a backslash that joins"),
    Case("a carriage return", [in_code("// \rx++;")], f"{CODE}:5: a control character"),
    Case("a macro that alters the code", [in_main("#define FACTOR 3")],
         f"{CODE}:5: the compiler reads 'FACTOR' where the prover reads '3'"),
    Case("a macro that alters the specification",
         [(MAIN, "", '#include "twice.h"\n#define SMALL 0\n')],
         f"{MAIN}:2: the macro SMALL alters the specification"),
    Case("a macro that alters the library", [(MAIN, "", "#define signed\n")],
         f"{MAIN}:1: the macro signed must start with a capital"),
    Case("a header that shadows a shipped one", [("proof/stdint.h", "", "#define UINT16_MAX 0\n"),
                                                 (HEADER, "<stdint.h>", '"stdint.h"')],
         "proof/stdint.h: only files in src/ and in the folders of proof/"),
    Case("a copy of a shipped header",
         [("proof/twice/twice.h", "", SOUND[HEADER]), (MAIN, "", '#include "twice.h"\n')],
         f"{HEADER}:4: the compiler reads 'enum' where the prover reads nothing"),
    Case("two shipped headers of one name", [("src/common/twice.h", "", "\n")],
         f"src/common/twice.h: {HEADER} is also named twice.h"),
    Case("a copy of the shipped code",
         [(MAIN, '#include "twice.c"', "int twice(int x) { return 2 * x; }")],
         f"{MAIN}:5: twice is shipped, but gets its body from proof/"),
    Case("ghost code that writes a shipped variable", [in_code("//@ ghost x = 0;")],
         UNREAD + f"[kernel:ghost:bad-use] {CODE}:5: Warning: 'x' is a non-ghost lvalue"),
    Case("ghost code that jumps past shipped code",
         [in_code("//@ ghost goto end;\nx++;\n//@ ghost end: ;")],
         UNREAD + f"[kernel:ghost:bad-use] {CODE}:5: Warning: Ghost code breaks CFG"),
    Case("a value for a shipped constant",
         [(HEADER, "#endif", "extern const int factor;\n#endif"), in_main("const int factor = 2;")],
         f"{MAIN}:5: the C in proof/ may declare only functions"),
    Case("a word that joins the shipped code", [in_main("extern")],
         f"{SPEC}:5: the C in proof/ must be whole declarations"),

    Case("a wrong result", [in_code("x++;")], f"{MAIN}: not proved: twice_ensures_doubled"),
    Case("a false lemma, beside a skipped function", [(MAIN, "Tally(0) == 0", "Tally(0) == 1")],
         f"{MAIN}: not proved: lemma_start"),
    Case("a loop that never ends", [in_code("//@ loop assigns \\nothing;\nwhile (x > 0) {}")],
         f"{MAIN}: not proved: twice_terminates"),
    Case("recursion that never ends", [in_code("twice(x);")],
         WARNING + f"[wp] {CODE}:6: Warning: No 'decreases' clause"),
    Case("a hypothesis of the memory model",
         [(CODE, "", "int total;\nint get(int *p) { return *p + 0 * total; }\n"),
          in_main(f"/*@ requires \\valid(p); {TOTAL} */ int get(int *p);")],
         WARNING + f"[wp] {CODE}:2: Warning: Memory model hypotheses"),
    Case("a contradictory precondition", [(SPEC, "0 <= x", "SMALL < x")],
         f"{MAIN}: an assumption is contradictory: twice_wp_smoke_default_requires", "smoke"),
    Case("a smoke test that meets the backstop", [cut_short("cvc4-brief")],
         f"{MAIN}: cvc4-brief gave no answer", "smoke"),

    Case("a fault that meets the backstop", [cut_short("z3-full")],
         f"{MAIN}: z3-full gave no answer", "planted"),
    Case("a fault that changes nothing", [(FAULTS, "FACTOR + x", "x + x")],
         f"{FAULTS}:1: the fault 'x + x' went unnoticed", "planted"),
    Case("a fault under a goal that is open anyway", [in_code("x++;")],
         f"{FAULTS}:1: doubled is not proved even without the fault", "planted"),
    Case("a fault with nowhere to go", [(FAULTS, "FACTOR * x", "x * 2")],
         f"{FAULTS}:1: 'x * 2' must occur just once", "planted"),
    Case("a unit with no fault", [(FAULTS, SOUND[FAULTS], "")],
         f"{FAULTS}: every unit needs a planted fault", "planted"),
]
