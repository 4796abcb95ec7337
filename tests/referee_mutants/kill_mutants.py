"""usage: kill_mutants.py XOCERT CC RULE
Mutates referee.c in every way that CHANGES allows, and has each mutant judge the rule's fixtures.
Each must give a wrong answer on every seed, or be listed in equivalent.txt. A listed one must be
right on the fixtures and on random crowded games."""
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import mutation
from mutation import output_of

HERE = Path(__file__).resolve().parent
RULES = {"freestyle": "", "exact": "EXACT", "renju": "FOULS", "caro": "SHUTS",
         "exact-caro": "EXACT SHUTS"}
SEEDS = range(3)
RANDOM_GAMES = 4000
STONES = ["EMPTY", "BLACK", "WHITE", "EDGE"]

CHANGES = mutation.CHANGES + [
    (r" == (?=\d|game\.)", [" >= ", " <= "]),
    (r"\b(game\.(k|rows|cols))\b", [r"(\1 + 1)", r"(\1 - 1)"]),
    (r"\b(" + "|".join(STONES) + r")\b", STONES),
    (r"\b(GOES_ON|DRAW|ILLEGAL)\b", ["GOES_ON", "DRAW", "ILLEGAL"]),
]


def source_for(rule: str, compiler: str) -> str:
    text = (HERE / "referee.c").read_text().replace('#include "referee.h"', "")
    flags = [f"-D{name}={int(name in RULES[rule])}" for name in ("EXACT", "SHUTS", "FOULS")]
    return output_of(compiler, "-E", "-P", *flags, "-x", "c", "-", text=text)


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


def main(xocert: str, compiler: str, rule: str) -> int:
    names, mutants = mutation.mutate(source_for(rule, compiler), CHANGES)
    program = f'#include "referee.h"\n{mutants}'
    listed, problems = mutation.listed_in(HERE / "equivalent.txt", rule), set()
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
