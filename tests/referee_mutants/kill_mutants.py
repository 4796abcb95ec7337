"""usage: kill_mutants.py XOCERT CC RULE
Mutates referee.c in every way that CHANGES allows, and has each mutant judge the rule's fixtures.
Each must give a wrong answer on every seed, or be listed in equivalent.txt. A listed one must be
right on the fixtures and on random crowded games."""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
RULES = {"freestyle": "", "exact": "EXACT", "renju": "FOULS", "caro": "SHUTS",
         "exact-caro": "EXACT SHUTS"}
SEEDS = range(3)
RANDOM_GAMES = 4000
STONES = ["EMPTY", "BLACK", "WHITE", "EDGE"]

# What to find in a line, and each thing to put in its place.
CHANGES = [
    (r" < ", [" <= ", " >= ", " != "]), (r" > ", [" >= ", " <= ", " == "]),
    (r" >= ", [" > ", " < ", " == "]), (r" == ", [" != "]), (r" != ", [" == "]),
    (r" == (?=\d|game\.)", [" >= ", " <= "]),
    (r" && ", [" || "]), (r" \|\| ", [" && "]), (r"!(?=\w)", [""]),
    (r" \+ ", [" - "]), (r" - ", [" + "]), (r" \+= ", [" = ", " -= "]), (r"-(?=\w)", [""]),
    (r"\b(\d+|game\.(k|rows|cols))\b", [r"(\1 + 1)", r"(\1 - 1)"]),
    (r"\b(" + "|".join(STONES) + r")\b", STONES),
    (r"\b(GOES_ON|DRAW|ILLEGAL)\b", ["GOES_ON", "DRAW", "ILLEGAL"]),
    (r"(?<=if \().*(?=\)$)", ["0", "1"]),
    (r"(?<=[&|]{2} )!?\w+\([^()]*\)( [=!]= \w+)?", ["0", "1"]),
    (r"!?\w+\([^()]*\)( [=!]= \w+)?(?= [&|]{2})", ["0", "1"]),
    (r"^(?!int |return |for |if |while ).*;$", [";"]),
]
FUNCTION = re.compile(r"^static int (\w+)(\([^)]*\))\n\{\n(.*?)\n\}\n", re.M | re.S)


def output_of(*words: object, text: str = "") -> str:
    return subprocess.run(list(map(str, words)), input=text, text=True, check=True,
                          stdout=subprocess.PIPE).stdout


def changes_of(line: str) -> list[str]:
    changed = (line[:found.start()] + found.expand(new) + line[found.end():]
               for pattern, news in CHANGES for found in re.finditer(pattern, line) for new in news)
    return [new for new in dict.fromkeys(changed) if new != line]


def source_for(rule: str, compiler: str) -> str:
    text = (HERE / "referee.c").read_text().replace('#include "referee.h"', "")
    flags = [f"-D{name}={int(name in RULES[rule])}" for name in ("EXACT", "SHUTS", "FOULS")]
    return output_of(compiler, "-E", "-P", *flags, "-x", "c", "-", text=text)


def mutate(source: str) -> tuple[list[str], str]:
    """The mutants' names from 1, and one program that holds them all. Each function is called
    through a pointer, and a mutant is one changed copy of one function."""
    names: list[str] = []
    pointers, copies, choices = [], [], []
    for name, parameters, body in FUNCTION.findall(source):
        lines = [line.strip() for line in body.splitlines() if line.strip()]
        pointers.append(f"static int {name}_0{parameters}, (*{name}){parameters} = {name}_0;")
        copies.append(f"static int {name}_0{parameters} {{ {' '.join(lines)} }}")
        for index, line in enumerate(lines):
            for new in changes_of(line):
                # A line such as `return 1;` is known by the one before it.
                context = f"{lines[index - 1]} " if re.fullmatch(r"return \w+;", line) else ""
                names.append(f"{name}: {context}{new if new != ';' else 'without ' + line}")
                changed = " ".join(lines[:index] + [new] + lines[index + 1:])
                copies.append(f"static int {name}_{len(names)}{parameters} {{ {changed} }}")
                choices.append(f"if (mutant == {len(names)}) {name} = {name}_{len(names)};")
    return names, "\n".join(['#include "referee.h"', *pointers, *copies,
                             "int play(int row, int col) { return move(row, col); }",
                             "void choose_mutant(int mutant) {", *choices, "}\n"])


def line_for_runner(game: dict[str, Any]) -> str:
    result = {"unfinished": "-", "draw": "d"}.get(game["result"], game["result"])
    ending: str = (result + ("i" if "code" in game["meta"] else ""))[-game["t"]:]
    moves = " ".join(f"{row - 1} {col - 1}" for row, col in game["moves"])
    return f"{int(game.get('gravity', False))} {ending.rjust(game['t'], '-')} {moves}\n"


def fixtures(xocert: str, rule: str, seed: int) -> str:
    """The plain ones must do all the work, but for the illegal moves that only gravity has."""
    command = [xocert, "fixtures", "15", "5", "--rule", rule, "--seed", str(seed)]
    return "".join(
        line_for_runner(json.loads(line))
        for flags in ("--illegal", "--illegal --gravity", "")
        for line in subprocess.run(command + flags.split(), check=True,
                                   capture_output=True).stdout.splitlines())


def listed_for(rule: str) -> set[str]:
    """A line of equivalent.txt is the rules for which it holds, or *, and then a mutant's name."""
    lines = (HERE / "equivalent.txt").read_text().splitlines()
    entries = [line.split(" ", 1) for line in lines if line and not line.startswith("#")]
    return {name for rules, name in entries if rules == "*" or rule in rules.split(",")}


def main(xocert: str, compiler: str, rule: str) -> int:
    names, program = mutate(source_for(rule, compiler))
    listed, problems = listed_for(rule), set()
    with tempfile.TemporaryDirectory(dir=".") as folder:
        runner = Path(folder).resolve() / "runner"
        output_of(compiler, "-O1", "-fwrapv", "-w", f"-I{HERE}", f"-I{HERE}/../../src/common",
                  HERE / "runner.c", "-x", "c", "-", "-o", runner, text=program)

        def survivors(*more: int, games: str = "") -> list[str]:
            numbers = output_of(runner, 15, 15, 5, len(names), *more, text=games).split()
            if numbers[:1] != ["0"]:
                sys.exit("the referee as it stands gives a wrong answer")
            return [names[int(number) - 1] for number in numbers[1:]]

        for seed in SEEDS:
            alive = survivors(games=fixtures(xocert, rule, seed))
            problems |= {f"survives seed {seed}: {name}" for name in set(alive) - listed}
            problems |= {f"listed, but killed or not made: {name}" for name in listed - set(alive)}
        at_random = survivors(RANDOM_GAMES)
        problems |= {f"wrong on a random game: {name}" for name in set(alive) - set(at_random)}
    print(*sorted(problems), sep="\n")
    print(f"{rule}: {len(names)} mutants, {len(names) - len(alive)} killed, {len(alive)} left. "
          f"{RANDOM_GAMES} random games kill {len(names) - len(at_random)}")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
