"""Spoils a sound sample in one way at a time, and expects the very refusal that each deserves."""
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import guards
import planted
import wp
from samples import CASES, SOUND, Case
from tools import CORES, Failure


def refusal(case: Case) -> str:
    files = dict(SOUND)
    for file, old, new in case.edits:
        text = files.get(file, "")
        if old and text.count(old) != 1:
            raise Failure(case.name, f"'{old}' must occur just once in the sample's {file}")
        files[file] = text.replace(old, new) if old else new + text
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        for file, text in files.items():
            (root / file).parent.mkdir(parents=True, exist_ok=True)
            (root / file).write_text(text)
        try:
            for unit in guards.guarded_units(root).values():
                if case.mode == "planted":
                    for fault in planted.check_sound(unit):
                        planted.plant(unit, fault)
                elif case.mode != "guards":
                    wp.prove(unit, case.mode == "smoke")
        except Failure as failure:
            return " ".join(str(failure).split())
    return ""


def run_all() -> None:
    wrong = 0
    with ThreadPoolExecutor(2 * CORES) as pool:
        for case, found in zip(CASES, pool.map(refusal, CASES)):
            right = found.startswith(case.refusal) if case.refusal else not found
            print(f"{'ok' if right else 'WRONG'}: {case.name}", flush=True)
            if not right:
                wrong += 1
                print(f"  expected: {case.refusal or 'a pass'}\n  found: {found or 'a pass'}")
    if wrong:
        sys.exit(f"prove: tests/prover/samples.py: {wrong} of {len(CASES)} cases went wrong")
    refused = sum(bool(case.refusal) for case in CASES)
    print(f"prove: the sound samples pass, and all {refused} spoilt ones are refused")


if __name__ == "__main__":
    run_all()
