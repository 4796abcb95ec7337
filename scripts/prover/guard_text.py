"""Guards on files as they are written. A comparison with one compiler can't show what another
compiler, machine or build would read, so these leave the preprocessor nothing to decide."""
import re
from itertools import groupby

from lexer import Token, annotation_tokens, source_tokens
from reading import Reading
from tools import Failure

HASHES = ("#", "%:")
# The names that C reserves are the predefined macros, the pragma operator and the extensions.
# WP also ignores what `restrict` and `volatile` tell the compiler.
UNMODELLED = re.compile(r"(?!_Bool$|_Static_assert$|__VA_ARGS__$)_[_A-Z].*|asm|restrict|volatile")
ODD_TEXT = {r"\?\?[=/'()!<>-]": "a trigraph", r"[\x00-\x08\x0b-\x1f]": "a control character",
            r"\S\\ *\n|\\[ \t]+\n": "a backslash that joins words across lines"}


def logical_lines(text: str, file: str) -> list[list[Token]]:
    lines: list[list[Token]] = [[]]
    for token in source_tokens(text, file):
        line = lines[-1]
        if token.is_comment:
            check_comment(token)
        elif token.text != "\n":
            line.append(token)
        elif not line or line[-1].text != "\\":
            lines.append([])
        elif [each.text for each in line[:2]] != ["#", "define"]:
            raise Failure(token, "a backslash continues a line that is no #define")
    return [line for line in lines if line]


def check_comment(comment: Token) -> None:
    if re.search(r"\\$", comment.text, re.MULTILINE):
        raise Failure(comment, "a backslash continues a comment")
    for token in annotation_tokens(comment) if comment.is_annotation else []:
        if token.text in HASHES:
            raise Failure(token, "a directive inside an annotation")


def without_include_guard(lines: list[list[Token]]) -> list[list[Token]]:
    spelt = [" ".join(token.text for token in line) for line in lines]
    guard = re.fullmatch(r"# ifndef ([A-Z]+_\w+_H)", spelt[0]) if len(lines) >= 3 else None
    if guard and spelt[1] == f"# define {guard[1]}" and spelt[-1] == "# endif":
        return lines[1:-1]
    return lines


def check_file(text: str, file: str) -> list[Token]:
    """Returns the names of the macros that it defines."""
    for pattern, what in ODD_TEXT.items():
        if odd := re.search(pattern, text):
            raise Failure(Token("", file, 1 + text.count("\n", 0, odd.start())), what)
    macros = []
    for line in without_include_guard(logical_lines(text, file)):
        spelt = "".join(token.text for token in line)
        if spelt.startswith("#define") and len(line) > 2:
            macros.append(line[2])
        elif line[0].text in HASHES and not re.fullmatch(r'#include["<][\w/]+\.[ch][">]', spelt):
            raise Failure(line[0], "only #include, #define and an include guard are allowed")
        for token in line[1:]:
            if token.text in HASHES:
                raise Failure(token, "a macro pastes or quotes its tokens")
        for token in line:
            if UNMODELLED.fullmatch(token.text):
                raise Failure(token, f"'{token.text}' may mean something else to the compiler")
    return macros


def check_text(reading: Reading) -> None:
    macros = {}
    for file in reading.seen.files:
        if not re.fullmatch(r"src/.*|proof/.*/.*", file):
            raise Failure(file, "only files in src/ and in the folders of proof/ may be included")
        for macro in check_file(reading.text(file), file):
            if file.startswith("proof/") and not file.startswith("proof/spec/"):
                macros[macro.text] = macro
    in_spec = {token.text for file in reading.seen.files if file.startswith("proof/spec/")
               for token in reading.written(file)}
    for name, macro in macros.items():
        if not name[0].isupper():  # as the words of C, of ACSL and of the library's types don't
            raise Failure(macro, f"the macro {name} must start with a capital")
        if name in in_spec:
            raise Failure(macro, f"the macro {name} alters the specification")


def check_header_names(reading: Reading) -> None:
    """The build searches other folders than the prover does, so a name must have one meaning."""
    headers = sorted(reading.root.glob("src/**/*.h"), key=lambda path: (path.name, path))
    for name, paths in groupby(headers, key=lambda path: path.name):
        files = [str(path.relative_to(reading.root)) for path in paths]
        if len(files) > 1 and set(files) & set(reading.seen.files):
            raise Failure(files[0], f"{files[1]} is also named {name}")
