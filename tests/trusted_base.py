#!/usr/bin/env python3
"""usage: trusted_base.py SOURCE BUILD

Prints each folder of src/ that xocert-verify is linked from, with the lines of its linked sources
and of the headers that those include. docs/trust.md has the same table."""
import subprocess
import sys
from collections import Counter
from pathlib import Path

from check_parts import reached_headers, symbols


def linked_sources(source: Path, build: Path) -> list[Path]:
    """The linker takes an object whole or not at all, so its symbols show that it did."""
    listing = subprocess.check_output(["nm", "-P", build / "xocert-verify"], text=True)
    in_program = {line.split()[0] for line in listing.splitlines()} - {"main"}
    linked = [source / "src/cli/programs/verify_main.c"]
    for folder in (build / "src/CMakeFiles").glob("*.dir"):
        for compiled in folder.rglob("*.c.o"):
            file = source / "src" / compiled.relative_to(folder).with_suffix("")
            if file.exists() and symbols(compiled, "--defined-only") <= in_program:
                linked.append(file)
    return linked


def main() -> None:
    source, build = map(Path, sys.argv[1:])
    linked = linked_sources(source, build)
    headers = {file.name: file for file in (source / "src").rglob("*.h")}
    lines: Counter[str] = Counter()
    for file in {*linked, *reached_headers(linked, headers)}:
        lines[file.relative_to(source / "src").parts[0]] += file.read_text().count("\n")
    for folder, count in sorted(lines.items()):
        print(folder, count)


if __name__ == "__main__":
    main()
