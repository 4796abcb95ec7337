"""A freestyle referee, for the manual's examples to test."""
from __future__ import annotations


class Referee:
    def __init__(self, rows: int, cols: int, k: int) -> None:
        self.rows, self.cols, self.k = rows, cols, k
        self.result: str | None = None
        self.stones: dict[tuple[int, int], str] = {}

    def play(self, row: int, col: int) -> str | None:
        if self.result or (row, col) in self.stones:
            raise ValueError("that move can't be made now")
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise ValueError("there is no such cell")
        self.result = self.place(row, col)
        return self.result

    def place(self, row: int, col: int) -> str | None:
        player = self.stones[row, col] = "XO"[len(self.stones) % 2]
        for down, right in (0, 1), (1, 0), (1, 1), (1, -1):
            run = 1
            for sign in 1, -1:
                step = sign
                while self.stones.get((row + step * down, col + step * right)) == player:
                    run, step = run + 1, step + sign
            if run >= self.k:
                return player
        return "draw" if len(self.stones) == self.rows * self.cols else None
