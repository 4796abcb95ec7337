"""Reads Frama-C's own printing of a unit, in which macros are expanded and contracts are merged."""
import re
from dataclasses import dataclass, field

import allowed
from lexer import arguments, closing, mentions, outside_brackets


@dataclass
class Function:
    name: str
    ghost: bool
    head: list[str] = field(default_factory=list)
    contract: list[str] = field(default_factory=list)
    body: list[str] = field(default_factory=list)  # with its braces, so empty only if there is none


@dataclass
class Definition:
    """A logic function, a predicate, a constant or a type."""
    name: str
    parameters: list[list[str]]
    head: list[str]
    body: list[str]


class Program:
    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.functions: dict[str, Function] = {}
        self.definitions: list[Definition] = []
        self.types: list[Definition] = []  # with the constants of enumerations
        self.lemmas: list[str] = []
        self.others: list[list[str]] = []  # for a guard to refuse
        self.proved: list[str] = []  # by this unit, which guards.py decides
        self.read(words, ghost=False)

    def read(self, words: list[str], ghost: bool) -> None:
        contract: list[str] = []
        at = 0
        while at < len(words):
            if words[at] in ("/*@", "/@"):
                end = closing(words, at)
                contract = self.read_annotation(words[at + 1:end])
            else:
                end = next(i for i in outside_brackets(words, at) if words[i] == ";"
                           or (words[i] == "{" and words[i - 1] in (")", "*/")))
                end = end if words[end] == ";" else closing(words, end)
                self.read_declaration(words[at:end + 1], contract, ghost)
                contract = []
            at = end + 1

    def read_annotation(self, words: list[str]) -> list[str]:
        """Returns it, if it is the contract of what follows."""
        head = words[:words.index("=")] if "=" in words else []
        outer = list(outside_brackets(head)) if words[0] in ("logic", "predicate") else []
        if words[0] == "ghost":
            self.read(words[1:], ghost=True)
        elif words[0] == "lemma":
            self.lemmas.append(words[1])
        elif re.fullmatch(allowed.DEFINITION, " ".join(head[at] for at in outer)):
            body = words[len(head) + 1:-1]
            name = max(at for at in outer if head[at].isidentifier())
            self.definitions.append(Definition(head[name], arguments(head, name), head, body))
        elif words[0] in ("logic", "predicate"):
            self.others.append(words)
        else:
            return words
        return []

    def read_declaration(self, words: list[str], contract: list[str], ghost: bool) -> None:
        outer = {words[at]: at for at in reversed(list(outside_brackets(words)))}
        shape = " ".join(words[at] for at in outside_brackets(words))
        if re.fullmatch(r"typedef [\w ]+ ;", shape):
            self.types.append(Definition(words[-2], [], [], words[1:-2]))
        elif re.fullmatch(r"(struct|union) \w+ \{ ;", shape) \
                and not re.search(r"[:(]|\[ \]", " ".join(words)):
            self.types.append(Definition(words[1], [], [], words[2:]))
        elif re.fullmatch(r"enum \w+ \{ ;", shape):
            constants = arguments(["enum", "(", *words[3:-2], ")"], 0)
            self.types += [Definition(name, [], [words[1], str(number)], value)
                           for number, (name, _, *value) in enumerate(constants)]
        elif re.fullmatch(r"(?!typedef )[\w *]+ \(( /\*@)? [{;]", shape) \
                and words[outer["("] + 1] != "*":
            name, end = words[outer["("] - 1], outer.get("{", len(words) - 1)
            function = self.functions.setdefault(name, Function(name, ghost))
            if not function.body:
                function.head = [word for word in words[:end] if word not in ("__inline", "extern")]
                function.body = words[end:] if "{" in outer else []
            function.contract += contract
        else:
            self.others.append(words)

    def callees(self, function: Function) -> list[Function]:
        names = {function.body[at] for at in mentions(function.body)}
        return [self.functions[name] for name in sorted(names & self.functions.keys())]

    def skipped(self) -> list[str]:
        return [name for name, each in self.functions.items()
                if each.body and name not in self.proved]

    def behind(self, words: list[str]) -> list[Definition]:
        """The definitions that give these words their meaning, however indirectly."""
        found: list[Definition] = []
        unread = [words]
        while unread:
            text = unread.pop()
            for at in mentions(text):
                for each in self.definitions + self.types:
                    if (each.name == text[at] and each not in found
                            and len(each.parameters) == len(arguments(text, at))):
                        found.append(each)
                        unread.append(each.head + each.body)
        return found
