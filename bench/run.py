"""Measures xocert's CPU time and memory beside peers in the same run. Exits 1 if a target is
missed. A peer is a program, or a C or C++ source file, which is compiled with -O2."""
import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Optional

from harness import ROOT, TOOLS, XOCERT, Job, Table, Words, measure, output_of, timer
from renju_games import write_games

sys.path.append(str(ROOT / "tests/browser"))
from chromium import Browser  # noqa: E402

PEERS = {"editorial": "the forgotten game's published solution",
         "match-table": "Pseudolosovia's solution with a table entry for each board",
         "replay-walk": "a referee that walks from each stone, and prints its ns per move"}
# Each: its name, the option that scales it, its sizes, and how many times faster we must be with
# the check and without.
ARCHIVES = [
    ("500 matches of 10,000 games", "matches", dict(matches=500, games=10_000, queries=1000),
     (5, 20)),
    ("500,000 matches of 3 games", "matches", dict(matches=500_000, games=3, queries=1000),
     (1, 3)),
    ("10,000 matches of 5 games, 2,000,000 queries", "queries",
     dict(matches=10_000, games=5, queries=2_000_000), (1, 4)),
    ("2,000 tests of 10 matches and 20 queries", "tests",
     dict(tests=2000, matches=10, games=5, queries=20), (1, 20)),
]


