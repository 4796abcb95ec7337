"""The web page's module against the native program. Arguments: xocert's path, and the page's."""
import base64
import json
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from chromium import Browser

XOCERT, PAGE = (Path(sys.argv.pop(1)).resolve() for _ in range(2))
ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "fixtures"
STACK = 1024 * 1024
# Runs a command outside the worker, where its memory can be seen. The stack is the first MiB.
WITH_STACK = """(words, files, top) => {
    // A variable that starts at 1 MiB.
    const declaration = "\\x7f\\x01\\x41\\x80\\x80\\xc0\\x00\\x0b";
    const pointer = atob(part("module").textContent).indexOf(declaration);
    const bytes = moduleBytes.slice(), system = new System(words, files, () => {});
    bytes.set([0, 7, 14].map(shift => top >> shift & 127 | 128), pointer + 3);
    try {
        const {out} = runCommand(new WebAssembly.Module(bytes), system);
        return {pointer, out, used: top - system.bytes(0, top).findIndex(byte => byte)};
    } catch (thrown) {
        return {pointer, trap: thrown.message};
    }
}"""


def script_of(files: dict[str, bytes]) -> str:
    coded = json.dumps([[name, base64.b64encode(data).decode()] for name, data in files.items()])
    return (coded + ".map(([name, text]) => "
            "({name, bytes: Uint8Array.from(atob(text), byte => byte.charCodeAt(0))}))")


