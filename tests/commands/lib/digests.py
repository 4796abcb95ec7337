"""Digests as docs/ci.md defines them, and the changes that a baseline must notice.

digests.py sums FILE   prints the digest of each line's certificate
digests.py net FILE    changes those certificates and some records in every small way, checks each
                       against a baseline, and prints the rows of the table in docs/ci.md
"""
import hashlib
import json
import subprocess
import sys
from pathlib import Path
from typing import Any, Callable, Iterator

Claim = dict[str, Any]
Change = tuple[str, str, bool]  # the text before and after, and whether the claim differs

CHOICES: dict[str, list[Any]] = {
    "kind": ["game", "refutation", "matches"],
    "rule": ["freestyle", "exact", "renju", "caro", "exact-caro"],
    "result": ["X", "O", "draw", "unfinished"],
    "reason": ["line-too-long", "too-few-moves", "too-many-moves", "forced-line", "cover"],
    "gravity": [False, True],
}


def digest(certificate: Claim) -> str:
    defaults = {"rule": "freestyle", "gravity": False, "blocks": []}
    claim = {key: value for key, value in certificate.items()
             if key not in ("format", "meta") and (key, value) not in defaults.items()}
    text = json.dumps(claim, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def list_changes(items: list[Any]) -> Iterator[list[Any]]:
    for at, item in enumerate(items):
        yield items[:at] + items[at + 1:]
        yield items[:at] + [item] + items[at:]
        for later in range(at + 1, len(items)):
            yield items[:at] + [items[later]] + items[at + 1:later] + [item] + items[later + 1:]
        for other in changes(item):
            yield items[:at] + [other] + items[at + 1:]


def changes(value: Any) -> Iterator[Any]:
    if isinstance(value, dict):
        for key in value:
            yield {name: item for name, item in value.items() if name != key}
            if key not in CHOICES:
                yield from ({**value, key: other} for other in changes(value[key]))
    elif isinstance(value, list):
        yield from list_changes(value)
    elif isinstance(value, str):
        for at in range(len(value)):
            yield from (value[:at] + mark + value[at + 1:] for mark in "XO.")
    elif value is None:
        yield 0
    else:
        yield from (value - 1, value + 1)


def choices(claim: Claim) -> Iterator[Claim]:
    for key, values in CHOICES.items():
        yield from ({**claim, key: value} for value in values)


def certificate_changes(certificate: Claim) -> Iterator[Change]:
    certificate = {**certificate, "meta": {"black": "Ann", "result": "B+R", "caro": "either"}}
    before = json.dumps(certificate)
    others = {json.dumps(other) for other in [*changes(certificate), *choices(certificate)]}
    for after in sorted(others - {before}):
        other = json.loads(after)
        is_broken = other.get("format") != "xocert/1" or (
            other.get("kind") != "game" and ("rule" in other or "gravity" in other))
        yield before, after, is_broken or digest(other) != digest(certificate)
    yield before, json.dumps(certificate, indent=1, sort_keys=True).replace("\n", "\r\n"), False


def sgf(game: Claim) -> str:
    nodes = "".join(f";{'BW'[at % 2]}[{chr(96 + col)}{chr(96 + row)}]"
                    for at, (row, col) in enumerate(game["moves"]))
    result = {None: "", "X": "RE[B+]", "O": "RE[W+]", "draw": "RE[0]"}[game["result"]]
    return f"(;GM[4]SZ[{game['size']}]RU[{game['rule']}]PB[{game['name']}]{result}{nodes})"


def rec(game: Claim) -> str:
    lines = "".join(f"{col},{row},0\n" for row, col in game["moves"])
    return f"{game['name']}\nBob\n{lines}-1\n"


def psq(game: Claim) -> str:
    lines = "".join(f"{col},{row},0\n" for row, col in game["moves"])
    seat = {None: None, "X": 1, "O": 2, "draw": 0}[game["result"]]
    outcome = "" if seat is None else f"{seat},Cup\n"
    size = game["size"]
    return f"Piskvorky {size}x{size}, 11:11, 0\n{lines}{game['name']}\nBob\n-1\n{outcome}"


def move_list(game: Claim) -> str:
    cells = " ".join(f"({row},{col})" for row, col in game["moves"])
    return f"# {game['name']}\n{cells} {game['result'] or ''}\n"


def record_changes(write: Callable[[Claim], str]) -> Iterator[Change]:
    moves = [[8, 8], [2, 2], [8, 9], [2, 4], [8, 10], [2, 6], [8, 11], [2, 8], [8, 12]]
    won: Claim = {"size": 15, "rule": "Freestyle", "name": "Ann", "result": "X", "moves": moves}
    for game in won, {**won, "result": None, "moves": moves[:4]}:
        others: dict[str, list[Any]] = {
            "moves": [cells for cells in list_changes(game["moves"])
                      if all(len(cell) == 2 for cell in cells)],
            "size": [14, 16],
            "rule": ["Standard", "Renju", "Caro"],
            "result": [None, "X", "O", "draw"],
            "name": ["Eve"],
        }
        before = write(game)
        for key, values in others.items():
            for after in sorted({write({**game, key: value}) for value in values} - {before}):
                yield before, after, key != "name"
        yield before, before.replace("\n", "\r\n") + "\r\n", False


def verify(texts: list[str], options: list[str]) -> str:
    """A file for each text, so that no broken one can hide its neighbour."""
    names = [f"{at}.txt" for at in range(len(texts))]
    for name, text in zip(names, texts):
        Path(name).write_bytes(text.encode())
    command = ["xocert", "verify", "--report", "json", *options, *names]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def noticed(cases: list[Change], options: list[str]) -> list[bool]:
    baseline = verify([before for before, _, _ in cases], options)
    assert '"verdict":"malformed"' not in baseline, "each change starts from a claim"
    Path("base").write_text(baseline)
    report = verify([after for _, after, _ in cases], [*options, "--expect-from", "base"])
    rows = [json.loads(line) for line in report.splitlines()]
    assert len(rows) == len(cases), "each file has one entry"
    return [row.get("change") == "changed" for row in rows]


def measure(title: str, *groups: tuple[list[Change], list[str]]) -> None:
    counts = [0, 0, 0, 0, 0]
    for cases, options in groups:
        plain, strict = noticed(cases, options), noticed(cases, [*options, "--strict"])
        for (_, after, is_new), by_plain, by_strict in zip(cases, plain, strict):
            assert by_strict == is_new and by_plain <= is_new, (after, is_new, by_plain, by_strict)
            row = [is_new, by_plain, is_new and by_strict, not is_new, by_strict and not is_new]
            counts = [count + more for count, more in zip(counts, row)]
    print(f"| {title} |", " | ".join(f"{count:,}" for count in counts), "|")


def measure_net(certificates: list[Claim]) -> None:
    for kind in CHOICES["kind"]:
        cases = [change for certificate in certificates if certificate["kind"] == kind
                 for change in certificate_changes(certificate)]
        measure(f"`{kind}`", (cases, []))
    formats = {"sgf": sgf, "psq": psq, "rec": rec, "moves": move_list}
    measure("Records", *((list(record_changes(write)), ["--from", name, "--size", "15"])
                         for name, write in formats.items()))


if __name__ == "__main__":
    lines = Path(sys.argv[2]).read_text(encoding="utf-8").split("\n")
    given = [json.loads(line) for line in lines if line]
    if sys.argv[1] == "net":
        measure_net(given)
    else:
        print(*map(digest, given), sep="\n")
