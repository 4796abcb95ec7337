"""Restates a theorem so that WP can see at once whether a field matters to it. The definitions that
speak of a finding are written out in place. The others are the rules of a game, on which the
provers would spend all their steps, so their bodies are hidden."""
import re

from lexer import PRINTED, arguments, closing, mentions
from printed import Definition

DEFINITION = re.compile(r"^(logic \w+|predicate) (\w+)(\([^)]*\)) =(.*\n(?: .*\n)*)", re.MULTILINE)


def about_findings(source: str, structs: set[str]) -> dict[str, Definition]:
    """Those that take a code, or one of these structs by value, and are not recursive."""
    kept = {}
    for _, name, head, text in DEFINITION.findall(re.sub("//.*", "", source)):
        parameters, body = arguments(PRINTED.findall(name + head), 0), PRINTED.findall(text)[:-1]
        if name not in body and any(each[-1] == "code" or " ".join(each[:-1]) in structs
                                    for each in parameters):
            kept[name] = Definition(name, parameters, [], body)
    return kept


def unfolded(words: list[str], definitions: dict[str, Definition]) -> str:
    text, at, names = [], 0, set(mentions(words))
    while at < len(words):
        if at not in names or words[at] not in definitions:
            text.append(words[at])
            at += 1
            continue
        called, has_label = definitions[words[at]], words[at + 1] == "{"
        # In two steps, so that an argument can't be captured by an earlier parameter.
        lets = [f"\\let argument_{i} = ({unfolded(argument, definitions)});"
                for i, argument in enumerate(arguments(words, at))]
        lets += [f"\\let {each[-1]} = argument_{i};" for i, each in enumerate(called.parameters)]
        body = unfolded(called.body, definitions)
        if has_label:
            body = f"\\at({body}, {words[at + 2]})"
        text.append(f"({' '.join(lets)} {body})")
        at = closing(words, at + (4 if has_label else 1)) + 1
    return " ".join(text)


def with_bodies_hidden(source: str) -> str:
    def hidden(found: re.Match[str]) -> str:
        head = f"{found[1]} {found[2]}{{L}}{found[3]}"
        return f"axiomatic {found[2]}{found.start()} {{ {head} reads \\nothing; }}\n"

    return DEFINITION.sub(hidden, source)
