"""Guards that what one unit assumes, or the specification promises, some unit proves."""
from graphlib import CycleError, TopologicalSorter

from printed import Function
from reading import Reading
from tools import Failure


def difference(function: Function, user: Reading, prover: Reading) -> str:
    proved = prover.program.functions[function.name]
    if (function.head, function.contract) != (proved.head, proved.contract):
        return "another contract or other parameters"
    ours, theirs = (each.program.behind(function.head + function.contract)
                    for each in (user, prover))
    for definition in ours + theirs:
        if definition not in ours or definition not in theirs:
            return f"another definition of {definition.name}"
    return ""


def prover_of(function: Function, user: Reading, units: list[Reading]) -> Reading:
    place = user.place_of(function.name)
    provers = [unit for unit in units
               if any(each.name == function.name for each in unit.program.proved())]
    if not provers:
        raise Failure(place, f"no unit proves {function.name}, which {user.main} relies on")
    for prover in provers:
        if what := difference(function, user, prover):
            raise Failure(place, f"{function.name} has {what} in {user.main} than in {prover.main}")
    return provers[0]


def is_never_called(function: Function) -> bool:
    """WP must prove each call of such a function dead, so nothing rests on what it does."""
    return function.contract[:3] == ["requires", "\\false", ";"]


def check_units(units: list[Reading]) -> None:
    needs: dict[str, list[str]] = {unit.main: [] for unit in units}
    for unit in units:
        for function in unit.program.called():
            if function.body or is_never_called(function):
                continue
            if "static" in function.head:
                raise Failure(unit.place_of(function.name), f"static {function.name} has no body")
            needs[unit.main].append(prover_of(function, unit, units).main)
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        cycle = error.args[1]
        raise Failure(cycle[0], "the units rely on each other: " + ", ".join(cycle)) from error


def check_specification(spec: Reading, units: list[Reading]) -> None:
    """`spec` was read alone, as a stranger reads it, so no unit has added to its meaning."""
    code = [token for token in spec.seen.code if token.file == spec.main]
    for name in (token for token, after in zip(code, code[1:]) if after.text == "("):
        function = spec.program.functions.get(name.text)
        if not function or not function.contract:
            raise Failure(name, f"{name.text} has no contract")
        prover_of(function, spec, units)
    if not any(spec.main in unit.seen.files for unit in units):
        raise Failure(spec.main, "no unit includes it")
