"""Puts a tree's units through every guard, and sees that whatever one unit assumes, or the
specification promises, is proved by just one unit."""
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import allowed
import guard_logic
import guard_memory
import guard_text
from printed import Function
from reading import Reading, read
from tools import Failure


def unit_names(root: Path) -> list[str]:
    return sorted(main.parent.name for main in root.glob("proof/*/main.c"))


def read_guarded(root: Path, main: str) -> Reading:
    reading = read(root, main)
    guard_text.check_text(reading)
    guard_text.check_same_tokens(reading)
    guard_logic.check_clauses(reading)
    guard_memory.check_declarations(reading)
    guard_logic.check_recursion(reading)
    return reading


def is_private(function: Function) -> bool:
    """Any other function is the same one in every unit."""
    return "static" in function.head and not function.name.startswith("xo_") or (
        function.ghost and bool(function.body))


def check_same(function: Function, user: Reading, prover: Reading) -> None:
    proved = prover.program.functions[function.name]
    words = function.head + function.contract + (function.body if proved.body else [])
    ours, theirs = user.program.behind(words), prover.program.behind(words)
    differences = [f"another definition of {each.name}" for each in ours + theirs
                   if each not in ours or each not in theirs]
    if (function.ghost, function.head, function.contract, function.body or proved.body) != (
            proved.ghost, proved.head, proved.contract, proved.body or function.body):
        differences = ["another contract, other parameters or another body"]
    for what in differences:
        raise Failure(user.place_of(function.name),
                      f"{function.name} has {what} in {user.main} than in {prover.main}")


def check_contract(function: Function, user: Reading, provers: dict[str, Reading]) -> None:
    name, clauses = function.name, " ; " + " ".join(function.contract)
    for clause in ("terminates \\true", "assigns"):
        if f" ; {clause} {'' if clause == 'assigns' else ';'}" not in clauses:
            raise Failure(user.place_of(name), f"{name} has no '{clause}'")
    if is_private(function) and function.body:
        return
    if is_private(function) or name not in provers:
        raise Failure(user.place_of(name), f"no unit proves {name}, which {user.main} relies on")
    check_same(function, user, provers[name])


def choose_provers(units: list[Reading], tested: dict[str, Reading]) -> dict[str, Reading]:
    """A function that several units have, from a header, is proved in the first of them."""
    provers = dict(tested)
    for unit in units:
        for name, function in unit.program.functions.items():
            if function.body and function.contract:
                if "static" not in function.head or not is_private(function):
                    provers.setdefault(name, unit)
                if is_private(function) or provers[name] is unit:
                    unit.program.proved.append(name)
                check_contract(function, unit, provers)
    return provers


def check_calls(units: list[Reading], provers: dict[str, Reading], tested: list[str]) -> None:
    """WP sees to recursion within a unit. A header's function counts as a unit of its own."""
    def part(function: Function, unit: Reading) -> str:
        if is_private(function):
            return unit.main + " (ghost code)" * function.ghost
        if "static" in function.head or function.name not in provers:
            return function.name
        return provers[function.name].main + " (ghost code)" * function.ghost

    needs: TopologicalSorter[str] = TopologicalSorter()
    for unit in units:
        for caller in unit.program.functions.values():
            if not (caller.body and caller.contract) or (
                    caller.name in tested and not is_private(caller)):
                continue
            for callee in unit.program.callees(caller):
                check_contract(callee, unit, provers)
                if part(caller, unit) == caller.name and is_private(callee) and not callee.ghost:
                    raise Failure(unit.place_of(caller.name), f"{caller.name} is shared, but "
                                                              f"{callee.name} is not")
                needs.add(part(caller, unit), *{part(callee, unit)} - {part(caller, unit)})
    try:
        needs.prepare()
    except CycleError as error:
        cycle = error.args[1]
        raise Failure(cycle[0], "these rely on each other: " + ", ".join(cycle)) from error


def check_all_is_proved(root: Path, units: list[Reading]) -> None:
    """The build takes the verifier's whole folder, and links whatever is not static."""
    read_files = {root / file for unit in units for file in unit.files}
    for path in sorted(set(root.glob("src/verifier/**/*.[ch]")) - read_files):
        raise Failure(path.relative_to(root), "no unit includes it")
    for unit in units:
        for name in unit.program.skipped():
            function = unit.program.functions[name]
            if "static" not in function.head and not function.ghost:
                raise Failure(unit.place_of(name), f"{name} has no contract, or is defined twice")


def theorems(spec: Reading) -> list[str]:
    code = spec.files[spec.main]
    return [name.text for name, after in zip(code, code[1:]) if after.text == "("]


def guarded_units(root: Path) -> dict[str, Reading]:
    units = [read_guarded(root, f"proof/{name}/main.c") for name in unit_names(root)]
    # Each is read alone, as a stranger reads it, so that no unit adds to its meaning.
    specs = [read_guarded(root, str(path.relative_to(root)))
             for path in sorted(root.glob("proof/spec/**/*.h"))]
    stated = {name: spec for spec in specs for name in theorems(spec)}
    tested = (root / allowed.TESTED).read_text().split() if (root / allowed.TESTED).exists() else []
    for name in set(tested) - stated.keys():
        raise Failure(allowed.TESTED, f"{name} has no contract in proof/spec/")
    provers = choose_provers(units, {name: stated[name] for name in tested})
    check_calls(units, provers, tested)
    guard_memory.check_field_pointers(units)
    for spec in specs:
        guard_logic.check_meanings(spec)
        for name in theorems(spec):
            if name not in spec.program.functions:
                raise Failure(spec.place_of(name), f"{name} has no contract")
            check_contract(spec.program.functions[name], spec, provers)
        if not any(spec.main in unit.files for unit in units):
            raise Failure(spec.main, "no unit includes it")
    check_all_is_proved(root, units)
    return dict(zip(unit_names(root), units))
