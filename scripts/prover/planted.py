"""Plants the faults of a unit's faults.txt, one at a time, in a copy of the tree."""
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

import wp
from reading import Reading
from tools import Failure

BLOCK = re.compile(r"file: (\S+)\ngoal: (\w+) (\w+)\nright: (.+)\nwrong: ?(.*)")


@dataclass
class Fault:
    place: str
    file: str
    function: str
    goal: str
    right: str
    wrong: str


def faults_of(unit: Reading) -> list[Fault]:
    listing = unit.main.replace("main.c", "faults.txt")
    text = unit.text(listing) if (unit.root / listing).exists() else ""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1)
             if line and not line.startswith("#")]
    faults = []
    for at in range(0, len(lines), 4):
        place = f"{listing}:{lines[at][0]}"
        block = BLOCK.fullmatch("\n".join(line for _, line in lines[at:at + 4]))
        if not block:
            raise Failure(place, "expected the lines file, goal, right and wrong")
        fault = Fault(place, *block.groups())
        if not fault.file.startswith("src/") or fault.file not in unit.seen.files:
            raise Failure(place, f"{fault.file} is no shipped file of this unit")
        if unit.text(fault.file).count(fault.right) != 1:
            raise Failure(place, f"'{fault.right}' must occur just once in {fault.file}")
        faults.append(fault)
    if not faults:
        raise Failure(listing, "every unit needs a planted fault")
    return faults


def plant_each(unit: Reading) -> Iterator[Fault]:
    """Tries only the goal that a fault breaks. That is proved without the fault first, so that a goal
    which is open anyway cannot pass for a detection."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder).resolve()
        for part in ("proof", "src", "scripts/prover"):
            shutil.copytree(unit.root / part, copy / part)
        for fault in faults_of(unit):
            goal = ["-wp-fct", fault.function, "-wp-prop", fault.goal]
            if wp.attempt(copy, unit.main, goal).open_goals:
                raise Failure(fault.place, f"{fault.goal} is not proved even without the fault")
            text = unit.text(fault.file)
            (copy / fault.file).write_text(text.replace(fault.right, fault.wrong), "latin-1")
            if not wp.attempt(copy, unit.main, goal, wp.FULL).open_goals:
                raise Failure(fault.place, f"the fault '{fault.wrong}' went unnoticed")
            (copy / fault.file).write_text(text, "latin-1")
            yield fault
