"""Guards that the code which Frama-C parsed is the code that the compiler gets."""
import re
from itertools import groupby, zip_longest

from lexer import Token, closing, outside_brackets
from reading import Reading, read_preprocessed
from tools import COMPILER, Failure, run


def comparable(code: list[Token], file: str) -> list[Token]:
    """The two C libraries differ in the brackets round a limit, as in (65535)."""
    tokens: list[Token] = []
    for token in code:
        if token.file != file:
            continue
        if token.text == ")" and len(tokens) > 1 and tokens[-2].text == "(" \
                and tokens[-1].text[0].isdigit():
            del tokens[-2]
        else:
            tokens.append(token)
    return tokens


def check_same_tokens(reading: Reading) -> None:
    shipped = [file for file in reading.seen.files if file.startswith("src/")]
    compared: set[str] = set()
    for source in sorted(shipped, key=lambda file: not file.endswith(".c")):
        if source in compared:
            continue
        text = run(reading.root, source, [*COMPILER, "-E", source])
        built = read_preprocessed(reading.root, text)
        for file in built.files:
            for ours, theirs in zip_longest(comparable(built.code, file),
                                            comparable(reading.seen.code, file)):
                compiler, prover = (f"'{t.text}'" if t else "nothing" for t in (ours, theirs))
                if compiler != prover:
                    raise Failure(ours or theirs, f"the compiler reads {compiler} where the prover "
                                                  f"reads {prover}, in {reading.main}")
        compared.update(built.files)


def is_shipped_function(reading: Reading, name: str) -> bool:
    call = re.compile(rf"\b{name}\s*\(")
    sources = reading.root.glob("src/**/*.[ch]")
    return any(call.search(path.read_text("latin-1")) for path in sources)


def is_function_or_type(words: list[str]) -> bool:
    outer = [words[at] for at in outside_brackets(words)]
    return outer[:1] == ["typedef"] or (
        outer[-1:] in (["("], ["{"]) and "=" not in outer and "," not in outer)


def check_own_declarations(reading: Reading, tokens: list[Token]) -> None:
    words = [token.text for token in tokens]
    refusal = Failure(tokens[0], "the C in proof/ must be whole declarations")
    if any(words.count(pair[0]) != words.count(pair[1]) for pair in ("()", "[]", "{}")):
        raise refusal
    start = 0
    for at in outside_brackets(words):
        head = words[start:at]
        if words[at] == "{" and head[-1:] == [")"]:
            if is_shipped_function(reading, name := head[head.index("(") - 1]):
                raise Failure(tokens[start], f"{name} is shipped, but gets its body from proof/")
            start = closing(words, at) + 1
        elif words[at] == ";":
            if not is_function_or_type(head):
                raise Failure(tokens[start], "the C in proof/ may declare only functions and types")
            start = at + 1
    if start != len(words):
        raise refusal


def check_own_code(reading: Reading) -> None:
    """Between shipped files, the proof may add nothing that changes what their tokens mean."""
    for own, tokens in groupby(reading.seen.code, key=lambda each: each.file.startswith("proof/")):
        if own:
            check_own_declarations(reading, list(tokens))
