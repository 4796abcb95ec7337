"""Makes every mutant of a small C source, and joins them into one program."""
import re
import subprocess
from pathlib import Path

# What to find in a line, and each thing to put in its place.
Changes = list[tuple[str, list[str]]]
CHANGES: Changes = [
    (r" < ", [" <= ", " >= ", " != "]), (r" > ", [" >= ", " <= ", " == "]),
    (r" >= ", [" > ", " < ", " == "]), (r" == ", [" != "]), (r" != ", [" == "]),
    (r" && ", [" || "]), (r" \|\| ", [" && "]), (r"!(?=\w)", [""]),
    (r" \+ ", [" - "]), (r" - ", [" + "]), (r" \+= ", [" = ", " -= "]), (r"-(?=\w)", [""]),
    (r"\b(\d+)\b", [r"(\1 + 1)", r"(\1 - 1)"]),
    (r"(?<=if \().*(?=\)$)", ["0", "1"]),
    (r"(?<=[&|]{2} )!?\w+\([^()]*\)( [=!]= \w+)?", ["0", "1"]),
    (r"!?\w+\([^()]*\)( [=!]= \w+)?(?= [&|]{2})", ["0", "1"]),
    # Any statement but a declaration is left out.
    (r"^(?!return |for |if |while |\w+ \*?\w).*;$", [";"]),
]
FUNCTION = re.compile(r"^static ([\w ]+ \*?)(\w+)(\([^)]*\))\n\{\n(.*?)\n\}\n", re.M | re.S)


def output_of(*words: object, text: str = "") -> str:
    return subprocess.run(list(map(str, words)), input=text, text=True, check=True,
                          stdout=subprocess.PIPE).stdout


def changes_of(line: str, changes: Changes) -> list[str]:
    changed = (line[:found.start()] + found.expand(new) + line[found.end():]
               for pattern, news in changes for found in re.finditer(pattern, line) for new in news)
    return [new for new in dict.fromkeys(changed) if new != line]


def mutate(source: str, changes: Changes) -> tuple[list[str], str]:
    """The mutants' names from 1, and C that holds them all and defines choose_mutant. Each static
    function is called through a pointer, and a mutant is one changed copy of one function."""
    names: list[str] = []
    pointers, copies, choices = [], [], []
    for kind, name, parameters, body in FUNCTION.findall(source):
        lines = [line.strip() for line in body.splitlines() if line.strip()]
        pointers += [f"static {kind}{name}_0{parameters};",
                     f"static {kind}(*{name}){parameters} = {name}_0;"]
        copies.append(f"static {kind}{name}_0{parameters} {{ {' '.join(lines)} }}")
        for index, line in enumerate(lines):
            for new in changes_of(line, changes):
                # A line such as `return 1;` is known by the one before it.
                context = f"{lines[index - 1]} " if re.fullmatch(r"return \w+;", line) else ""
                names.append(f"{name}: {context}{new if new != ';' else 'without ' + line}")
                changed = " ".join(lines[:index] + [new] + lines[index + 1:])
                copies.append(f"static {kind}{name}_{len(names)}{parameters} {{ {changed} }}")
                choices.append(f"if (mutant == {len(names)}) {name} = {name}_{len(names)};")
    before, *_, after = FUNCTION.split(source)
    return names, "\n".join([before, *pointers, *copies, after,
                             "void choose_mutant(int mutant) {", *choices, "}\n"])


def listed_in(path: Path, subject: str) -> set[str]:
    """A line is the subjects for which it holds, or * for all, and then a mutant's name."""
    lines = path.read_text().splitlines()
    entries = [line.split(" ", 1) for line in lines if line and not line.startswith("#")]
    return {name for subjects, name in entries if subjects == "*" or subject in subjects.split(",")}
