"""Guards that WP's memory is the machine's. WP keeps each type apart, and counts a struct's fields
as if they were an array, so no pointer may change its type or move from one field to another."""
import re
from typing import Iterator

from lexer import arguments, closing, mentions, outside_brackets
from printed import Function, Program
from reading import Reading
from tools import Failure


def check_declarations(reading: Reading) -> None:
    for words in reading.program.others:
        raise Failure(reading.main, "this declaration is not allowed: " + " ".join(words[:20]))
    if re.search(r"\bvoid (const )?\* (?!\) 0 )", " ".join(reading.program.words)):
        raise Failure(reading.main, "a pointer to void is not allowed")


def is_pointer(node: str, nodes: dict[str, str]) -> bool:
    typed = re.search(r"type: (@\d+)", node)
    return typed is not None and nodes[typed[1]].startswith("pointer_type")


def check_addresses(source: str, dump: str) -> None:
    """WP doesn't know where objects lie, so a pointer may be compared only with null, and never
    subtracted or made a number. The dump is gcc's tree of each function, as numbered nodes."""
    telling = r"(?s)(?:eq|ne|[lg][te]|pointer_diff|nop|convert)_expr .*op \d: (@\d+)"
    for function in dump.split(";; Function ")[1:]:
        nodes = dict(re.findall(r"^(@\d+) +(.*(?:\n +.*)*)", function, re.MULTILINE))
        for node in nodes.values():
            last = nodes[found[1]] if (found := re.match(telling, node)) else ""
            if is_pointer(last, nodes) and not (
                    is_pointer(node, nodes) or last.startswith("integer_cst")):
                raise Failure(source, f"{function.split()[0]} depends on where an object lies")


def compiled(function: Function) -> list[str]:
    code = list(function.body)
    while "/*@" in code:
        del code[code.index("/*@"):closing(code, code.index("/*@")) + 1]
    return code


def is_array(code: list[str], at: int, program: Program) -> bool:
    """Whether this field has more dimensions than it has subscripts here."""
    end, subscripts = at + 1, 0
    while code[end] == "[":
        end, subscripts = closing(code, end) + 1, subscripts + 1
    declared = rf" {code[at]}( \[[^;]*){{{subscripts + 1}}}"
    return code[end] != "=" and any(re.search(declared, " ".join(each.body))
                                    for each in program.types)


def field_pointers(code: list[str], program: Program, parameter: str) -> Iterator[int]:
    """Where a pointer to a field is made, or where `parameter` is used and not dereferenced."""
    for at, word in enumerate(code):
        before = " ".join(code[max(0, at - 2):at])
        if word == "&" and re.search(r"([^\w)\]']|\* \)|\breturn)$", before):
            end = next(i for i in outside_brackets(code, at) if code[i] in (",", ";", ")", "}"))
            if {".", "->"} & set(code[at:end]):
                yield at
        elif before.endswith((" .", " ->")):
            if is_array(code, at, program):
                yield at
        elif word == parameter and code[at - 1] != "*" and code[at + 1] != "->":
            yield at


def receiver(code: list[str], at: int, program: Program) -> tuple[Function, str] | None:
    """The function and its parameter, if the pointer at this place is passed to it unmoved.
    WP checks no subscript in an address, so there may be none, nor a pointer to an array."""
    for call in (i for i in mentions(code) if code[i] in program.functions):
        callee, start = program.functions[code[call]], call + 2
        for argument, parameter in zip(arguments(code, call),
                                       arguments(callee.head, callee.head.index(callee.name))):
            outer = {start + i: argument[i] for i in outside_brackets(argument)}
            if at in outer and not {"+", "-", "["} & {*outer.values(), *parameter}:
                return callee, parameter[-1]
            start += len(argument) + 1
    return None


def check_field_pointers(units: list[Reading]) -> None:
    uses = [(unit, name, "") for unit in units for name in unit.program.proved
            if not unit.program.functions[name].ghost]
    for unit, name, parameter in uses:  # which grows, as the pointers are followed into callees
        code = compiled(unit.program.functions[name])
        for at in field_pointers(code, unit.program, parameter):
            if not (passed := receiver(code, at, unit.program)):
                raise Failure(unit.place_of(name), f"{name} moves or keeps a pointer to a field: "
                              + " ".join(code[max(0, at - 3):at + 6]))
            for each in units:
                use = (each, passed[0].name, passed[1])
                if passed[0].name in each.program.proved and use not in uses:
                    uses.append(use)
