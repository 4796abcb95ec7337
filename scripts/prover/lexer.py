"""Cuts C and ACSL into tokens."""
import re
from dataclasses import dataclass
from typing import Iterator, Sequence

COMMENT = r"/\*.*?\*/|//[^\n]*"
WORD = r"""(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\\?[A-Za-z_$][\w$]*|\.?\d(?:\w|\.(?!\.))*
    |<==>|==>|<<=|>>=|\.\.\.?|->|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|<[:%]|[:%]>|%:|\S)"""
DIRECTIVE = r"(?m:^)\#(?:\\\n|[^\n])*"
SOURCE = re.compile(rf"{COMMENT}|{DIRECTIVE}|\n|{WORD}", re.DOTALL | re.VERBOSE)
# In Frama-C's printed form the words of annotations count too, and so do their brackets.
PRINTED = re.compile(rf"/\*(?!@).*?\*/|(/\*@|\*/|/@|@/|{WORD})", re.DOTALL | re.VERBOSE)
OPENING, CLOSING = ("(", "[", "{", "/*@", "/@"), (")", "]", "}", "*/", "@/")


@dataclass(frozen=True)
class Token:
    text: str
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def is_annotation(self) -> bool:
        return self.text.startswith(("/*@", "//@"))


def source_tokens(text: str, file: str, line: int = 1) -> Iterator[Token]:
    """An annotation is one token, and so is a directive. Other comments are left out."""
    for word in SOURCE.findall(text):
        if not re.match(r"\n|/[*/](?!@)", word):
            yield Token(word, file, line)
        line += word.count("\n")


def closing(words: Sequence[str], start: int) -> int:
    """Finds the bracket that matches the one at `start`."""
    depth = 0
    for at in range(start, len(words)):
        depth += (words[at] in OPENING) - (words[at] in CLOSING)
        if depth == 0:
            return at
    raise ValueError("unmatched bracket: " + " ".join(words[start:start + 20]))


def outside_brackets(words: Sequence[str], start: int = 0) -> Iterator[int]:
    """An opening bracket is visited, but not what it holds."""
    at = start
    while at < len(words):
        yield at
        at = (closing(words, at) if words[at] in OPENING else at) + 1


def arguments(words: Sequence[str], name_at: int) -> list[list[str]]:
    """The arguments or parameters that follow a name and its labels. A constant has none."""
    at = name_at + 1
    if list(words[at:at + 1]) == ["{"]:
        at = closing(words, at) + 1
    if list(words[at:at + 1]) != ["("]:
        return []
    inside = list(words[at + 1:closing(words, at)])
    commas = [i for i in outside_brackets(inside) if inside[i] == ","]
    return [inside[start + 1:end] for start, end in zip([-1, *commas], [*commas, len(inside)])]


def mentions(words: Sequence[str]) -> Iterator[int]:
    """Where there are names, other than those of fields."""
    return (at for at, word in enumerate(words)
            if word.isidentifier() and (at == 0 or words[at - 1] not in (".", "->")))
