"""usage: kill_solutions.py XOCERT CC PROBLEM
Mutates each right solution of a problem in every way that CHANGES allows. With no seed and with
each of SEEDS, a mutant must fail a test that carries points, or be listed in right_solutions.txt.
A mutant listed as right must pass the usual tests.
To be quick, it leaves out the large tests."""
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import mutation
from mutation import output_of

HERE = Path(__file__).resolve().parent
SEEDS = [0, 1]
SAMPLES = 2
LARGE_BYTES = 200_000
MICROSECONDS = 20_000  # and one for each byte of the input
OWNERS = ["FREE", "WINNER", "LOSER", "LINE"]

CHANGES = mutation.CHANGES + [
    (r" <= ", [" < ", " > ", " != "]), (r" [=!]= ", [" >= ", " <= "]),
    (r" \* ", [" + ", " / "]), (r" / ", [" * ", " % "]), (r" % ", [" / ", " * "]),
    (r" << ", [" >> "]), (r" >> ", [" << "]), (r" & ", [" | ", " ^ "]), (r" \| ", [" & ", " ^ "]),
    (r" \|= ", [" = ", " &= ", " ^= "]), (r"~", [""]),
    (r"\+\+", ["--", ""]), (r"--", ["++", ""]), (r"\b1U\b", ["0U", "2U"]),
    (r" \? ", [" && 0 ? ", " || 1 ? "]), (r"('[^']+')", [r"(\1 + 1)"]),
    (r"\b(n|k|t|rows|cols)\b(?! = |'|\")", [r"(\1 + 1)", r"(\1 - 1)"]),
    (r"\brows\b", ["cols"]), (r"\bcols\b", ["rows"]),
    (r"\b(" + "|".join(OWNERS) + r")\b", OWNERS),
]

# The alarm counts processor time, so a busy machine can't set it off.
MAIN = """
int main(int argc, char **argv)
{
    long microseconds = atol(argv[2]);
    struct itimerval alarm = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
    setitimer(ITIMER_VIRTUAL, &alarm, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 22, 1 << 22});
    choose_mutant(atoi(argv[1]));
    return solve();
}
"""
HEADERS = "".join(f"#include <{name}.h>\n"
                  for name in ("stdio", "stdlib", "string", "sys/resource", "sys/time"))


def build(solution: Path, compiler: str, program: Path) -> list[str]:
    """Returns the mutants' names, from 1."""
    text = re.sub(r"#include .*", "", solution.read_text())
    text = text.replace("int main(void)", "static int solve(void)")
    text = output_of(compiler, "-E", "-P", "-x", "c", "-", text=text)
    names, mutants = mutation.mutate(text, CHANGES)
    output_of(compiler, "-fwrapv", "-w", "-x", "c", "-", "-o", program,
              text=HEADERS + mutants + MAIN)
    # A reason given for one line must not excuse its twin.
    return [name + f" #{names[:at + 1].count(name)}" * (name in names[:at])
            for at, name in enumerate(names)]


class Judge:
    """Remembers each run and each ruling, since seeds share inputs and mutants share outputs."""

    def __init__(self, xocert: str, problem: str, folder: Path) -> None:
        self.xocert, self.problem, self.folder = xocert, problem, folder
        self.files: dict[bytes, Path] = {}
        self.runs: dict[tuple[Path, int, Path], bool] = {}
        self.rulings: dict[tuple[Path, bytes], bool] = {}

    def tests_for(self, seed: int | None) -> list[Path]:
        """Those that carry points, the smallest first."""
        package = self.folder / f"seed-{seed}"
        output_of(self.xocert, "package", "--for", "testlib", "--problem", self.problem, package,
                  *([] if seed is None else ["--seed", seed]))
        tests = [test for test in sorted(package.glob("tests/*.in"))[SAMPLES:]
                 if test.stat().st_size < LARGE_BYTES]
        tests.sort(key=lambda test: test.stat().st_size + test.with_suffix(".out").stat().st_size)
        return [self.files.setdefault(test.read_bytes(), test) for test in tests]

    def accepts(self, test: Path, output: Path) -> bool:
        ruling = subprocess.run([self.xocert, "judge", "--problem", self.problem, test, output],
                                capture_output=True, text=True)
        if ruling.returncode not in (0, 1, 2):
            sys.exit(ruling.stderr)
        return ruling.returncode == 0

    def run(self, program: Path, mutant: int, test: Path) -> bool:
        microseconds = MICROSECONDS + test.stat().st_size
        output = self.folder / "output"
        with test.open() as given, output.open("w") as written:
            if subprocess.run([program, str(mutant), str(microseconds)], stdin=given,
                              stdout=written, stderr=subprocess.DEVNULL).returncode != 0:
                return False
        key = test, output.read_bytes()
        if key not in self.rulings:
            self.rulings[key] = self.accepts(test, output)
        return self.rulings[key]

    def passes(self, program: Path, mutant: int, tests: list[Path]) -> bool:
        for test in tests:
            if (program, mutant, test) not in self.runs:
                self.runs[program, mutant, test] = self.run(program, mutant, test)
            if not self.runs[program, mutant, test]:
                return False
        return True


def problems_of(solution: Path, compiler: str, judge: Judge,
                rounds: dict[int | None, list[Path]]) -> list[str]:
    program = judge.folder / solution.stem
    names = build(solution, compiler, program)
    right = mutation.listed_in(HERE / "right_solutions.txt", solution.stem)
    undefined = mutation.listed_in(HERE / "right_solutions.txt", solution.stem + "?")
    problems = [f"listed, but not made: {name}" for name in (right | undefined) - set(names)]
    for seed, tests in rounds.items():
        if not judge.passes(program, 0, tests):
            sys.exit(f"{solution.name} fails as it stands")
        for mutant, name in enumerate(names, 1):
            if name in right:
                if seed is None and not judge.passes(program, mutant, tests):
                    problems.append(f"listed, but fails a test: {name}")
            elif name not in undefined and judge.passes(program, mutant, tests):
                problems.append(f"scores 100 with seed {seed}: {name}")
    print(f"{solution.name}: {len(names)} mutants, {sum(name in right for name in names)} listed "
          f"as right and {sum(name in undefined for name in names)} as undefined")
    return [f"{solution.name}: {problem}" for problem in problems]


def main(xocert: str, compiler: str, problem: str) -> int:
    solutions = sorted((HERE.parents[1] / "src/contest" / problem).glob("solutions/*.c"))
    if not solutions:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(dir=".") as folder:
        judge = Judge(xocert, problem, Path(folder).resolve())
        rounds = {seed: judge.tests_for(seed) for seed in [None, *SEEDS]}
        problems = [problem for solution in solutions
                    for problem in problems_of(solution, compiler, judge, rounds)]
    print(*sorted(problems), sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
