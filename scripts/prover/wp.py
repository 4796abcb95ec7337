"""Runs WP. Frama-C exits 0 with goals open, so the verdict comes from what it prints."""
import os
import re
from dataclasses import dataclass
from pathlib import Path

from reading import Reading
from tools import CORES, FRAMA_C, Failure, refuse_warnings, run

# Code that fails closed is dead by design, with the calls in it. A call that never returns can't
# hide there, since each callee is proved to terminate.
SMOKE = ["-wp-smoke-tests", "-wp-no-smoke-dead-code", "-wp-no-smoke-dead-call",
         "-wp-smoke-timeout", "1"]


@dataclass
class Result:
    goals: int
    smoke_tests: int
    open_goals: list[str]
    log: str


def configure_provers(folder: Path) -> None:
    os.environ["WHY3CONFIG"] = str(folder / "why3.conf")
    run(folder, "why3", ["why3", "config", "detect"])


def attempt(root: Path, main: str, timeout: int, options: list[str]) -> Result:
    # The provers race, and the first to prove a goal stops the other. So two run even on one core.
    log = run(root, main, [*FRAMA_C, main, "-wp", "-wp-rte", "-wp-prover", "z3,cvc4",
                           "-wp-cache", "none", "-wp-par", str(max(2, CORES)),
                           "-wp-timeout", str(timeout), *options])
    if doomed := re.search(r"^\[wp\] \[Failed\] Smoke-test typed_(\w+)", log, re.MULTILINE):
        raise Failure(main, f"an assumption is contradictory: {doomed[1]}")
    refuse_warnings(main, log)
    summary = re.search(r"^\[wp\] Proved goals: +(\d+) / ([1-9]\d*)$", log, re.MULTILINE)
    if not summary:
        raise Failure(main, f"Frama-C gave no count of goals:\n{log[-3000:]}")
    named = re.findall(r"Goal typed_(\w+)\b(?! : Valid)", log)
    unproved = int(summary[2]) - int(summary[1])
    smoke_tests = len(set(re.findall(r"\[Passed\] Smoke-test (\w+)", log)))
    open_goals = (sorted(set(named)) or ["(not named)"]) if unproved else []
    return Result(int(summary[2]) - smoke_tests, smoke_tests, open_goals, log)


def prove(unit: Reading, smoke: bool, timeout: int) -> Result:
    skipped, lemmas = unit.program.skipped(), [words[1] for words in unit.program.lemmas]
    runs = [[*(SMOKE if smoke else []), *(["-wp-skip-fct", ",".join(skipped)] if skipped else [])]]
    if skipped and lemmas:  # Once told to skip a function, WP uses the lemmas but proves none.
        runs.append(["-wp-prop=@lemma"])
    results = [attempt(unit.root, unit.main, timeout, options) for options in runs]
    total = Result(sum(each.goals for each in results), results[0].smoke_tests,
                   [goal for each in results for goal in each.open_goals],
                   "".join(each.log for each in results))
    if total.open_goals:
        raise Failure(unit.main, "not proved: " + ", ".join(total.open_goals))
    for lemma in lemmas:
        if f"Goal typed_lemma_{lemma} : Valid" not in total.log:
            raise Failure(unit.main, f"WP made no goal of the lemma {lemma}")
    return total
