"""What Frama-C makes of one file and all that it includes."""
import os
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from lexer import PRINTED, Token, source_tokens
from printed import Program
from tools import FRAMA_C, refuse_warnings, run

# Debugging its parser makes Frama-C keep the very text that it parsed, as a .pp file.
PARSER_ALONE = "parser,-parser:rmtmps,-parser:referenced"


def read_preprocessed(root: Path, text: str) -> dict[str, list[Token]]:
    """The C of each file inside the tree, without annotations."""
    files: dict[str, list[Token]] = {}
    file, shift = "", 0
    for token in source_tokens(text, ""):
        if marker := re.fullmatch(r'# (\d+) "(.*)"[ \d]*', token.text):
            file, shift = os.path.relpath(root / marker[2], root), int(marker[1]) - token.line - 1
            if marker[2].startswith("<") or (file.startswith("..") and marker[2].startswith("/")):
                file = ""  # the preprocessor's own, or the C library's
            files.setdefault(file, [])
        elif file and not token.is_annotation and not token.text.startswith("#"):
            files[file].append(Token(token.text, file, token.line + shift))
    return {file: code for file, code in files.items() if file}


@dataclass
class Reading:
    root: Path
    main: str
    files: dict[str, list[Token]]
    program: Program

    def text(self, file: str) -> str:
        return (self.root / file).read_bytes().decode("latin-1")

    def place_of(self, name: str) -> str:
        """The printed form has no line numbers, so this finds where a name first occurs."""
        for file in reversed(self.files):
            if found := re.search(rf"\b{re.escape(name)}\b(?!\.h)", text := self.text(file)):
                return str(Token(name, file, 1 + text.count("\n", 0, found.start())))
        return self.main


def read(root: Path, main: str) -> Reading:
    with tempfile.TemporaryDirectory() as folder:
        printed = Path(folder, "printed")
        log = run(root, main, [*FRAMA_C, main, "-kernel-msg-key", PARSER_ALONE,
                               "-print", "-print-libc", "-ocode", str(printed)], TMPDIR=folder)
        refuse_warnings(main, log)
        [parsed] = Path(folder).glob("*.pp")
        # Each unit numbers its unnamed types in its own way.
        text = re.sub(r"\b(__anon\w+)_\d+", r"\1", printed.read_text("latin-1"))
        program = Program([word for word in PRINTED.findall(text) if word])
        return Reading(root, main, read_preprocessed(root, parsed.read_text("latin-1")), program)
