"""Reads Frama-C's own printing of a unit, in which macros are expanded and contracts are merged."""
from dataclasses import dataclass, field

from lexer import arguments, closing, mentions, outside_brackets

CLAUSES = ("requires", "terminates", "decreases", "ensures", "assigns", "exits", "behavior",
           "allocates", "frees", "check", "admit")


@dataclass
class Function:
    name: str
    head: list[str] = field(default_factory=list)
    contract: list[str] = field(default_factory=list)
    body: list[str] = field(default_factory=list)  # with its braces, so empty only if there is none
    ghost: bool = False


@dataclass
class Definition:
    """A logic function, a predicate, a constant or a type."""
    name: str
    parameters: list[list[str]]
    head: list[str]
    body: list[str]


@dataclass
class Program:
    functions: dict[str, Function] = field(default_factory=dict)
    definitions: list[Definition] = field(default_factory=list)
    types: list[Definition] = field(default_factory=list)
    lemmas: list[list[str]] = field(default_factory=list)
    others: list[list[str]] = field(default_factory=list)  # for a guard to refuse

    def read(self, words: list[str], ghost: bool = False) -> None:
        contract: list[str] = []
        at = 0
        while at < len(words):
            if words[at] in ("/*@", "/@"):
                end = closing(words, at)
                contract = self.read_annotation(words[at + 1:end])
            else:
                end = end_of_declaration(words, at)
                self.read_declaration(words[at:end + 1], contract, ghost)
                contract = []
            at = end + 1

    def read_annotation(self, words: list[str]) -> list[str]:
        """Returns it, if it is the contract of what follows."""
        if words[0] in CLAUSES and words[1] != "lemma":
            return words
        if words[0] == "ghost":
            self.read(words[1:], ghost=True)
        elif words[0] == "lemma":
            self.lemmas.append(words)
        elif words[0] in ("logic", "predicate") and "=" in words:
            head, body = words[:words.index("=")], words[words.index("=") + 1:-1]
            if body[0] == "\\at" and closing(body, 1) == len(body) - 1:
                body = arguments(body, 0)[0]  # Frama-C adds this round whatever reads memory
            name = max(at for at in outside_brackets(head) if head[at].isidentifier())
            self.definitions.append(Definition(head[name], arguments(head, name), head, body))
        else:
            self.others.append(words)
        return []

    def read_declaration(self, words: list[str], contract: list[str], ghost: bool) -> None:
        outer = {words[at]: at for at in reversed(list(outside_brackets(words)))}
        if "(" not in outer or outer.get("=", len(words)) < outer["("]:
            if ghost:  # a ghost variable could have one type here, and another there
                self.others.append(["ghost", *words])
            self.types += type_definitions(words)
        elif "typedef" in outer or words[outer["("] + 1] == "*":
            self.others.append(words)
        else:
            name, end = words[outer["("] - 1], outer.get("{", len(words) - 1)
            function = self.functions.setdefault(name, Function(name, ghost=ghost))
            if not function.body:
                function.head = [word for word in words[:end] if word not in ("__inline", "extern")]
                function.body = words[end:] if "{" in outer else []
            function.contract += contract

    def callees(self, function: Function) -> set[str]:
        return {function.body[at] for at in mentions(function.body)} & self.functions.keys()

    def proved(self) -> list[Function]:
        return [each for each in self.functions.values() if each.body and each.contract]

    def skipped(self) -> list[str]:
        return [each.name for each in self.functions.values() if each.body and not each.contract]

    def called(self) -> list[Function]:
        names = {name for function in self.proved() for name in self.callees(function)}
        return [self.functions[name] for name in sorted(names)]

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


def type_definitions(words: list[str]) -> list[Definition]:
    """What a C declaration says of a type's name, or of each constant of an enumeration."""
    if words[0] == "typedef":
        name = max(at for at in outside_brackets(words) if words[at].isidentifier())
        return [Definition(words[name], [], [], words[:name] + words[name + 1:])]
    if words[0] == "enum" and words[2] == "{":
        return [Definition(name, [], [], value)
                for name, *value in arguments(["enum", "(", *words[3:-2], ")"], 0)]
    return [Definition(words[1], [], [], words[2:])] if words[2:3] == ["{"] else []


def end_of_declaration(words: list[str], start: int) -> int:
    for at in outside_brackets(words, start):
        if words[at] == ";":
            return at
        if words[at] == "{" and words[at - 1] in (")", "*/"):
            return closing(words, at)
    raise ValueError("unfinished declaration: " + " ".join(words[start:start + 20]))
