"""Reads a tree's units, and puts them all through every guard."""
from pathlib import Path

import guard_code
import guard_links
import guard_logic
import guard_text
from reading import Reading, read


def unit_names(root: Path) -> list[str]:
    return sorted(main.parent.name for main in root.glob("proof/*/main.c"))


def read_guarded(root: Path, main: str) -> Reading:
    reading = read(root, main)
    guard_text.check_text(reading)
    guard_text.check_header_names(reading)
    guard_code.check_same_tokens(reading)
    guard_code.check_own_code(reading)
    guard_logic.check_no_assumption(reading)
    guard_logic.check_recursion(reading)
    guard_logic.check_contracts(reading)
    return reading


def guarded_units(root: Path) -> dict[str, Reading]:
    units = {name: read_guarded(root, f"proof/{name}/main.c") for name in unit_names(root)}
    guard_links.check_units(list(units.values()))
    for path in sorted(root.glob("proof/spec/**/*.h")):
        spec = read_guarded(root, str(path.relative_to(root)))
        guard_links.check_specification(spec, list(units.values()))
    return units
