"""Guards against what WP believes without counting a goal."""
from lexer import arguments, mentions, outside_brackets
from printed import Definition, Function
from reading import Reading
from tools import Failure

UNPROVED = ("axiom", "axiomatic", "admit", "inductive", "check", "reads")


def annotated(function: Function) -> list[str]:
    """The words of its contract, and of the annotations in its body."""
    words, depth = list(function.contract), int(function.ghost)
    for word in function.body:
        depth += (word in ("/*@", "/@")) - (word in ("*/", "@/"))
        if depth > 0:
            words.append(word)
    return words


def check_no_assumption(reading: Reading) -> None:
    program = reading.program
    for words in [*map(annotated, program.functions.values()), *program.others]:
        for word in UNPROVED:
            if word in words:
                raise Failure(reading.place_of(word), f"'{word}' is not allowed in a proof")
    for words in program.others:
        raise Failure(reading.main, "neither a definition, a lemma nor a plain function: "
                      + " ".join(words[:20]))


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
        if word in ("\\forall", "\\exists", "\\lambda") and name in body[at:body.index(";", at)]:
            return True
    return "|" in body and "{" in body  # a set comprehension binds names too


def is_structural(definition: Definition, calls: list[int]) -> bool:
    body, n = definition.body, definition.body[0]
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


def check_contracts(reading: Reading) -> None:
    """A function is skipped just if it has no contract, so none that is called can be."""
    for function in [*reading.program.proved(), *reading.program.called()]:
        words = function.contract
        always = words[:words.index("behavior")] if "behavior" in words else words
        clauses = " ; " + " ".join(always)
        for clause, wanted in (("terminates \\true", " ; terminates \\true ;"),
                               ("assigns", " ; assigns ")):
            if wanted not in clauses:
                raise Failure(reading.place_of(function.name), f"{function.name} has no '{clause}'")
