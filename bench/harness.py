"""Timing a command beside its peer, and printing the rows of the results table."""
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Sequence, Union

ROOT = Path(__file__).resolve().parent.parent
XOCERT = ROOT / "build/xocert"
TOOLS = ROOT / "build/bench"
ROUNDS = 5

Words = Sequence[Union[str, int, Path]]


@dataclass
class Job:
    words: Words
    stdin: Path = Path("/dev/null")
    status: int = 0


@dataclass
class Cost:
    seconds: float
    mib: float


def output_of(words: Words) -> str:
    return subprocess.run(list(map(str, words)), check=True, stdout=subprocess.PIPE,
                          text=True).stdout


def measure(job: Job, runs: int = 1) -> Cost:
    seconds, kib, status = output_of([TOOLS / "measure", runs, job.stdin, *job.words]).split()
    if int(status) != job.status:
        raise SystemExit(f"{' '.join(map(str, job.words))} exited {status}, not {job.status}")
    return Cost(float(seconds), int(kib) / 1024)


def race(*jobs: Job) -> list[Cost]:
    """Median costs. The jobs take turns, so that a busy machine slows them alike."""
    runs = [max(1, min(100, int(0.1 / max(measure(job).seconds, 1e-4)))) for job in jobs]
    rounds = [[measure(job, count) for job, count in zip(jobs, runs)] for _ in range(ROUNDS)]
    return [Cost(statistics.median(cost.seconds for cost in costs), max(cost.mib for cost in costs))
            for costs in zip(*rounds)]


class Table:
    def __init__(self) -> None:
        self.missed = 0
        print("| Work | xocert | Peer | Ratio | Target |\n| --- | --- | --- | --- | --- |")

    def row(self, work: str, cells: Sequence[str], met: bool) -> None:
        self.missed += not met
        print(f"| {work} | {' | '.join(cells)}{'' if met else ' MISSED'} |", flush=True)

    def time(self, work: str, ours: Cost, peer: Cost, most: Optional[float]) -> None:
        ratio = ours.seconds / peer.seconds
        times = [f"{cost.seconds * 1000:.{2 if cost.seconds < 0.01 else 0}f} ms"
                 for cost in (ours, peer)]
        if most is None:
            scores = [f"{ratio:.2f}×", "none"]
        elif most < 1 and (1 / most).is_integer():
            scores = [f"{1 / ratio:.1f}× faster", f"{1 / most:g}× faster"]
        else:
            scores = [f"{ratio:.2f}×", f"≤ {most:g}×"]
        self.row(work, times + scores, most is None or ratio <= most)

    def memory(self, work: str, ours: Cost, most: int) -> None:
        self.row(work, [f"{ours.mib:.0f} MiB", "", "", f"≤ {most} MiB"], ours.mib <= most)

    def not_run(self, work: str, option: str) -> None:
        print(f"| {work} | not run: it needs {option} | | | |")
