"""What Frama-C makes of one file and all that it includes."""
import os
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from lexer import SOURCE, Token, annotation_tokens, printed_words, source_tokens
from printed import Program
from tools import FRAMA_C, refuse_warnings, run

MARKER = re.compile(r'# (\d+) "([^"\n]*)"[ \d]*\n')
# Debugging its parser makes Frama-C keep the very text that it parsed, as a .pp file.
PARSER_ALONE = "parser,-parser:rmtmps,-parser:referenced"


@dataclass
class Preprocessed:
    files: list[str]  # those inside the tree, named from its top
    code: list[Token]  # of those files, without comments or annotations


def read_preprocessed(root: Path, text: str) -> Preprocessed:
    result = Preprocessed([], [])
    file, line, at = "", 0, 0
    while word := SOURCE.search(text, at):
        if marker := MARKER.match(text, word.start()):
            line, at = int(marker[1]), marker.end()
            file = os.path.relpath(root / marker[2], root)
            if marker[2].startswith("<") or (file.startswith("..") and marker[2].startswith("/")):
                file = ""  # the preprocessor's own, or the C library's
            if file and file not in result.files:
                result.files.append(file)
            continue
        token = Token(word[0], file, line)
        if file and not token.is_comment and token.text != "\n":
            result.code.append(token)
        line, at = line + word[0].count("\n"), word.end()
    return result


@dataclass
class Reading:
    root: Path
    main: str
    seen: Preprocessed
    program: Program

    def text(self, file: str) -> str:
        return (self.root / file).read_bytes().decode("latin-1")

    def written(self, file: str) -> list[Token]:
        """The tokens of a file as it stands, those inside its annotations too."""
        return [inner for token in source_tokens(self.text(file), file)
                for inner in (annotation_tokens(token) if token.is_annotation else [token])]

    def place_of(self, name: str) -> str:
        """The printed form has no line numbers, so this finds where a name first occurs."""
        return next((str(token) for file in reversed(self.seen.files)
                     for token in self.written(file) if token.text == name), self.main)


def read(root: Path, main: str) -> Reading:
    with tempfile.TemporaryDirectory() as folder:
        printed = Path(folder, "printed")
        log = run(root, main, [*FRAMA_C, main, "-kernel-msg-key", PARSER_ALONE,
                               "-print", "-print-libc", "-ocode", str(printed)], TMPDIR=folder)
        refuse_warnings(main, log)
        [parsed] = Path(folder).glob("*.pp")
        # Each unit numbers its unnamed types in its own way.
        text = re.sub(r"\b(__anon\w+)_\d+", r"\1", printed.read_text("latin-1"))
        program = Program()
        program.read(printed_words(text))
        return Reading(root, main, read_preprocessed(root, parsed.read_text("latin-1")), program)
