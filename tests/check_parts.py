#!/usr/bin/env python3
"""usage: check_parts.py SOURCE BUILD

Compares what each library of a build really uses with the table of parts. A library uses another
if it has an undefined symbol that the other defines, or reaches one of its headers. Prints each use
that the table doesn't grant, each grant that nothing uses and each name that two libraries define,
and then exits 1."""
import re
import subprocess
import sys
from functools import cache
from itertools import combinations
from pathlib import Path

ORACLES = "the tests' oracles"
# An error in the verifier must not be able to hide itself, whatever the table says.
INDEPENDENT = ("generator", "pseudolosovia", ORACLES)
Uses = dict[str, str]  # for each part that is used, one symbol or header that shows it


def read_table(build: Path) -> dict[str, set[str]]:
    rows = (line.split(":") for line in (build / "parts.txt").read_text().splitlines())
    return {part: set(grants.split()) for part, grants in rows}


def symbols(library: Path, option: str) -> set[str]:
    listing = subprocess.check_output(["nm", "-gP", option, library], text=True)
    return {line.split()[0] for line in listing.splitlines() if not line.endswith(":")}


def called_parts(libraries: dict[str, Path], defined: dict[str, set[str]]) -> dict[str, Uses]:
    calls = {}
    for part, library in libraries.items():
        wanted = symbols(library, "--undefined-only") - defined[part]
        calls[part] = {other: min(wanted & own) for other, own in defined.items() if wanted & own}
    return calls


def twin_names(defined: dict[str, set[str]]) -> list[str]:
    """The linker takes either one in silence, so the generator could get the verifier's code."""
    return [f"{one} and {other} both define {name}" for one, other in combinations(defined, 2)
            for name in defined[one] & defined[other] if name.isidentifier()]


@cache
def included_names(file: Path) -> set[str]:
    """By their last name alone, so that no spelling of a path hides one."""
    return set(re.findall(r'#\s*include\s*["<](?:[^">]*/)?([^">]+)', file.read_text()))


def reached_headers(files: list[Path], headers: dict[str, Path]) -> set[Path]:
    reached: set[Path] = set()
    waiting = list(files)
    while waiting:
        ours = {headers[name] for name in included_names(waiting.pop()) if name in headers}
        waiting += ours - reached
        reached |= ours
    return reached


def included_parts(source: Path, parts: list[str]) -> dict[str, Uses]:
    owner = {file: part for part in [*parts, "common/claims"]
             for file in (source / "src" / part).rglob("*.[ch]")}
    headers = {file.name: file for file in owner if file.suffix == ".h"}
    if len(headers) < sum(file.suffix == ".h" for file in owner):
        sys.exit("two headers in src/ have the same name")
    files = {part: [file for file in owner if owner[file] == part] for part in parts}
    files[ORACLES] = list((source / "tests/oracles").glob("*.[ch]"))
    return {part: {owner[header]: header.name for header in sorted(reached_headers(own, headers))}
            for part, own in files.items()}


def leads_to(part: str, table: dict[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    waiting = [part]
    while waiting:
        fresh = table.get(waiting.pop(), set()) - reached
        reached |= fresh
        waiting += fresh
    return reached


def find_faults(part: str, uses: Uses, table: dict[str, set[str]]) -> list[str]:
    grants = table[part]
    if "common" in grants or part == "common":
        uses = {"common" if other == "common/claims" else other: why for other, why in uses.items()}
    faults = [f"{part} uses {other} ({why}), which the table doesn't grant"
              for other, why in uses.items() if other not in grants | {part}]
    faults += [f"{part} is granted {other}, and doesn't use it" for other in grants - set(uses)]
    if part in leads_to(part, table):
        faults.append(f"{part} is in a cycle")
    if part in INDEPENDENT and "verifier" in leads_to(part, table):
        faults.append(f"{part} must be independent of the verifier")
    return faults


def main() -> int:
    source, build = map(Path, sys.argv[1:])
    table = read_table(build)
    libraries = {part: build / "src" / f"libxocert_{re.sub('[/-]', '_', part)}.a" for part in table}
    includes = included_parts(source, list(table))
    libraries[ORACLES] = build / "tests/libtest_oracles.a"
    defined = {part: symbols(library, "--defined-only") for part, library in libraries.items()}
    calls = called_parts(libraries, defined)
    table[ORACLES] = {"common"}
    faults = twin_names(defined)
    for part in table:
        faults += find_faults(part, {**includes[part], **calls[part]}, table)
    print("\n".join(sorted(faults)) or f"{len(table)} libraries keep to the table")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
