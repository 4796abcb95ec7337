"""Runs the steps of a composite action as GitHub's runner would, in the current folder.

usage: run_action.py ACTION CACHE [INPUT=VALUE]...

The folder CACHE stands in for GitHub's cache. As on a new runner, RUNNER_TEMP starts empty.
This knows only the syntax that action.yml uses, and any other is an error.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import]


class Job:
    def __init__(self, action: Path, cache: Path, inputs: dict[str, str]) -> None:
        self.cache = cache
        self.temp = cache.with_name("runner temp")
        shutil.rmtree(self.temp, ignore_errors=True)
        self.temp.mkdir()
        self.context = {f"inputs.{name}": value for name, value in inputs.items()}
        self.environment = {"RUNNER_OS": "Linux", "RUNNER_ARCH": "X64", **os.environ,
                            "RUNNER_TEMP": str(self.temp), "GITHUB_WORKSPACE": os.getcwd(),
                            "GITHUB_ACTION_PATH": str(action),
                            "GITHUB_OUTPUT": str(self.temp / "output")}

    def expand(self, texts: dict[str, str]) -> dict[str, str]:
        def value(found: re.Match[str]) -> str:
            return self.context[found[1]]
        return {name: re.sub(r"\$\{\{ (.*?) \}\}", value, text) for name, text in texts.items()}

    def holds(self, condition: str) -> bool:
        name, value = condition.split(" != ")
        return f"'{self.context[name]}'" != value

    def run_script(self, step: dict[str, Any]) -> dict[str, str]:
        assert step["shell"] == "bash" and "${{" not in step["run"], step
        output = Path(self.environment["GITHUB_OUTPUT"])
        output.write_text("")
        status = subprocess.call(
            ["bash", "--noprofile", "--norc", "-e", "-o", "pipefail", "-c", step["run"]],
            env=self.environment | self.expand(step.get("env", {})), stdin=subprocess.DEVNULL)
        if status != 0:
            sys.exit(status)
        return dict(line.split("=", 1) for line in output.read_text().splitlines())

    def restore(self, key: str, path: str) -> dict[str, str]:
        if not (self.cache / key).exists():
            return {"cache-hit": ""}  # and not "false", in the real one too
        shutil.copytree(self.cache / key, path)
        return {"cache-hit": "true"}

    def save(self, key: str, path: str) -> dict[str, str]:
        shutil.copytree(path, self.cache / key)
        return {}

    def run(self, step: dict[str, Any]) -> None:
        assert step.keys() <= {"name", "id", "if", "shell", "run", "env", "uses", "with"}, step
        if "if" in step and not self.holds(step["if"]):
            return
        if "uses" in step:
            actions = {"actions/cache/restore@v5": self.restore, "actions/cache/save@v5": self.save}
            outputs = actions[step["uses"]](**self.expand(step["with"]))
        else:
            outputs = self.run_script(step)
        for name, value in outputs.items():
            self.context[f"steps.{step['id']}.outputs.{name}"] = value


def main() -> None:
    folder, cache = (Path(name).resolve() for name in sys.argv[1:3])
    action = yaml.safe_load((folder / "action.yml").read_text())
    assert action["runs"]["using"] == "composite"
    given = dict(argument.split("=", 1) for argument in sys.argv[3:])
    assert given.keys() <= action["inputs"].keys(), given
    # The runner doesn't enforce `required`: an input that is left out is empty.
    defaults = {name: about.get("default", "") for name, about in action["inputs"].items()}
    job = Job(folder, cache, defaults | given)
    for step in action["runs"]["steps"]:
        job.run(step)


if __name__ == "__main__":
    main()
