"""Runs Frama-C and the compiler, always from the top folder of the tree that is being checked."""
import os
import re
import subprocess
from pathlib import Path

INCLUDES = ["-Isrc/verifier", "-Isrc/common/claims", "-Isrc/formats/json"]
# With -iquote, nothing in proof/ can stand in for a header in angle brackets.
FRAMA_C = ["frama-c", "-no-autoload-plugins", "-c11", "-machdep", "gcc_x86_64", "-no-unicode",
           "-cpp-extra-args=-iquote proof " + " ".join(INCLUDES)]
COMPILER = ["gcc", "-std=c11", "-O3", "-DNDEBUG", "-fPIC", *INCLUDES]
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Failure(Exception):
    """A check did not pass. The text is the place, then the reason."""

    def __init__(self, place: object, reason: str) -> None:
        super().__init__(f"{place}: {reason}")


def run(root: Path, place: str, command: list[str], **settings: str) -> str:
    done = subprocess.run(command, cwd=root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          env={**os.environ, "PWD": str(root), "LC_ALL": "C", **settings},
                          encoding="latin-1")
    if done.returncode != 0:
        raise Failure(place, f"{command[0]} failed:\n{done.stdout[-3000:]}")
    return done.stdout


def refuse_warnings(place: str, log: str) -> None:
    """A warning can mean a skipped annotation, or a hypothesis that nobody checks."""
    warnings = re.findall(r"^.*\b[Ww]arning:.*(?:\n +.*)*", log, re.MULTILINE)
    if warnings:
        raise Failure(place, "Frama-C gave a warning:\n" + "\n".join(warnings))
