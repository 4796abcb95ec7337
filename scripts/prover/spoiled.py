"""Shows that the theorems bind each field of each finding. For each, a verifier is written that
returns the shipped one's finding with that field changed, and it must fail the same theorem."""
import re
import shutil
import tempfile
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import wp
from finding_fields import LISTING, ONLY_TESTED, Field, fields_of, listed
from lexer import arguments
from printed import Function
from reading import Reading, read
from tools import Failure
from unfolding import about_findings, unfolded, with_bodies_hidden

THEOREMS = {"xo_verify": "proof/spec/verdict.h", "xo_check_answer": "proof/spec/answers.h"}
BATCH = 25  # trials in one run of WP


@dataclass
class Trial:
    name: str
    change: str  # a statement, on the finding `found`
    survives: bool


def prover_for(trial: Trial) -> str:
    """CVC4 sees further into a game's theorem than Z3. But on a false goal that speaks of an
    archive, as one on any code does, it can work for many minutes without counting a step."""
    return "cvc4-brief" if re.match(r"xo_finding\.game\.(?!code)", trial.name) else "z3-brief"


def changing(name: str, field: Field, code: str = "") -> str:
    """With no code given, it is any but "unchecked", under which no message reads a field. The
    assertion is no goal here, so WP takes it for granted."""
    value, its_code = (re.sub(r"^\w+", "found", each) for each in (name, field.code))
    case = f"/*@ assert {its_code} {'== ' + code if code else '!= 0'}; */ " if its_code else ""
    return case + (f"{value} = !{value};" if field.type == "_Bool" else f"{value} += 1;")


def trials_of(field: Field, entry: str) -> list[Trial]:
    """Each struct is given a spare field, which no theorem knows. A change to that must survive, or
    the provers are too weak for a failed goal to mean anything. Inside an array they are."""
    if field.is_struct:
        spare = f"{field.name}.spare"
        return [] if "[" in spare else [Trial(spare, changing(spare, field), True)]
    if entry in ("", ONLY_TESTED):
        return [Trial(field.name, changing(field.name, field), entry == ONLY_TESTED)]
    return [Trial(f"{field.name} under {code}", changing(field.name, field, code), False)
            for code in entry.split()]


def prepare_copy(root: Path, copy: Path, structs: set[str]) -> None:
    for part in ("proof/spec", "src", "scripts/prover"):
        shutil.copytree(root / part, copy / part)
    for file in copy.glob("proof/spec/*.h"):
        file.write_text(with_bodies_hidden(file.read_text("latin-1")), "latin-1")
    for file in copy.glob("src/**/*.h"):
        text = re.sub(rf"(?=\}} (?:{'|'.join(structs)});)", "int spare;", file.read_text("latin-1"))
        file.write_text(text, "latin-1")


def surviving(copy: Path, entry: Function, trials: list[Trial]) -> list[bool]:
    def declared(name: str) -> str:
        return f"/*@ {' '.join(entry.contract)} */ {' '.join(entry.head).replace(entry.name, name)}"

    passed = ", ".join(words[-1] for words in arguments(entry.head, 1))
    names = [f"spoiled_{at}" for at in range(len(trials))]
    lines = [f'#include "{THEOREMS[entry.name]}"', declared("shipped") + ";"]
    for name, trial in zip(names, trials):
        lines += [declared(name),
                  f"{{ {entry.head[0]} found = shipped({passed}); {trial.change} return found; }}"]
    with tempfile.NamedTemporaryFile("w", suffix=".c", dir=copy) as source:
        print(*lines, sep="\n", file=source, flush=True)
        goals = ["-wp-fct", ",".join(names), "-wp-prop=@ensures"]
        failed = wp.attempt(copy, source.name, goals, [prover_for(trials[0])]).open_goals
    return [not any(goal.startswith(f"{name}_ensures") for goal in failed) for name in names]


def run_trials(copy: Path, batches: list[tuple[Function, list[Trial]]], pool: Executor) -> None:
    wrong = []
    for (_, trials), outcomes in zip(batches, pool.map(lambda it: surviving(copy, *it), batches)):
        for trial, survived in zip(trials, outcomes):
            line = f"{trial.name} {'survives' if survived else 'breaks a goal'}"
            print(line, flush=True)
            if survived != trial.survives:
                wrong.append(line)
    if wrong:
        raise Failure(LISTING, "against what is expected,\n  " + "\n  ".join(wrong))


def finding_of(spec: Reading, name: str) -> tuple[Function, list[Field]]:
    """The function, with its theorem unfolded, and the fields of what it returns."""
    entry = spec.program.functions[name]
    fields = list(fields_of(spec.program, entry.head[0], entry.head[0]))
    definitions = about_findings("".join(map(spec.text, spec.files)),
                                 {field.type for field in fields if field.is_struct})
    return replace(entry, contract=[unfolded(entry.contract, definitions)]), fields


def spoil_each(root: Path, pool: Executor) -> None:
    findings = [finding_of(read(root, file), name) for name, file in THEOREMS.items()]
    every = [field for _, fields in findings for field in fields]
    entries = listed(root, [field.name for field in every if not field.is_struct])
    batches = []
    for entry, fields in findings:
        trials = [Trial(f"{entry.head[0]}, unchanged,", "", True)] + [
            trial for field in fields for trial in trials_of(field, entries.get(field.name, ""))]
        for _, group in groupby(sorted(trials, key=prover_for), prover_for):
            alike = list(group)
            batches += [(entry, alike[at:at + BATCH]) for at in range(0, len(alike), BATCH)]
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder).resolve()
        prepare_copy(root, copy, {field.type for field in every if field.is_struct})
        run_trials(copy, batches, pool)
    bound = sum(entry != ONLY_TESTED for entry in entries.values())
    print(f"prove: {bound} of {len(entries)} fields are bound, and {LISTING} lists any others")
