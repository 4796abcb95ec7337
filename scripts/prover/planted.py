"""Plants the faults of a unit's faults.txt, one at a time, in a copy of the tree."""
import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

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
        if not fault.file.startswith("src/") or fault.file not in unit.files:
            raise Failure(place, f"{fault.file} is no shipped file of this unit")
        if unit.text(fault.file).count(fault.right) != 1:
            raise Failure(place, f"'{fault.right}' must occur just once in {fault.file}")
        faults.append(fault)
    if not faults:
        raise Failure(listing, "every unit needs a planted fault")
    return faults


def check_sound(unit: Reading) -> list[Fault]:
    """Proves the faults' goals without them, so that an open one cannot pass for a detection."""
    faults = faults_of(unit)
    goals = ["-wp-fct", ",".join(sorted({fault.function for fault in faults})),
             "-wp-prop", ",".join(sorted({fault.goal for fault in faults}))]
    for goal in wp.attempt(unit.root, unit.main, goals).open_goals:
        raise Failure(unit.main, f"{goal} is not proved even without a fault")
    return faults


def plant(unit: Reading, fault: Fault) -> None:
    """The brief provers are left out, since each only starts what a full one does."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder).resolve()
        for file in [*unit.files, wp.CONFIGURATION]:
            (copy / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(unit.root / file, copy / file)
        spoilt = unit.text(fault.file).replace(fault.right, fault.wrong)
        (copy / fault.file).write_text(spoilt, "latin-1")
        goal = ["-wp-fct", fault.function, "-wp-prop", fault.goal]
        if not wp.attempt(copy, unit.main, goal, wp.FULL).open_goals:
            raise Failure(fault.place, f"the fault '{fault.wrong}' went unnoticed")
