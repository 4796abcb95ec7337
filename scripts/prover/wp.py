"""Runs WP. Frama-C exits 0 with goals open, so the verdict comes from what it prints."""
import os
import re
from dataclasses import dataclass
from pathlib import Path

from reading import Reading
from tools import FRAMA_C, Failure, refuse_warnings, run

CONFIGURATION = "scripts/prover/why3.conf"
BRIEF, FULL = ["cvc4-brief", "z3-brief"], ["cvc4-full", "z3-full"]
SMOKE = ["cvc4-smoke", "z3-smoke"]
# One prover runs at a time, and none has a limit in seconds.
WP = ["-load-module", "wp", "-wp", "-wp-rte", "-wp-par", "1", "-wp-timeout", "0",
      "-wp-smoke-timeout", "0", "-wp-cache", "none",
      *([] if "CI" in os.environ else ["-wp-cache-env"])]
# Code that fails closed is dead by design, with the calls in it. A call that never returns can't
# hide there, since each callee is proved to terminate.
THEN_SMOKE = ["-then", "-wp", "-wp-smoke-tests", "-wp-no-smoke-dead-code", "-wp-no-smoke-dead-call",
              "-wp-prover=" + ",".join(["-" + prover for prover in BRIEF + FULL] + SMOKE)]
NO_GOAL = "[wp] Warning: No goal generated\n"


@dataclass
class Result:
    goals: int
    smoke_tests: int
    open_goals: list[str]
    log: str


def attempt(root: Path, main: str, options: list[str], provers: list[str] = BRIEF + FULL) -> Result:
    log = run(root, main, [*FRAMA_C, main, *WP, "-wp-prover", ",".join(provers), *options],
              WHY3CONFIG=str(root / CONFIGURATION))
    if silent := re.search(r"^ +([\w-]+) .*\(failed: \d+\)", log, re.MULTILINE):
        raise Failure(main, f"{silent[1]} gave no answer: it broke, or ran into the backstop")
    if doomed := re.search(r"^\[wp\] \[Failed\] Smoke-test typed_(\w+)", log, re.MULTILINE):
        raise Failure(main, f"an assumption is contradictory: {doomed[1]}")
    proving, _, smoking = log.partition("[wp] Proved goals:")
    refuse_warnings(main, proving + smoking.replace(NO_GOAL, ""))  # it may have nothing to test
    summary = re.search(r"^\[wp\] Proved goals: +(\d+) / ([1-9]\d*)$", log, re.MULTILINE)
    if not summary:
        raise Failure(main, f"Frama-C gave no count of goals:\n{log[-3000:]}")
    named = re.findall(r"Goal typed_(\w+)\b(?! : Valid)", log)
    open_goals = (sorted(set(named)) or ["(not named)"]) if summary[1] != summary[2] else []
    return Result(int(summary[2]), log.count("[Passed] Smoke-test"), open_goals, log)


def prove(unit: Reading, smoke: bool) -> Result:
    skipped, lemmas = unit.program.skipped(), unit.program.lemmas
    skip = ["-wp-skip-fct", ",".join(skipped)] if skipped else []
    runs = [skip + (THEN_SMOKE + skip if smoke else [])]  # -then forgets what to skip
    if skipped and lemmas:  # Once told to skip a function, WP uses the lemmas but proves none.
        runs.append(["-wp-prop=@lemma"])
    results = [attempt(unit.root, unit.main, options) for options in runs]
    total = Result(sum(each.goals for each in results), results[0].smoke_tests,
                   [goal for each in results for goal in each.open_goals],
                   "".join(each.log for each in results))
    if total.open_goals:
        raise Failure(unit.main, "not proved: " + ", ".join(total.open_goals))
    for lemma in lemmas:
        if f"Goal typed_lemma_{lemma} : Valid" not in total.log:
            raise Failure(unit.main, f"WP made no goal of the lemma {lemma}")
    return total
