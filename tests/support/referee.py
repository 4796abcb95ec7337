"""A freestyle referee, for the example in docs/fixtures.md to test."""
from __future__ import annotations


class Referee:
    def __init__(self, rows: int, cols: int, k: int) -> None:
        self.cells, self.k = rows * cols, k
        self.stones: dict[tuple[int, int], str] = {}

    def play(self, row: int, col: int) -> str | None:
        player = self.stones[row, col] = "XO"[len(self.stones) % 2]
        for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
            run = 1
            for sign in 1, -1:
                step = sign
                while self.stones.get((row + step * down, col + step * right)) == player:
                    run, step = run + 1, step + sign
            if run >= self.k:
                return player
        return "draw" if len(self.stones) == self.cells else None
