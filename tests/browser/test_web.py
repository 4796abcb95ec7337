"""The web page, as a visitor uses it. Arguments: xocert's path, and the page's."""
import itertools
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any

from chromium import Browser

XOCERT, PAGE = (Path(sys.argv.pop(1)).resolve() for _ in range(2))
FIXTURES = Path(__file__).resolve().parents[2] / "fixtures"
HOSTILE = "<img src=x onerror='ran=1'>$(touch ran)\"&amp;<script>ran=1"
FOUL_AT_H8 = [(8, 7), (15, 1), (8, 9), (15, 3), (9, 8), (15, 5), (7, 8), (15, 7)]
IDLE = """(async () => {
    for (let last; last !== tasks || typing;) {
        await (last = tasks);
        await new Promise(done => setTimeout(done, 20));
    }
})()"""


def xocert(command: str, text: str = "") -> str:
    return subprocess.run([XOCERT, *command.split()], input=text, capture_output=True,
                          encoding="utf-8").stdout


class Visit(unittest.TestCase):
    """Each test starts on a blank session, and must end with no error and no request."""
    top: Path
    browser: Browser
    visits = itertools.count()

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(folder.cleanup)
        cls.top = Path(folder.name)
        cls.browser = Browser(cls.top / "profile")
        cls.addClassCleanup(cls.browser.close)
        cls.browser.open(PAGE)

    def setUp(self) -> None:
        signal.alarm(300)  # against hangs only
        self.folder = self.top / str(next(self.visits))
        self.folder.mkdir()
        self.browser.call("Page.setDownloadBehavior", behavior="allow",
                          downloadPath=str(self.folder))
        self.browser.resize(1280, 800)
        self.browser.set_colours()
        self.visit(PAGE.as_uri())

    def tearDown(self) -> None:
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])
        urls = {each["request"]["url"] for each in self.browser.seen("Network.requestWillBeSent")}
        self.assertEqual({url for url in urls if not url.startswith(("blob:", "data:"))},
                         {PAGE.as_uri()})
        self.assertFalse(self.browser.value("'ran' in window"))

    def visit(self, address: str) -> None:
        self.browser.value("sessionStorage.clear()")
        self.browser.load("Page.navigate", url="about:blank")
        self.browser.load("Page.navigate", url=address)
        self.browser.value(IDLE)

    def reload(self) -> None:
        self.browser.load("Page.reload")
        self.browser.value(IDLE)

    def go(self, steps: int) -> None:
        self.browser.value(
            f"new Promise(done => {{ onpopstate = () => done(); history.go({steps}); }})")
        self.browser.value(IDLE)

    def on(self, selector: str, script: str) -> Any:
        return self.browser.value(f"document.querySelector({json.dumps(selector)}).{script}")

    def text(self, selector: str) -> str:
        """Only what can be seen."""
        return str(self.browser.value(
            f"[...document.querySelectorAll({json.dumps(selector)})]"
            ".filter(each => each.checkVisibility()).map(each => each.innerText).join('\\n')"))

    def place(self, selector: str, down: float = 0.5, across: float = 0.5) -> tuple[float, float]:
        self.on(selector, "scrollIntoView({block: 'center'})")
        box = self.on(selector, "getBoundingClientRect().toJSON()")
        self.assertGreater(box["width"], 0, selector)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def click(self, *selectors: str) -> None:
        for selector in selectors:
            self.browser.click_at(*self.place(selector))
            self.browser.value(IDLE)

    def preset(self, name: str) -> None:
        self.click(f"form:not([hidden]) [data-preset='{name}']")

    def fill(self, wait: bool = True, **values: str) -> None:
        for name, value in values.items():
            field = f"form:not([hidden]) [name={name.rstrip('_')}]"
            if self.on(field, "tagName") == "SELECT":
                self.on(field, f"value = {json.dumps(value)}")
                self.on(field, "dispatchEvent(new Event('input', {bubbles: true}))")
            else:
                self.on(field, "focus()")
                self.on(field, "select()")
                self.browser.call("Input.insertText", text=value)
        if wait:
            self.browser.value(IDLE)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.browser.press(key)
        self.browser.value(IDLE)

    def write(self, files: dict[str, bytes]) -> list[str]:
        for name, data in files.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_bytes(data)
        return [str(self.folder / name) for name in files]

    def drop(self, paths: list[str]) -> None:
        for kind in ("dragEnter", "dragOver", "drop"):
            self.browser.call("Input.dispatchDragEvent", type=kind, x=600, y=20,
                              data={"items": [], "files": paths, "dragOperationsMask": 1})
        self.browser.value(IDLE)

    def play(self, cells: list[tuple[int, int]], size: tuple[int, int], tap: bool = False) -> None:
        for row, col in cells:
            point = self.place("#board > path", (row - 0.5) / size[0], (col - 0.5) / size[1])
            (self.browser.tap_at if tap else self.browser.click_at)(*point)
            self.browser.value(IDLE)

    def moves(self) -> Any:
        return self.browser.value("game.moves")

    def saved(self, button: str, name: str) -> str:
        self.click(button)
        while not (self.folder / name).exists():
            time.sleep(0.02)
        text = (self.folder / name).read_text()
        (self.folder / name).unlink()
        return text

    def copied(self, button: str) -> str:
        self.click(button)
        return str(self.on("#copied", "value"))

    def run_commands(self) -> str:
        """Those that the page shows, in a shell."""
        return subprocess.run(["sh", "-c", self.text("#commands")], cwd=self.folder, text=True,
                              env={"PATH": f"{XOCERT.parent}:{os.environ['PATH']}"},
                              capture_output=True).stdout

    def test_it_opens_on_a_game_and_each_preset_makes_one(self) -> None:
        self.assertIn("Verified: 15x15, 5 in a row: X wins on move 31", self.text("#verdict"))
        for name, question in (("Tic-tac-toe", "3 3 7"), ("Connect Four", "6x7 4 21 --gravity"),
                               ("Gomoku", "15 5 31"), ("Renju", "15 5 33 --rule renju")):
            self.preset(name)
            made = xocert(f"generate {question} --careful --seed 1")
            self.assertEqual(self.moves(), json.loads(made)["moves"])
        self.click("#another")
        self.assertIn("15 5 33 --rule renju --careful --seed 2", self.text("#commands"))
        self.preset("Tic-tac-toe")
        self.fill(result="draw")
        self.assertIn("a draw", self.text("#status"))

    def test_a_request_gets_a_proof_or_says_that_it_has_none(self) -> None:
        self.fill(rows="7", cols="7", k="2", t="30")
        self.assertIn("So no freestyle game on this board is won on move 30", self.text("#shown"))
        self.fill(rule="exact", rows="3", cols="3", k="3", t="4")
        self.assertIn("This proves nothing", self.text("#notices"))
        self.assertEqual(self.text("#shown") + self.text("#take-away"), "")
        self.fill(seed="-o")
        self.assertIn("'-o'", self.text("#notices"))
        self.fill(rule="freestyle", seed="1", rows="300", cols="300", k="5", t="9")
        self.assertIn("X wins on move 9", self.text("#verdict"))
        self.assertIn("SVG and HTML hold 40,000 cells", self.text("#shown"))

    def test_long_work_can_be_stopped(self) -> None:
        self.click("[name=careful]")
        self.fill(rows="1000", cols="1000", result="draw", wait=False)
        self.browser.value(
            "new Promise(done => setInterval(() => part('busy').hidden || done(), 5))")
        self.click("#stop")
        self.assertEqual([self.text("#toast-text"), self.text("#shown"), self.text("#busy")],
                         ["Stopped, with no result.", "", ""])
        self.preset("Gomoku")
        self.assertIn("X wins on move 31", self.text("#verdict"))

    def test_it_asks_for_what_the_text_does_not_say(self) -> None:
        self.click("#tab-check")
        self.fill(text="h8 i9 h8")
        self.assertIn("set “Format”,", self.text("#question"))
        self.fill(from_="moves")
        self.assertIn("set “Size”,", self.text("#question"))
        self.fill(size="15")
        self.assertEqual(self.text("#question"), "")
        self.assertIn("Move 3 of 3: X at h8 is not allowed", self.text("#status"))
        self.fill(text="XXX/OOO/...", size="3", from_="board")
        self.assertIn("set “In a row”,", self.text("#question"))
        self.preset("Tic-tac-toe")
        self.assertIn("Rejected", self.text("#verdict"))

    def test_an_error_points_to_its_place(self) -> None:
        self.click("#tab-check")
        self.fill(text="(;SZ[15]\nC[😀 黑];B[aa];W[?!])")
        self.assertIn("Line 2, column 15: move 2 must be two letters", self.text("#verdict"))
        self.assertEqual(self.text("mark"), "[")
        self.click(".to-place")
        self.browser.call("Input.insertText", text="[b")
        self.assertIn(";W[b?!])", self.on("#check-form textarea", "value"))

    def test_many_games_are_listed_and_narrowed_to_those_that_fail(self) -> None:
        games = ["h8 i9"] * 10000
        games[7], games[9998] = "h8 ?", "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5 c1"
        self.drop(self.write({"games.txt": "\n".join(games).encode()}))
        self.fill(from_="moves")
        self.fill(size="15")
        self.assertIn("9998 verified, 1 rejected, 1 malformed", self.text("#summary"))
        self.assertIn("Line 8, column 4", self.text("#verdict"))
        self.click("#later")
        self.assertEqual(self.text("#range"), "51 to 100 of 10000")
        self.click("#only-failing")
        self.assertEqual(self.text("#rows bdi"), "#8\n#9999")
        self.click("#rows li:last-child button")
        for _ in range(2):
            self.assertIn("Move 10 of 11: O at b5 is not allowed", self.text("#status"))
            self.assertEqual(self.text("#rows bdi"), "#8\n#9999")
            self.reload()

    def test_no_picked_file_goes_unread(self) -> None:
        game = (FIXTURES / "records/verified/tournament.psq").read_bytes()
        paths = self.write({"a/same.psq": game, "b/same.psq": game[:40], "-": game, "empty": b"",
                            "--help": game, "games.zip": b"PK\3\4" + bytes(600)})
        self.click("#tab-check")
        picker = self.browser.call("Runtime.evaluate", expression="picker.multiple = true, picker")
        self.browser.call("DOM.setFileInputFiles", files=paths,
                          objectId=picker["result"]["objectId"])
        self.browser.value(IDLE)
        self.assertEqual(self.text("#rows bdi"), "same.psq\nsame.psq (2)\n./-\n./--help")
        self.assertRegex(self.text("#notices"), "empty: no certificate found\n+games.zip: .*zip")
        self.drop(self.write({"good": game, "empty": b""}))
        self.assertIn("1 verified", self.text("#summary"))
        self.assertEqual(self.text("#summary.held"), "")
        self.drop([paths[0], str(self.folder / "a")])
        self.assertIn("Nothing was checked, since a can't be read", self.text("#toast"))
        self.assertEqual(self.text("#summary") + self.text("#shown"), "")

    def test_too_much_input_or_output_is_refused(self) -> None:
        [path] = self.write({"large.sgf": b""})
        os.truncate(path, 64 * 1024 * 1024 + 1)
        self.drop([path])
        self.assertIn("Nothing was checked: this page takes up to 64 MiB", self.text("#toast"))
        self.drop(self.write({"tiny-games.sgf": b"(;)" * 400000}))
        self.assertIn("results are past this page's limit of 64 MiB", self.text("#toast"))
        self.assertEqual(self.text("#summary") + self.text("#shown"), "")

    def test_a_long_paste_is_held_as_a_file(self) -> None:
        self.click("#tab-check")
        self.browser.value("""{
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", "(;B[aa])\\n".repeat(20000));
            fieldOf("check", "text").dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
        }""")
        self.browser.value(IDLE)
        self.reload()
        self.assertEqual(self.text("#check-picked"), "pasted.txt, 180000 bytes")
        self.assertIn("20000 verified", self.text("#summary"))

    def test_the_verifier_rules_on_each_move(self) -> None:
        self.click("#tab-play")
        self.preset("Tic-tac-toe")
        self.play([(1, 1), (1, 1)], (3, 3))
        self.assertIn("Not allowed: O plays (1,1) on move 2", self.text("#toast"))
        self.assertIn("Move 1 of 1: X at (1,1); O to move", self.text("#status"))
        self.play([(2, 1), (1, 2), (2, 2), (1, 3), (3, 3)], (3, 3))
        self.assertIn("but the game goes on", self.text("#toast"))
        self.assertIn("X wins on move 5", self.text("#verdict"))
        self.click("#undo")
        self.assertEqual(self.moves(), [[1, 1], [2, 1], [1, 2], [2, 2]])
        self.assertIn("unfinished after 4 legal moves", self.run_commands())

    def test_a_stone_drops_under_a_finger(self) -> None:
        self.browser.resize(360, 640, mobile=True)
        self.click("#tab-play")
        self.preset("Connect Four")
        self.play([(1, 4), (1, 4), (3, 7)], (6, 7), tap=True)
        self.assertEqual(self.moves(), [[6, 4], [5, 4], [6, 7]])

    def test_forbidden_cells_are_shown_and_explained(self) -> None:
        self.click("#tab-play")
        self.preset("Renju")
        self.play(FOUL_AT_H8, (15, 15))
        self.assertIn("forbidden to X", self.text("#marks"))
        self.assertEqual(self.text("#fouls li"),
                         "X fouls at h8 on move 9 with a double three, g8 to i8 and h9 to h7")
        self.play([(8, 8)], (15, 15))
        self.assertIn("X fouls, so O wins", self.text("#status"))
        self.assertIn("The three g8 to i8 is real", self.text("#notes"))

    def test_the_keyboard_is_enough(self) -> None:
        def tab_to(name: str) -> None:
            for _ in range(40):
                self.browser.press("Tab")
                if self.browser.value("document.activeElement.id") == name:
                    return
            self.fail(f"Tab never reaches {name}")

        made = self.moves()
        tab_to("board")
        self.press("Home", "ArrowRight", "ArrowRight")
        tab_to("play-on")
        self.press("Enter")
        self.press("ArrowUp", "ArrowUp")
        row, col = made[1]
        self.assertEqual(self.on("#spoken", "textContent"), f"Column {col}, row {row - 2}: free")
        self.press("Enter", "ArrowLeft", " ", "ArrowLeft", "Enter", "Backspace")
        self.assertEqual(self.moves(), [*made[:2], [row - 2, col], [row - 2, col - 1]])
        tab_to("copy-moves")
        self.press(" ")
        self.assertEqual(len(self.on("#copied", "value").split()), 4)

    def test_lookups_come_with_their_witnesses(self) -> None:
        self.click("#tab-lookup")
        self.assertEqual(self.text("#answers"), "-1 ?\n")
        self.assertIn("verdict -1, from match 2, game 2, shifted 1 down", self.text("#shown"))
        archive = xocert("archive --seed 1 --size 3x3 --tests 2 --matches 4 --queries 201")
        self.fill(text=archive)
        self.assertEqual(self.text("#answers"), xocert("match", archive))
        self.click("#rows li:last-child button")
        witnesses = xocert("show --index 2", xocert("match --format json", archive))
        self.assertEqual(self.text("#shown pre"), witnesses)
        self.fill(text="1\n2 x 1")
        self.assertIn("pasted.txt:2:3:", self.text("#notices"))
        self.assertEqual([self.text("mark"), self.text("#answers")], ["x", ""])

    def test_what_is_taken_away_is_what_the_command_gives(self) -> None:
        self.click("#back")
        for button, name, start in (("#save-json", "certificate.json", '{"format"'),
                                    ("#save-sgf", "record.sgf", "(;"),
                                    ("#save-svg", "picture.svg", "move 30 of 31")):
            text = self.saved(button, name)
            self.assertIn(start, text)
            self.run_commands()
            self.assertEqual(text, (self.folder / name).read_text())
        self.assertEqual(self.copied("#copy-moves"), self.run_commands().splitlines()[-1])

    def test_a_link_gives_the_same_verdict_at_the_same_move(self) -> None:
        def seen() -> list[Any]:
            return [self.text("#verdict b"), self.text("#status").split(";")[0], self.moves()]

        def follow_link() -> None:
            before = seen()
            self.visit(self.copied("#copy-link") + ".")
            self.assertEqual(seen(), before)

        self.click("#back")
        follow_link()
        for row in (1, 2):
            self.click("#example", f"#rows li:nth-child({row}) button", "#back")
            follow_link()
        self.click("#play-on")
        follow_link()
        self.click("#check-clear")
        self.drop([str(FIXTURES / "records/rejected/shift-jis-hides-result.sgf")])
        follow_link()
        self.assertIn("Rejected", self.text("#verdict"))

    def test_a_damaged_link_is_refused(self) -> None:
        page, fragment = self.copied("#copy-link").split("#")
        for changed, why in ((fragment[:-4], "its game is damaged or cut short"),
                             ("rule=connect6&" + fragment, 'its "rule" is not one'),
                             ("strict=on&" + fragment, 'its "strict" is not one'),
                             ("move=-1&" + fragment, "its index or move is not one"),
                             ("game=" + "A" * 32001, "past the limit of 32,000")):
            self.visit(f"{page}#{changed}")
            self.assertIn(why, self.text("#toast"))
            self.assertEqual(self.text("#verdict"), "")

    def test_a_reload_or_the_back_button_loses_nothing(self) -> None:
        self.fill(seed="77")
        self.click("#back")
        made = self.moves()
        self.click("#tab-play")
        self.play([(1, 1)], (15, 15))
        self.click("#tab-check")
        self.fill(text="half a ga", wait=False)
        self.reload()
        self.assertEqual(self.on("#check-form textarea", "value"), "half a ga")
        self.click("#tab-play")
        self.play([(2, 2), (3, 3)], (15, 15))
        self.click("#back")
        self.play([(4, 4)], (15, 15))
        self.click("#restart")
        for steps, moves in ((-1, [[1, 1], [2, 2], [4, 4]]), (-1, [[1, 1], [2, 2], [3, 3]]),
                             (-2, [[1, 1], [2, 2], [3, 3]]), (-1, made)):
            self.go(steps)
            self.assertEqual(self.moves(), moves)
        self.reload()
        self.assertEqual([self.moves(), self.text("#status")[:13]], [made, "Move 30 of 31"])

    def test_an_edit_while_files_are_read_keeps_the_files(self) -> None:
        self.drop(self.write({"old.sgf": b"(;B[aa])"}))
        self.browser.value("""{
            const file = new File(["(;B[aa];W[aa])"], "new.sgf"), read = file.arrayBuffer();
            file.arrayBuffer = () => new Promise(done => {
                file.arrayBuffer = () => read;
                fieldOf("check", "forbidden").click();
                done(read);
            });
            startWithFiles([file]);
        }""")
        self.browser.value(IDLE)
        self.assertEqual(self.text("#check-picked"), "new.sgf, 14 bytes")
        self.assertIn("Rejected", self.text("#verdict"))

    def test_a_mistyped_or_blank_number_is_no_default(self) -> None:
        for tab, values, why in (("check", {"text": "(;B[aa])", "k": "4e"}, "“In a row”: "),
                                 ("play", {"k": "4e"}, "“In a row”: "),
                                 ("play", {"k": "5", "rows": "201", "cols": "201"}, "40,000 cells"),
                                 ("make", {"rows": "e"}, "“Rows”: ")):
            self.click(f"#tab-{tab}")
            self.on("#unsaid", "open = true")
            self.fill(True, **values)
            self.assertIn(why, self.text("#toast"))
            self.assertEqual(self.text("#shown"), "")

    def test_work_that_cannot_be_stored_gets_a_lasting_warning(self) -> None:
        self.assertEqual(self.text("#unsaved"), "")
        self.browser.value("void (Storage.prototype.setItem = () => { throw new RangeError(); })")
        self.fill(seed="2")
        self.assertIn("A reload would lose work", self.text("#unsaved"))
        self.assertIn("Verified", self.text("#verdict"))

    def test_a_click_just_after_an_edit_meets_the_new_text(self) -> None:
        def edit_and(text: str, script: str) -> None:
            self.browser.value(f"fieldOf('check', 'text').value = '{text}';"
                               f"onEdit(new InputEvent('input')); {script}")
            self.browser.value(IDLE)

        self.click("#tab-check", "#example")
        edit_and("(;B[aa])(;B[bb])", "refresh(); part('rows').querySelector('button').click()")
        self.assertEqual([self.text("#toast"), self.moves()], ["", [[1, 1]]])
        edit_and("(;B[aa];W[aa])", "part('copy-link').click()")
        self.visit(self.on("#copied", "value"))
        self.assertIn("Rejected", self.text("#verdict"))

    def test_one_game_of_many_is_taken_away_as_it_is_shown(self) -> None:
        self.drop(self.write({"record.sgf": b"(;SZ[15];B[hh];W[ii])" * 2}))
        text = self.saved("#save-sgf", "new-record.sgf")
        self.run_commands()
        self.assertEqual(text, (self.folder / "new-record.sgf").read_text())
        self.visit(self.copied("#copy-link"))
        self.assertIn("O at i7", self.text("#status"))
        self.drop(self.write({"boards": b"XO./.../...\r\n\r\nX../.../...\r\n"}))
        self.fill(from_="board", k="3")
        self.visit(self.copied("#copy-link"))
        self.assertIn("some order of moves leaves this board", self.text("#verdict"))
        self.assertEqual(self.saved("#save-linked", "linked"), (self.folder / "boards").read_text())

    def test_each_unread_file_is_named_and_no_name_is_an_option(self) -> None:
        self.drop(self.write({f"{number}--size --example": b"" for number in range(25)}))
        self.click("#notices summary")
        self.assertEqual(self.text("#notices").count("no certificate found"), 25)
        self.assertEqual(self.text("#question") + self.text("#toast"), "")

    def test_text_stays_text(self) -> None:
        game = json.loads(xocert("generate 3 3 5"))
        game["meta"] = {"title": HOSTILE, "black": HOSTILE}
        self.drop(self.write({HOSTILE: json.dumps(game).encode(), "other": HOSTILE.encode()}))
        self.assertEqual(self.text(".excerpt"), HOSTILE[:40] + "…")
        self.click("#rows button")
        self.assertIn(f"{HOSTILE}: verified", self.run_commands())
        self.assertFalse((self.folder / "ran").exists())
        self.assertEqual(self.text("#rows bdi"), f"{HOSTILE}\nother")
        self.visit(self.copied("#copy-link"))
        self.assertEqual([self.text("#title"), self.text("#credits dd")], [HOSTILE, HOSTILE])
        self.assertEqual(self.browser.value("document.images.length"), 0)

    def test_each_tab_fits_the_screen_and_names_its_controls(self) -> None:
        for tab in ("make", "check", "play", "lookup"):
            self.click(f"#tab-{tab}", *["#example"] * (tab == "check"))
            self.browser.value("document.querySelectorAll('details').forEach(it => it.open = 1)")
            for width, height in ((320, 568), (640, 360), (800, 1100), (1280, 800)):
                self.browser.resize(width, height, mobile=True)
                self.assertEqual(self.on("html", "scrollWidth"), width, tab)
            nodes = self.browser.call("Accessibility.getFullAXTree")["nodes"]
            controls = [node for node in nodes if not node["ignored"] and any(
                each["name"] == "focusable" for each in node.get("properties", []))]
            self.assertGreater(len(controls), 10)
            self.assertEqual([node["role"] for node in controls if not node["name"]["value"]], [])

    def test_it_follows_a_dark_scheme_and_the_board_keeps_its_paper(self) -> None:
        paper = ("[document.body, part('board')].map(each => "
                 "parseInt(getComputedStyle(each).backgroundColor.slice(4)) > 128)")
        self.assertEqual(self.browser.value(paper), [True, True])
        self.browser.set_colours(dark=True)
        self.assertEqual(self.browser.value(paper), [False, True])


unittest.main()