class Module(unittest.TestCase):
    folder: Path
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.browser = Browser(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)
        cls.browser.open(PAGE)
        cls.browser.value("tasks")

    def setUp(self) -> None:
        signal.alarm(600)  # against hangs only

    def both(self, command: str, data: bytes = b"") -> tuple[Any, Any]:
        """The module's outcome, and the native program's. The data is in the file `input`."""
        (self.folder / "input").write_bytes(data)
        done = subprocess.run([str(XOCERT), *command.split()], cwd=self.folder, capture_output=True)
        ours = self.browser.value(f"run({command.split()}, {script_of({'input': data})})")
        return ours, {"status": done.returncode, "out": done.stdout.decode(),
                      "err": done.stderr.decode()}

    def expect_same(self, command: str, data: bytes = b"", status: int | None = None) -> str:
        ours, native = self.both(command, data)
        self.assertEqual(ours, native, command)
        self.assertIn(ours["status"], (0, 1, 2) if status is None else (status,), ours["err"])
        return str(ours["out"])

    def test_every_fixture_gets_the_same_report_and_picture(self) -> None:
        files = [path for path in sorted(FIXTURES.rglob("*")) if path.is_file()]
        self.assertGreater(len(files), 250)
        for path in files:
            with self.subTest(path):
                data = path.read_bytes()
                self.expect_same("verify input --strict --forbidden --report json", data)
                if '"verified"' in self.expect_same("verify input --report json", data):
                    self.expect_same("convert input --to json", data)
                self.expect_same("show input --index 1 --format html", data)

    def test_archives_get_the_same_answers(self) -> None:
        made = subprocess.check_output([XOCERT, "archive", "--seed=3", "--size=4x6", "--tests=3"])
        for data in (made, *(path.read_bytes() for path in FIXTURES.glob("archives/**/*.in"))):
            self.expect_same("match input --format json", data)
        self.expect_same("match input --explain", made, 0)

    def test_seeds_give_the_same_games(self) -> None:
        rules = [f"15 5 41 --rule {rule}" for rule in ("exact", "renju", "caro", "exact-caro")]
        for question in ("5 4 16", "7 2 30", "100 3 9000", "9x15 5 31 --careful", *rules,
                         "6x7 4 30 --gravity", "6x7 4 --gravity --result draw",
                         "9 5 --result draw"):
            for seed in (0, 2**32 - 2, 2**64 - 5):
                self.expect_same(f"generate {question} --seed {seed} --count 5", status=0)
        self.expect_same("generate 1000 5 1000000", status=0)

    def test_the_bare_formats_and_gzip_are_read_alike(self) -> None:
        packed = subprocess.check_output(["gzip"], input=b"h8 i9 h9\nh8 h8\nh8 ?\n")
        for options, data, status in (
                ("moves --size 15", packed, 2), ("moves --size 15", packed[:-3], 2),
                ("moves --size 6x7 --k 4 --gravity", "1212121 X".encode("utf-16"), 0),
                ("moves --size 15", b"[[4294967297,1]]", 2),
                ("rec --size 15", b"Ana\nBojan\n8,8,120\n9,8,340\n", 0),
                ("board --k 3", b"XXX/OO./...\n\nXXX/OOO/...\n", 1)):
            self.expect_same(f"verify input --report json --from {options}", data, status)

    def test_no_character_of_a_name_hides_a_move(self) -> None:
        """Each character whose second byte could end a value, or escape its end."""
        for label, codec in (("Shift_JIS", "cp932"), ("CP932", "cp932"), ("Windows-31J", "cp932"),
                             ("GB2312", "gbk"), ("CP936", "gbk"), ("Big5", "big5"),
                             ("UHC", "cp949")):
            pairs = [bytes([lead, trail]) for lead in range(0x81, 0xFF) for trail in b"\\]A"]
            names = [pair for pair in pairs if len(pair.decode(codec, "replace")) == 1
                     and pair.decode(codec, "replace") != "\ufffd"]
            self.assertGreater(len(names), 50)
            games = b"".join(b"(;CA[%s]PB[%s];B[aa];W[bb]C[%s];B[cc])\n"
                             % (label.encode(), name, name) for name in names)
            for option in ("", f"--encoding {label}"):
                ours, native = (
                    [{**json.loads(line), "black": ""} for line in outcome["out"].splitlines()]
                    for outcome in self.both(f"verify input --report json {option}", games))
                with self.subTest(label=label, option=option):
                    self.assertEqual([row.get("t") for row in ours], [3] * len(names))
                    self.assertEqual(ours, native)

    def test_no_two_bytes_break_the_decoder(self) -> None:
        games = b"".join(b"(;PB[%s  ];B[aa])\n" % bytes([lead, trail] * 3)
                         for lead in range(0x80, 0x100) for trail in range(0x41, 0x100)
                         if trail != ord("]"))
        for encoding in ("CP932", "UHC", "EUC-KR", "EUC-JP", "GBK", "GB18030", "Big5"):
            ours, _ = self.both(f"verify input --report json --encoding {encoding}", games)
            rows = [json.loads(line) for line in ours["out"].split("\n")[:-1]]
            self.assertEqual(len(rows), games.count(b"\n"), encoding)
            self.assertEqual({row.get("code") or row["t"] for row in rows}, {1, "bad-text"})

    def test_the_stack_holds_the_deepest_foul_and_an_overflow_traps(self) -> None:
        """In this lattice, each free cell is a double three that depends on the next."""
        board = "\n".join("".join(".X"[row % 6 < 4 and col % 2 == (row % 6 in (1, 2))]
                                  for col in range(1, 321)) for row in range(1, 321)).encode()
        command = "verify input --from board --rule renju --forbidden"
        self.assertIn("past its limit", self.expect_same(command, board, 2))
        self.browser.value((ROOT / "web/worker/wasi.js").read_text())

        def with_stack(data: bytes, size: int) -> Any:
            found = self.browser.value(
                f"({WITH_STACK})({command.split()}, {script_of({'input': data})}, {size})")
            self.assertGreater(found["pointer"], 0)
            return found

        deep, shallow = with_stack(board, STACK), with_stack(b"X....\nO....", STACK)
        self.assertIn("past its limit", deep["out"])
        self.assertLess(shallow["used"] + 200 * 64, deep["used"])
        self.assertLess(deep["used"], STACK / 4)
        self.assertIn("out of bounds", with_stack(board, shallow["used"] + 1024 & ~15)["trap"])


unittest.main()
