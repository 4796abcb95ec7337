"""Timing a command beside its peer, and printing the rows of the results table."""
import statistics
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional, Sequence, Union

ROOT = Path(__file__).resolve().parent.parent
XOCERT = ROOT / "build/xocert"
TOOLS = ROOT / "build/bench"
ROUNDS = 5
ROUNDS_IN_DOUBT = 15
LEAST_SECONDS = 0.1  # of a round, for each side

Words = Sequence[Union[str, int, Path]]
Timer = Callable[[], float]  # takes one round, and returns its seconds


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


def timer(job: Job) -> Timer:
    """Runs the job once to warm the caches. A short job's round is the median of many runs."""
    runs = max(1, min(100, int(LEAST_SECONDS / max(measure(job).seconds, 1e-4))))
    return lambda: measure(job, runs).seconds


def race(ours: Timer, peer: Timer, most: Optional[float]) -> tuple[float, float, float]:
    """The medians of our time, of the peer's, and of each round's own ratio. A machine's speed
    drifts, but is much the same for the two halves of a round."""
    rounds = [(ours(), peer()) for _ in range(ROUNDS)]
    if most is not None and any(our / their > most for our, their in rounds):
        rounds += [(ours(), peer()) for _ in range(ROUNDS_IN_DOUBT - ROUNDS)]
    return (statistics.median(our for our, _ in rounds),
            statistics.median(their for _, their in rounds),
            statistics.median(our / their for our, their in rounds))


class Table:
    def __init__(self) -> None:
        self.missed = 0
        print("| Work | xocert | Peer | Ratio | Target |\n| --- | --- | --- | --- | --- |")

    def row(self, work: str, cells: Sequence[str], met: bool) -> None:
        self.missed += not met
        print(f"| {work} | {' | '.join(cells)}{'' if met else ' MISSED'} |", flush=True)

    def time(self, work: str, ours: Job, peer: Job, most: Optional[float]) -> None:
        self.time_with(work, timer(ours), timer(peer), most)

    def time_with(self, work: str, ours: Timer, peer: Timer, most: Optional[float]) -> None:
        *medians, ratio = race(ours, peer, most)
        times = [f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms" for seconds in medians]
        if most is None:
            scores = [f"{ratio:.2f}×", "none"]
        elif most < 1 and (1 / most).is_integer():
            scores = [f"{1 / ratio:.1f}× faster", f"{1 / most:g}× faster"]
        else:
            scores = [f"{ratio:.2f}×", f"≤ {most:g}×"]
        self.row(work, times + scores, most is None or ratio <= most)

    def memory(self, work: str, ours: Job, most: int) -> None:
        mib = measure(ours).mib
        self.row(work, [f"{mib:.0f} MiB", "", "", f"≤ {most} MiB"], mib <= most)

    def not_run(self, work: str, missing: str) -> None:
        print(f"| {work} | not run: it needs {missing} | | | |")
