"""Guards against what WP believes without counting a goal."""
import re
from pathlib import Path

import allowed
from lexer import PRINTED, arguments, closing, mentions, outside_brackets
from printed import Definition
from reading import Reading
from tools import Failure


def check_clauses(reading: Reading) -> None:
    words = reading.program.words
    for start, bracket in enumerate(words):
        if bracket not in ("/*@", "/@") or words[start + 1] == "ghost":
            continue
        binders = 0  # whose semicolons are still to come
        for at in range(start, closing(words, start) - 1):
            binders += words[at] in ("\\forall", "\\exists", "\\let")
            if words[at] == ";" and binders:
                binders -= 1
            elif words[at] == ";" or at == start:
                clause = words[at + 1:at + (3 if words[at + 1] == "loop" else 2)]
                if " ".join(clause) not in allowed.CLAUSES:
                    raise Failure(reading.place_of(clause[-1]), f"'{clause[-1]}' is not allowed")


def recursive_calls(definition: Definition, earlier: list[Definition]) -> list[int]:
    overloads = {len(each.parameters) for each in earlier if each.name == definition.name}
    overloads.discard(len(definition.parameters))
    body = definition.body
    return [at for at in mentions(body)
            if body[at] == definition.name and len(arguments(body, at)) not in overloads]


def start_of_step(body: list[str]) -> int:
    """Finds the colon that belongs to the first question mark."""
    depth = 0
    for at in outside_brackets(body):
        depth += (body[at] == "?") - (body[at] == ":")
        if body[at] == ":" and depth == 0:
            return at
    return len(body)


def is_rebound(body: list[str], name: str) -> bool:
    for at, word in enumerate(body):
        if word == "\\let" and body[at + 1] == name:
            return True
        if word in ("\\forall", "\\exists") and name in body[at:body.index(";", at)]:
            return True
    return "|" in body and "{" in body  # a set comprehension binds names too


def is_structural(definition: Definition, calls: list[int]) -> bool:
    body = definition.body
    if body[0] == "\\at" and closing(body, 1) == len(body) - 1:
        # Frama-C adds this round whatever reads memory.
        body, calls = body[2:-3], [at - 2 for at in calls]
    n = body[0]
    if body[1:4] != ["<=", "0", "?"] or ["integer", n] not in definition.parameters:
        return False
    position = definition.parameters.index(["integer", n])
    return not is_rebound(body, n) and all(
        at > start_of_step(body) and arguments(body, at)[position:position + 1] == [[n, "-", "1"]]
        for at in calls)


def check_recursion(reading: Reading) -> None:
    """WP takes a definition as an axiom, and one that never ends can be false."""
    definitions = reading.program.definitions
    for at, definition in enumerate(definitions):
        calls = recursive_calls(definition, definitions[:at])
        if calls and not is_structural(definition, calls):
            raise Failure(reading.place_of(definition.name),
                          f"{definition.name} is recursive, but not as 'n <= 0 ? BASE : STEP' "
                          "with n - 1 in each call")


def listed_meanings() -> dict[str, str]:
    meanings = dict(allowed.MEANINGS)
    for line in Path(__file__).with_name("types.txt").read_text().splitlines():
        kind, name, *parts = PRINTED.findall(line)
        meanings[name] = f"{kind} __anon{kind}_{name}"
        if kind == "enum":
            meanings.update((constant, str(number)) for number, constant in enumerate(parts))
        else:
            meanings[f"__anon{kind}_{name}"] = " ".join(["{", *parts, "}", ";"])
    return meanings


def check_meanings(spec: Reading) -> None:
    """Shipped code declares C's names, so it must not be free to choose what they mean here."""
    text = "\n".join(spec.text(file) for file in spec.files if file.startswith("proof/"))
    tokens = [word for word in PRINTED.findall(re.sub(r"//(?!@).*", "", text)) if word]
    words = {tokens[at] for at in mentions(tokens)}
    listed, behind = listed_meanings(), spec.program.behind(tokens)
    for each in spec.program.types:
        name, meaning = each.name.removeprefix("__anonstruct_"), " ".join(each.body)
        if (each.name in words or each in behind) and meaning != listed.get(each.name):
            raise Failure(spec.place_of(name), f"{name} may not mean '{meaning}'")
    for name in words & spec.program.functions.keys():
        if name[0].isupper():
            raise Failure(spec.place_of(name), f"{name} may not mean a function of C")