class Bench:
    def __init__(self, arguments: argparse.Namespace, folder: Path) -> None:
        self.arguments = arguments
        self.folder = folder
        self.table = Table()

    def peer(self, name: str, work: str) -> Optional[Path]:
        path: Optional[Path] = getattr(self.arguments, name.replace("-", "_"))
        if path is None:
            self.table.not_run(work, f"--{name}")
            return None
        if path.suffix not in (".c", ".cpp"):
            return path.resolve()
        output_of(["cc" if path.suffix == ".c" else "c++", "-O2", "-w", path, "-o",
                   self.folder / name])
        return self.folder / name

    def write(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name


def tournament(bench: Bench) -> list[str]:
    """10,000 certificates of games on 15×15, with from 21 to 120 moves."""
    questions = "".join(f"15 5 {21 + index % 100}\n" for index in range(10_000))
    return output_of(["sh", "-c", '"$0" generate --seed 1 <"$1"', XOCERT,
                      bench.write("questions.txt", questions)]).splitlines()


def against_cjson(bench: Bench, work: str, path: Path, most: float) -> None:
    bench.table.time(f"`verify` of {work}, against cJSON alone", Job([XOCERT, "verify", path]),
                     Job([TOOLS / "parse_only", path]), most)


def against_simdjson(bench: Bench, path: Path) -> None:
    work, peer = "… against simdjson alone", bench.folder / "simdjson_parse"
    try:
        output_of(["c++", "-std=c++17", "-O2", "-DNDEBUG", ROOT / "bench/simdjson_parse.cpp",
                   "-lsimdjson", "-o", peer])
    except (FileNotFoundError, subprocess.CalledProcessError):
        bench.table.not_run(work, "a C++ compiler and simdjson (libsimdjson-dev)")
        return
    bench.table.time(work, Job([XOCERT, "verify", path]), Job([peer, path]), None)


def small_games(bench: Bench) -> None:
    games = tournament(bench) * 10
    path = bench.write("games.jsonl", "\n".join(games))
    against_cjson(bench, "100,000 games of 15×15", path, 0.22)
    against_simdjson(bench, path)
    spaced = "\n".join(json.dumps(json.loads(game)) for game in games)
    against_cjson(bench, "the same, spaced", bench.write("games.jsonl", spaced), 0.33)


def large_games(bench: Bench) -> None:
    path = bench.folder / "game.json"
    for question in ("1000 3 1000000", "1000 1000 1000000"):
        output_of([XOCERT, "generate", *question.split(), "-o", path])
        against_cjson(bench, f"`{question}`", path, 0.33)
    bench.table.memory("`verify` of a million moves", Job([XOCERT, "verify", path]), 64)
    # Empty strings cost cJSON the most for each item, and white space fills up the document.
    items = ",".join(['""'] * 3_999_990)
    path = bench.write("costly.json", '{"a":[' + items + "]" + " " * (116 << 20) + "}")
    bench.table.memory("`verify` of JSON at every limit", Job([XOCERT, "verify", path], status=2),
                       768)


def hard_cases(bench: Bench) -> None:
    def verifying(name: str, text: str) -> Job:
        return Job([XOCERT, "verify", bench.write(name, text)])

    large, small = (verifying(f"{n}.psq", f"Piskvorky {n}x{n}, 0:0, 0\n8,8,0\n" * 10_000)
                    for n in (1000, 15))
    bench.table.time("`verify` of 10,000 one-move records on 1000×1000, against 15×15", large,
                     small, 20)
    crowded, spread = (verifying(f"{kind}.json", output_of([TOOLS / "crowded_archive", kind]))
                       for kind in ("crowded", "random"))
    bench.table.time("`verify` of `matches` whose boards collide, against random ones", crowded,
                     spread, 2)


def generate(bench: Bench) -> None:
    work = "`generate --format text` of `100 3 10000`, against the published solution"
    editorial = bench.peer("editorial", work)
    if editorial:
        question = bench.write("question.txt", "100 3 10000\n")
        bench.table.time(work, Job([XOCERT, "generate", "--format", "text"], question),
                         Job([editorial], question), None)


def searches(bench: Bench) -> None:
    games: list[str] = ["generate", "15", "5", "150", "--count", "100"]
    careful, plain = Job([XOCERT, *games, "--careful"]), Job([XOCERT, *games])
    bench.table.time("100 games of `15 5 150 --careful`, against plain seeds", careful, plain, None)
    draw: list[str] = ["generate", "1000", "5", "--result", "draw"]
    bench.table.time("`generate 1000 5 --result draw --seed 1`, against no seed",
                     Job([XOCERT, *draw, "--seed", 1]), Job([XOCERT, *draw]), None)


def fixtures(bench: Bench) -> None:
    for board in ("15 5 --rule renju", "1x400 200", "10x1000 900"):
        making = Job([XOCERT, "fixtures", *board.split()])
        written = bench.write("fixtures.jsonl", output_of(making.words))
        bench.table.time(f"`fixtures {board}`, against `verify` of them", making,
                         Job([XOCERT, "verify", written]), 20)


def test_referee(bench: Bench) -> None:
    page = (ROOT / "docs/test-referee.md").read_text()
    adapter = bench.write("adapter.py", page.split("```python")[1].split("```")[0])
    bench.write("referee.py", (ROOT / "tests/support/referee.py").read_text())
    times = bench.folder / "times"
    timed = 'TIMEFORMAT="%U %S"; { time "$0" "$1"; } 2>"$2"'
    job = Job([XOCERT, "test-referee", 15, 5, "--", "bash", "-c", timed, sys.executable, adapter,
               times])
    whole = [0.0]

    def own_part() -> float:
        whole[0] = measure(job).seconds
        return whole[0] - sum(map(float, times.read_text().split()))

    bench.table.time_with("Our part of `test-referee 15 5` on a Python referee, against the whole",
                          own_part, lambda: whole[0], 0.099)


def write_archive(path: Path, sizes: dict[str, int]) -> Path:
    output_of([XOCERT, "archive", "-o", path, *(f"--{key}={size}" for key, size in sizes.items())])
    return path


def match(bench: Bench) -> None:
    table = bench.peer("match-table", "`match`, against the table")
    for work, scaled, sizes, speedups in ARCHIVES if table else []:
        assert table
        path = write_archive(bench.folder / "archive.in", sizes)
        if output_of([XOCERT, "match", path]) != output_of(["sh", "-c", '"$0" <"$1"', table, path]):
            raise SystemExit(f"the table's answers differ on {work}")
        checked, peer = Job([XOCERT, "match"], path), Job([table], path)
        bench.table.time(f"`match` on {work}, against the table", checked, peer, 1 / speedups[0])
        bench.table.time("… with `--no-check`", Job([XOCERT, "match", "--no-check"], path), peer,
                         1 / speedups[1])
        bench.table.memory("… memory, with the check", checked, 256)
        large = write_archive(bench.folder / "large.in", {**sizes, scaled: 10 * sizes[scaled]})
        bench.table.time("… at ten times the size, against itself", Job(checked.words, large),
                         checked, 12)


def checker(bench: Bench) -> None:
    output_of([XOCERT, "package", "--for", "testlib", bench.folder / "package"])
    ours, empty = bench.folder / "checker", bench.folder / "empty"
    output_of(["cc", "-O2", bench.folder / "package/checker.c", "-o", ours])
    output_of(["cc", "-O2", bench.write("empty.c", "int main(void) { return 0; }"), "-o", empty])
    for question in ("100 3 10000", "100 100 10000"):
        answer = output_of([XOCERT, "generate", *question.split(), "--format", "text"])
        files = [bench.write("in", question), bench.write("out", answer), bench.write("ans", "1")]
        bench.table.time(f"The packaged checker on `{question}`, against an empty program",
                         Job([ours, *files]), Job([empty]), None)


def seeded(bench: Bench) -> None:
    """The slowest of the inputs that make each method work hardest."""
    results = []
    for question in ("100 2 4600", "100 2 5001", "100 3 8500", "100 3 10000", "100 4 10000",
                     "100 5 10000", "100 100 10000", "8 3 64"):
        plain = Job([XOCERT, "generate", *question.split()])
        for seed in range(3):
            ours = Job([*plain.words, "--seed", seed])
            results.append((measure(ours, 9).seconds / measure(plain, 9).seconds, question, ours,
                            plain))
    _, question, ours, plain = max(results, key=lambda result: result[0])
    bench.table.time(f"`generate --seed` at its worst, `{question}`, against no seed", ours, plain,
                     None)


def as_psq(certificate: str) -> str:
    moves = "".join(f"{col},{row},1500\n" for row, col in json.loads(certificate)["moves"])
    return f"Piskvorky 15x15, 11:11, 0\n{moves}FIRST.zip\nSECOND.zip\n-1\n1,Freestyle15\n"


def records(bench: Bench) -> None:
    folder = bench.folder / "games"
    folder.mkdir()
    for index, line in enumerate(tournament(bench)):
        (folder / f"{index}.psq").write_text(as_psq(line))
    ours, peer = Job([XOCERT, "verify", folder]), Job(["cat", *sorted(folder.iterdir())])
    bench.table.time("`verify` of 10,000 PSQ files, against `cat`", ours, peer, 3)


def web(bench: Bench) -> None:
    work = "The web page on 10,000 PSQ games in one file, against `verify`"
    page = ROOT / "build-web/site/index.html"
    if not (page.exists() and shutil.which("chromium")):
        bench.table.not_run(work, "Chromium, and `scripts/web`")
        return
    text = "".join(map(as_psq, tournament(bench)))
    browser = Browser(bench.folder / "profile")
    browser.open(page)
    browser.value(f"window.games = new File([{json.dumps(text)}], 'games.psq'); tasks")

    def from_drop_to_list() -> float:
        seconds, summary = browser.value("""(async start => {
            startWithFiles([games]);
            await tasks;
            return [(performance.now() - start) / 1000, part("summary").textContent];
        })(performance.now())""")
        if "10000 verified" not in summary:
            raise SystemExit(f"the page says: {summary}")
        return float(seconds)

    native = timer(Job([XOCERT, "verify", bench.write("games.psq", text)]))
    bench.table.time_with(work, from_drop_to_list, native, 15)
    browser.close()


def renju(bench: Bench) -> None:
    folder = bench.folder / "renju"
    folder.mkdir()
    length = write_games(folder, 10_000)
    ours, peer = (Job([XOCERT, "verify", folder, "--rule", rule])
                  for rule in ("renju", "freestyle"))
    bench.table.time(f"`verify` of 10,000 renju games, of {length:.0f} moves on average, against "
                     "`--rule freestyle`", ours, peer, 1.5)


def boards(bench: Bench) -> None:
    def reading(name: str, games: list[str], *options: str) -> Job:
        text = "".join("\n".join(json.loads(game)["board"]) + "\n\n" for game in games)
        return Job([XOCERT, "verify", "--from", "board", bench.write(name, text), *options])

    for rule in ("freestyle", "renju"):
        games = output_of([XOCERT, "generate", 15, 5, 81, "--rule", rule, "--count",
                           10_000]).splitlines()
        bench.table.time(f"`verify` of 10,000 {rule} boards of 15×15, against their certificates",
                         reading("boards.txt", games, "--rule", rule),
                         Job([XOCERT, "verify", bench.write("games.jsonl", "\n".join(games))]), 8)
    large, small = (output_of([XOCERT, "generate", side, 5, side * side]) for side in (1000, 100))
    whole = reading("large.txt", [large])
    bench.table.time("`verify` of a full board of 1000×1000, against 100 of 100×100", whole,
                     reading("small.txt", [small] * 100), 3)
    bench.table.memory("… memory", whole, 128)


def sweep(bench: Bench) -> None:
    work = "A million moves of `sweep`, against a walking referee"
    walker = bench.peer("replay-walk", work)
    if walker:
        words: Words = [XOCERT, "sweep", "--shard", "1/499", "--jobs", 1, "--report", "json"]
        walk: Words = [walker]
        millions: float = json.loads(output_of(words))["moves"] / 1e6
        bench.table.time_with(work, lambda: measure(Job(words)).seconds / millions,
                              lambda: float(output_of(walk)) / 1000, 3)


def main() -> int:
    parts = {part.__name__: part for part in
             (small_games, large_games, hard_cases, generate, seeded, searches, fixtures,
              test_referee, records, web, renju, boards, sweep, checker, match)}
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--only", action="append", choices=list(parts),
                        help="run only this group of rows; may be repeated")
    for name, description in PEERS.items():
        parser.add_argument(f"--{name}", type=Path, metavar="PEER", help=description)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments, Path(folder))
        for name in arguments.only or parts:
            parts[name](bench)
    return 1 if bench.table.missed else 0


if __name__ == "__main__":
    sys.exit(main())
