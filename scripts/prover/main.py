"""The command line of scripts/prove, which has the manual."""
import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import guards
import planted
import self_test
import wp
from reading import Reading
from tools import CORES, Failure

ROOT = Path(__file__).resolve().parents[2]


def prove_unit(name: str, unit: Reading, smoke: bool) -> int | None:
    """Prints the outcome, and returns the number of goals if all are proved."""
    start = time.monotonic()
    try:
        result = wp.prove(unit, smoke)
    except Failure as failure:
        print(f"prove: {failure}", file=sys.stderr)
        return None
    tests = f" and {result.smoke_tests} smoke tests passed" if smoke else ""
    text = f"{name}: {result.goals} goals proved{tests}, in {time.monotonic() - start:.0f} s"
    if skipped := unit.program.skipped():
        text += f"\n  not called, and not proved here: {', '.join(skipped)}"
    print(text, flush=True)
    return result.goals


def prove(units: dict[str, Reading], smoke: bool) -> None:
    # WP sleeps between its looks at a prover, so one unit doesn't fill a core.
    with ThreadPoolExecutor(2 * CORES) as pool:
        goals = list(pool.map(lambda name: prove_unit(name, units[name], smoke), units))
    if None in goals:
        raise Failure("proof/", f"{goals.count(None)} of {len(units)} units are not proved")
    print(f"prove: all {sum(filter(None, goals))} goals are proved")


def plant(units: dict[str, Reading]) -> None:
    for unit in units.values():
        for fault in planted.plant_each(unit):
            print(f"{fault.place}: '{fault.wrong}' breaks {fault.goal} of {fault.function}",
                  flush=True)
    print("prove: each planted fault breaks the proof, as it should")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/prove", add_help=False, allow_abbrev=False)
    modes = parser.add_mutually_exclusive_group()
    for flag in ("--smoke", "--planted", "--guards"):
        modes.add_argument(flag, action="store_true")
    parser.add_argument("units", nargs="*", metavar="UNIT")
    options = parser.parse_args()
    known = guards.unit_names(ROOT)
    if options.guards and options.units:
        parser.error("--guards takes no unit")
    for name in options.units:
        if name not in known:
            parser.error(f"there is no unit '{name}', only {', '.join(known)}")
    options.units = options.units or known
    return options


def check(options: argparse.Namespace) -> None:
    if options.guards:
        self_test.run_all()
        return
    if not options.units:
        raise Failure("proof/", "there is no unit")
    every_unit = guards.guarded_units(ROOT)  # since those that were named rely on the others
    units = {name: every_unit[name] for name in options.units}
    if options.planted:
        plant(units)
    else:
        prove(units, options.smoke)


def main() -> int:
    options = parse_arguments()
    try:
        check(options)
    except Failure as failure:
        print(f"prove: {failure}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
