"""Lists the fields of a finding from its struct's definition, and what proof/fields.txt says."""
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

from printed import Program
from tools import Failure

LISTING, ONLY_TESTED = "proof/fields.txt", "only tested"


@dataclass
class Field:
    name: str  # such as xo_finding.game.line.from.row
    type: str
    is_struct: bool
    code: str  # the name of the code of the finding that it is part of, if that has one


def fields_of(program: Program, name: str, type_name: str, code: str = "") -> Iterator[Field]:
    """The field itself, and then all that it holds."""
    types = {each.name: each.body for each in program.types}
    words = types.get(type_name, [])
    is_struct = words[:1] == ["struct"]
    members = " ".join(types[words[1]][1:-2]).split(";")[:-1] if is_struct else []
    if any(member.split()[-1] == "code" for member in members):
        code = name + ".code"
    yield Field(name, type_name, is_struct, code)
    for member in members:
        if not (parts := re.fullmatch(r" ?([\w ]+) (\w+) (?:\[ (\w+) \] )?", member)):
            raise Failure(name, f"'{member.strip()}' is no number, struct or array of them")
        kind, label, size = parts.groups()
        count = int("".join(types.get(size, [size]))) if size else 0
        for each in [f"{label}[{at}]" for at in range(count)] or [label]:
            yield from fields_of(program, f"{name}.{each}", kind, code)


def read_entries(root: Path) -> dict[str, str]:
    entries = {}
    for number, line in enumerate((root / LISTING).read_text().split("\n"), 1):
        if line and not line.startswith("#"):
            parts = re.fullmatch(rf"(\S+): ({ONLY_TESTED}|XO_\w+(?: XO_\w+)*)", line)
            if not parts or parts[1] in entries:
                raise Failure(f"{LISTING}:{number}",
                              f"expected a new field, a colon, and codes or '{ONLY_TESTED}'")
            entries[parts[1]] = parts[2]
    return entries


def listed(root: Path, leaves: list[str]) -> dict[str, str]:
    """Each has its own entry, or that of the nearest struct or array that holds it, or none."""
    entries = read_entries(root)
    nearest = {leaf: max((name for name in entries
                          if f"{leaf}.".startswith((f"{name}.", f"{name}["))),
                         key=len, default="") for leaf in leaves}
    for name in entries.keys() - nearest.values():
        raise Failure(LISTING, f"the entry for {name} applies to no field")
    return {leaf: entries.get(name, "") for leaf, name in nearest.items()}
