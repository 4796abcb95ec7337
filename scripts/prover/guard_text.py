"""Holds the files, as they are written, to the allow-list. That leaves the preprocessor nothing to
decide, so another compiler, machine or build reads the same code."""
import re
from itertools import zip_longest

import allowed
from guard_memory import check_addresses
from lexer import Token, source_tokens
from reading import Reading, read_preprocessed
from tools import COMPILER, Failure, run

# These would pass for names. All other keywords that the list leaves out start with an underscore.
OTHER_KEYWORDS = "asm auto double extern float goto register restrict sizeof typeof union volatile"
# Anything but printable ASCII, a trigraph, or a backslash that joins words or continues a comment.
ODD_TEXT = r"[^\n -~]|\?\?|(?<! )\\ *\n|\\ +\n|//.*\\\n"


def check_words(tokens: list[Token], extra: list[str], refused: str) -> None:
    for token in tokens:
        word = token.text
        is_name = (re.fullmatch(allowed.NAME, word) and word not in OTHER_KEYWORDS.split()
                   and not re.fullmatch(f"{allowed.INCLUDE_GUARD}|{refused}", word))
        if not (is_name or word in allowed.C_KEYWORDS + allowed.OPERATORS + extra
                or re.fullmatch(allowed.LITERAL, word)):
            raise Failure(token, f"'{word}' is not allowed")
    for star, after in zip(tokens, tokens[1:]):
        if star.text == "*" and after.text in (")", "const"):
            raise Failure(star, "a cast to a pointer, or a const pointer, is not allowed")


def without(pattern: str, tokens: list[Token]) -> list[Token]:
    """Drops each run of tokens that, with spaces between them, matches the pattern."""
    text = " ".join(token.text.replace(" ", "_") for token in tokens)
    text = re.sub(rf"(?<!\S)({pattern})(?!\S)", lambda found: " " * found[0].count(" "), text)
    return [token for token, kept in zip(tokens, text.split(" ")) if kept]


def check_file(text: str, file: str) -> None:
    if odd := re.search(ODD_TEXT, text):
        raise Failure(Token("", file, 1 + text.count("\n", 0, odd.start())),
                      f"{odd[0]!a} is not allowed")
    is_shipped, is_spec = file.startswith("src/"), file.startswith("proof/spec/")
    tokens, code, acsl = list(source_tokens(text, file)), list[Token](), list[Token]()
    ends = "\n".join(token.text for token in tokens[:2] + tokens[-1:])
    if re.fullmatch(rf"#ifndef ({allowed.INCLUDE_GUARD})\n#define \1\n#endif", ends):
        tokens = tokens[2:-1]
    for token in tokens:
        if token.is_annotation:
            if is_shipped and not re.fullmatch(allowed.SHIPPED_ANNOTATION, token.text):
                raise Failure(token, "in shipped code, an annotation may only name a hole")
            acsl += source_tokens(token.text[3:].removesuffix("*/"), file, token.line)
        elif re.match(rf"#define {allowed.HOLE}(?!(?s:.*)/[*/])", token.text) \
                and not is_shipped and not is_spec:
            acsl += source_tokens(token.text[1:].replace("\\\n", "\n"), file, token.line)
        elif not re.fullmatch(allowed.INCLUDE, token.text):
            code.append(token)
    check_words(acsl, allowed.ACSL_WORDS, allowed.HOLE if is_spec else "")
    check_words(without(allowed.CLAIM, code), [], f"{allowed.HOLE}|xo_claim")
    for token in [] if is_shipped else without(allowed.C_IN_PROOF, code):
        raise Failure(token, "the C in proof/ may only declare structs and functions")


def check_text(reading: Reading) -> None:
    folders = r"src/.*|proof/spec/.*" if "/spec/" in reading.main else r"src/.*|proof/.*/.*"
    for file in reading.files:
        if not re.fullmatch(folders, file):
            raise Failure(file, f"{reading.main} may not include it")
        check_file(reading.text(file), file)
        # The build searches other folders than the prover does, so a name must have one meaning.
        for other in reading.root.glob("src/**/" + file.rpartition("/")[2]):
            if re.fullmatch(r"src/.*\.h", file) and other != reading.root / file:
                raise Failure(other.relative_to(reading.root), f"{file} has the same name")


def check_same_tokens(reading: Reading) -> None:
    """The compiler also refuses here any conversion between pointers that needs a cast."""
    compared: set[str] = set()
    for source in sorted(reading.files, key=lambda file: not file.endswith(".c")):
        if source in compared or not source.startswith("src/"):
            continue
        text = run(reading.root, source, [*COMPILER, "-E", source])
        built = read_preprocessed(reading.root, text)
        for file, code in built.items():
            for ours, theirs in zip_longest(unbracketed(code),
                                            unbracketed(reading.files.get(file, []))):
                compiler, prover = (f"'{t.text}'" if t else "nothing" for t in (ours, theirs))
                if compiler != prover:
                    raise Failure(ours or theirs, f"the compiler reads {compiler} where the prover "
                                                  f"reads {prover}, in {reading.main}")
        strict = [*COMPILER, "-fsyntax-only", "-pedantic-errors", source]
        run(reading.root, source, strict)  # first alone, or the dump would bury its errors
        check_addresses(source, run(reading.root, source,
                                    [*strict, "-fdump-tree-original-raw=stdout"]))
        compared.update(built)


def unbracketed(code: list[Token]) -> list[Token]:
    """The two C libraries differ in the brackets round a limit, as in (65535)."""
    tokens: list[Token] = []
    for token in code:
        tokens.append(token)
        if re.fullmatch(r"\( \d\w* \)", " ".join(each.text for each in tokens[-3:])):
            tokens[-3:] = [tokens[-2]]
    return tokens
