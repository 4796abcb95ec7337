"""The command line of scripts/prove, which has the manual."""
import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import guards
import planted
import spoiled
import wp
from reading import Reading
from tools import CORES, Failure

ROOT = Path(__file__).resolve().parents[2]
# WP sleeps between its looks at a prover, so one run doesn't fill a core.
POOL = ThreadPoolExecutor(2 * CORES)


def prove_unit(unit: Reading, smoke: bool) -> int | None:
    """Prints the outcome, and returns the number of goals if all are proved."""
    try:
        result = wp.prove(unit, smoke)
    except Failure as failure:
        print(f"prove: {failure}", file=sys.stderr)
        return None
    tests = f" and {result.smoke_tests} smoke tests passed" if smoke else ""
    print(f"{unit.main}: {result.goals} goals proved{tests}", flush=True)
    return result.goals


def prove(units: list[Reading], smoke: bool) -> None:
    goals = list(POOL.map(lambda unit: prove_unit(unit, smoke), units))
    if None in goals:
        raise Failure("proof/", f"{goals.count(None)} of {len(units)} units are not proved")
    print(f"prove: all {sum(filter(None, goals))} goals are proved")


def plant(units: list[Reading]) -> None:
    faults = [(unit, fault) for unit, listed in zip(units, POOL.map(planted.check_sound, units))
              for fault in listed]
    for (_, fault), _ in zip(faults, POOL.map(lambda each: planted.plant(*each), faults)):
        print(f"{fault.place}: '{fault.wrong}' breaks {fault.goal} of {fault.function}", flush=True)
    print(f"prove: each of {len(faults)} planted faults breaks the proof, as it should")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/prove", add_help=False, allow_abbrev=False)
    modes = parser.add_mutually_exclusive_group()
    for flag in ("--smoke", "--planted", "--spoiled", "--guards"):
        modes.add_argument(flag, action="store_true")
    parser.add_argument("units", nargs="*", metavar="UNIT")
    options = parser.parse_args()
    known = guards.unit_names(ROOT)
    if options.guards:  # alone, it doesn't come here
        parser.error("--guards takes no unit")
    if options.spoiled and options.units:
        parser.error("--spoiled takes no unit")
    for name in set(options.units) - set(known):
        parser.error(f"there is no unit '{name}', only {', '.join(known)}")
    return options


def check(options: argparse.Namespace) -> None:
    if options.spoiled:
        spoiled.spoil_each(ROOT, POOL)
        return
    every_unit = guards.guarded_units(ROOT)  # since those that were named rely on the others
    units = [every_unit[name] for name in options.units or every_unit]
    units.sort(key=lambda unit: -len(unit.program.words))  # so that no long one starts last
    if not units:
        raise Failure("proof/", "there is no unit")
    if options.planted:
        plant(units)
    else:
        prove(units, options.smoke)


if __name__ == "__main__":
    try:
        check(parse_arguments())
    except Failure as failure:
        sys.exit(f"prove: {failure}")
