"""Games that are legal under both renju and freestyle, and as crowded as a tournament's."""
import json
import random
from pathlib import Path
from subprocess import PIPE, run

from harness import XOCERT

SIDE = 15
STEPS = [(rows, cols) for rows in (-1, 0, 1) for cols in (-1, 0, 1) if rows or cols]
Cell = tuple[int, int]


def play(chance: random.Random, length: int) -> list[Cell]:
    """Each stone is in line with one of the last few, so there are many twos and threes."""
    moves = [(8, 8)]
    while len(moves) < length:
        row, col = chance.choice(moves[-12:])
        (down, right), far = chance.choice(STEPS), chance.choice((1, 1, 2))
        cell = (row + far * down, col + far * right)
        if min(cell) >= 1 and max(cell) <= SIDE and cell not in moves:
            moves.append(cell)
        elif len(moves) > 1 and chance.random() < 0.01:  # the last few may be walled in
            moves.pop()
    return moves


def as_psq(moves: list[Cell]) -> str:
    lines = "".join(f"{col},{row},1000\n" for row, col in moves)
    return f"Piskvorky {SIDE}x{SIDE}, 11:11, 0\n{lines}FIRST.zip\nSECOND.zip\n-1\n"


def write_games(folder: Path, count: int) -> float:
    """Returns their mean length. Each ends at its first five or foul."""
    chance = random.Random(1)
    games = [play(chance, chance.randint(30, 100)) for _ in range(count)]
    reports = run([XOCERT, "verify", "--rule", "renju", "--report", "json"], text=True,
                  input="".join(map(as_psq, games)), stdout=PIPE, stderr=PIPE).stdout.splitlines()
    for index, (moves, report) in enumerate(zip(games, reports, strict=True)):
        del moves[json.loads(report).get("move", len(moves)):]
        (folder / f"{index}.psq").write_text(as_psq(moves))
    return sum(map(len, games)) / count
