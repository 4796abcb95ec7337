"""The HTML page in a real browser. Argument: xocert's path."""
import itertools
import json
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, Iterable
from xml.etree import ElementTree

from chromium import Browser

XOCERT = sys.argv.pop(1)
CERTIFICATES = Path(__file__).resolve().parents[2] / "fixtures/certificates"
HOSTILE = "</title></svg></script><script>window.ran = 1</script><img src=x> &amp; \"' 黑"
PHONES = [(360, 640), (640, 360), (320, 568), (568, 320)]
NAMES = [HOSTILE, "W" * 900, "Ana Horvat " * 90, "שלום עולם (2)", "\u202eright to left",
         "山田太郎" * 40]
# What a reader sees, from where the browser puts each shape on the grid.
READ_BOARD = """(() => {
    const grid = document.querySelector('svg > path').getBoundingClientRect();
    const place = shape => {
        const box = shape.getBoundingClientRect();
        return [Math.ceil((box.y + box.height / 2 - grid.y) / grid.height * ROWS),
                Math.ceil((box.x + box.width / 2 - grid.x) / grid.width * COLS)];
    };
    const shown = selector => [...document.querySelectorAll(selector)]
        .filter(shape => getComputedStyle(shape).visibility === 'visible');
    return {x: shown('#stones path').map(place), o: shown('#stones circle').map(place),
            last: shown('#last').map(place), ending: shown('#ending *').length > 0,
            numbers: shown('#numbers text').length};
})()"""

MISPLACED_WORDS = """(() => {
    const frame = document.documentElement.getBoundingClientRect();
    const words = [...document.querySelectorAll('svg > text')];
    const box = each => each.getBoundingClientRect();
    const meet = (a, b) => a.left < b.right && b.left < a.right
        && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
    return words.filter(one => box(one).left < 0 || box(one).right > frame.right
        || box(one).bottom > frame.bottom
        || words.some(other => other !== one && meet(box(one), box(other))))
        .map(one => one.textContent);
})()"""
# Each question, with the number of drawings in its proof.
PROOFS = {"7 2 30": 5, "3x4 6 9": 1, "9 50 9": 0, "15 5 8": 0, "3 3 10": 0, "2x10 10 20": 2}
# The labels of the boards under each objection.
FALSE_LOOKUPS = {
    "rejected/wrong-lookup/wrong-shift":
        ["Match 1, game 2", "1 down, 1 right: another board", "The query"],
    "rejected/wrong-lookup/no-such-game": ["The query"],
    "rejected/missed-lookup/shifted-board": ["Match 1, game 2", "1 down, 0 right: the query"],
    "rejected/contradiction/repeated-game":
        ["Match 1, game 2 verdict -1", "Match 1, game 3 verdict 0"],
}
# Under each name, the cells that a kind of mark covers: the middle of a line, or its own cell.
READ_MARKS = """(() => {
    const grid = document.querySelector('#board > path').getBoundingClientRect();
    const name = shape => {
        const box = shape.getBoundingClientRect(), side = grid.width / 15;
        return 'abcdefghijklmno'[Math.floor((box.x + box.width / 2 - grid.x) / side + 0.1)]
            + (15 - Math.floor((box.y + box.height / 2 - grid.y) / side + 0.1));
    };
    return Object.fromEntries([...document.querySelectorAll('[data-mark]')]
        .filter(group => getComputedStyle(group).visibility === 'visible')
        .map(group => [group.dataset.mark, [...group.children].map(name).sort().join(' ')]));
})()"""
COVERED_LABELS = """(() => {
    const mark = document.querySelector('[data-mark^="at fault"] rect').getBoundingClientRect();
    return [...document.querySelectorAll('g[font-size="11"] text')].filter(label => {
        const box = label.getBoundingClientRect();
        return box.left < mark.right && mark.left < box.right
            && box.top < mark.bottom && mark.top < box.bottom;
    }).map(label => label.textContent);
})()"""


def xocert(*arguments: str, text: str = "") -> str:
    return subprocess.run([XOCERT, *arguments], input=text, capture_output=True,
                          encoding="utf-8").stdout


def generate(question: str) -> Any:
    return json.loads(xocert("generate", *question.split(), "--seed", "1"))


def renju(moves: str) -> Any:
    return json.loads(xocert("convert", "--from=moves", "--size=15", "--rule=renju", "--to=json",
                             text=moves))


def fixture(name: str) -> Any:
    return json.loads((CERTIFICATES / f"{name}.json").read_text())


class Page(unittest.TestCase):
    """One browser serves every test, and each page that it opens is a new file."""
    folder: Path
    browser: Browser
    pages = itertools.count()

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.browser = Browser(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        signal.alarm(300)  # against hangs only
        self.browser.events = []
        self.browser.resize(1000, 700)

    def tearDown(self) -> None:
        self.expect_quiet()

    def expect_quiet(self) -> None:
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])
        requests = self.browser.seen("Network.requestWillBeSent")
        self.assertEqual([each["request"]["url"] for each in requests], [self.page.as_uri()])

    def show(self, game: Any, *options: str, fragment: str = "", ending: str = "html") -> None:
        if self.browser.seen("Page.loadEventFired"):
            self.expect_quiet()
        self.game = game
        self.page = self.folder / f"{next(self.pages)}.{ending}"
        xocert("show", "-o", str(self.page), *options, text=json.dumps(game))
        self.browser.open(self.page, fragment)

    def text(self, selector: str = "body") -> str:
        return str(self.browser.value(f"document.querySelector('{selector}').innerText"))

    def count(self, selector: str) -> int:
        return int(self.browser.value(f"document.querySelectorAll('{selector}').length"))

    def type_move(self, keys: Iterable[str]) -> None:
        self.browser.click("number")
        for key in (*keys, "Enter"):
            self.browser.press(key)

    def expect_in_view(self, *selectors: str, within: str = "") -> None:
        """Each is whole on the screen, and so is `within`, which the controls don't cover."""
        frame = self.browser.value("({left: 0, top: 0, right: innerWidth, bottom: innerHeight})")
        if within:
            self.expect_in_view(within)
            frame, controls = self.browser.box(within), self.browser.box("#controls")
            self.assertTrue(frame["bottom"] <= controls["top"] + 1
                            or frame["right"] <= controls["left"] + 1, (frame, controls))
        for selector in selectors:
            box = self.browser.box(selector)
            self.assertTrue(box["width"] > 0
                            and all(box[side] >= frame[side] - 1 for side in ("left", "top"))
                            and all(box[side] <= frame[side] + 1 for side in ("right", "bottom")),
                            (selector, box, frame))

    def expect_no_sideways_scroll(self, width: int) -> None:
        self.assertEqual(self.browser.value("document.documentElement.scrollWidth"), width)

    def cell_size(self) -> float:
        return float(self.browser.box("#board > path")["width"] / self.game["cols"])

    def move(self) -> int:
        return int(self.browser.value("document.getElementById('slider').value"))

    def expect_position(self, move: int, ending: bool = False, illegal: bool = False) -> None:
        moves = self.game["moves"][:move - illegal]
        script = READ_BOARD.replace("ROWS", str(self.game["rows"]))
        self.assertEqual(self.browser.value(script.replace("COLS", str(self.game["cols"]))),
                         {"x": moves[::2], "o": moves[1::2], "last": [] if illegal else moves[-1:],
                          "ending": ending, "numbers": len(moves) * (self.game["rows"] <= 31)})
        self.assertIn(f"Move {move} of {len(self.game['moves'])}", self.text("#status"))

    def test_keys_step_through_the_game(self) -> None:
        self.show(generate("6x9 4 20"))
        self.expect_position(20, ending=True)
        self.browser.press("Home")
        self.browser.press("ArrowLeft")
        for move in range(20):
            self.expect_position(move)
            self.browser.press("ArrowRight")
        self.browser.press("ArrowRight")
        self.expect_position(20, ending=True)
        self.browser.press("ArrowLeft")
        self.expect_position(19)

    def test_the_slider_seeks_on_a_large_board(self) -> None:
        self.show(generate("100 5 10000"))
        for share in (0.5, 0.1, 0.9):
            self.browser.click("slider", share)
            self.assertAlmostEqual(self.move(), share * 10000, delta=200)
            self.expect_position(self.move())
        before = self.move()
        self.browser.press("ArrowRight")
        self.expect_position(before + 1)
        self.browser.press("End")
        self.expect_position(10000, ending=True)

    def test_it_plays_pauses_and_stops_at_the_end(self) -> None:
        def wait_until(condition: str) -> None:
            self.browser.value("new Promise(done => setInterval(() => "
                               f"{condition} && done(), 10))")

        self.show(generate("5 4 16"))
        self.browser.click("play")
        wait_until("+document.getElementById('slider').value > 0")
        self.browser.press("End")
        self.browser.press("ArrowLeft")
        self.browser.value("new Promise(done => setTimeout(done, 800))")
        self.expect_position(15)
        self.browser.click("play")
        wait_until("document.getElementById('play').textContent === 'Play'")
        self.expect_position(16, ending=True)
        self.browser.click("play")
        self.browser.click("play")
        paused_at = self.move()
        self.browser.value("new Promise(done => setTimeout(done, 800))")
        self.expect_position(paused_at)

    def test_the_reader_chooses_the_speed(self) -> None:
        """The page's timer is run by hand, so that nothing here is timed."""
        self.show(generate("100 5 5000"), "--move", "0")
        self.browser.value("setInterval = (step, wait) => (window.timing = {step, wait}, 1)")
        self.browser.click("play")
        for speed in (2, 5, 20, 100, 1000):
            before = self.move()
            wait = self.browser.value("timing.step(), timing.wait")
            self.assertEqual((self.move() - before) * 1000 / wait, speed)
            self.browser.value("speed.focus()")
            self.browser.press("ArrowDown")

    def test_it_fits_a_phone_and_starts_at_the_move_asked_for(self) -> None:
        self.browser.resize(360, 700, mobile=True)
        self.show(generate("15 5 41"), "--move", "7")
        self.expect_no_sideways_scroll(360)
        self.expect_position(7)
        self.browser.click("next")
        self.expect_position(8)
        self.browser.click("back")
        self.expect_position(7)

    def test_the_address_keeps_the_move(self) -> None:
        self.show(generate("15 5 41"), "--move", "7", fragment="#move=12")
        self.expect_position(12)
        history = self.browser.value("history.length")
        self.browser.press("ArrowRight")
        self.assertEqual(self.browser.value("location.hash"), "#move=13")
        self.browser.click("next")
        self.assertEqual(self.browser.value("location.hash"), "#move=14")
        self.browser.click("slider", 0.5)
        self.assertEqual(self.browser.value("location.hash"), f"#move={self.move()}")
        self.assertEqual(self.browser.value("history.length"), history)
        for fragment, move in (("move=0", 0), ("move=" + "9" * 400, 41), ("move=-1", 7), ("x", 7),
                               ("move=10.", 10), ("move=11),", 11)):
            self.browser.value("new Promise(done => { onhashchange = () => done(); "
                               f"location.hash = '{fragment}'; }})")
            self.expect_position(move, ending=move == 41)

    def test_a_number_can_be_typed(self) -> None:
        self.show(generate("15 5 41"))
        for keys, move in (("12", 12), (["3", "ArrowLeft", "2"], 23), (["Backspace"], 23),
                           ("0", 0), ("99", 41), ("5", 5)):
            self.type_move(keys)
            self.expect_position(move, ending=move == 41)
            self.assertEqual(self.browser.value("[number.value, location.hash]"),
                             [str(move), f"#move={move}"])
        self.browser.press("ArrowRight")
        self.expect_position(6)

    def test_space_plays_and_pauses_whatever_was_clicked(self) -> None:
        self.show(generate("100 5 200"), "--move", "9")
        for control in ("back", "next", "slider", "number", "view"):
            self.browser.click(control)
            view = self.text("#view")
            for label in ("Pause", "Play"):
                self.browser.press(" ")
                self.assertEqual([self.text("#play"), self.text("#view")], [label, view], control)
        self.browser.click("play")
        self.browser.press(" ")
        self.assertEqual(self.text("#play"), "Play")
        self.assertRegex(self.text("#keys"), "← →.*Home End.*Space.*Enter")

    def test_a_close_up_follows_the_move_on_a_phone(self) -> None:
        self.show({**generate("100 5 3000"), "meta": dict.fromkeys(("title", "black"), NAMES[2])})
        for size in PHONES:
            self.browser.resize(*size, mobile=True)
            self.expect_no_sideways_scroll(size[0])
            for move in (1, 2, 1500, 2999, 3000):
                self.type_move(str(move))
                self.assertGreater(self.cell_size(), 24)
                self.expect_in_view("#last", within="#board")
                self.expect_in_view("#status", "#slider", "#back", "#play", "#next", "#view")
                labels = self.browser.value("[...rulers.children].map(each => +each.textContent)")
                self.assertLessEqual(set(self.game["moves"][move - 1]), set(labels))
            self.expect_in_view("#ending", within="#board")
        self.expect_position(3000, ending=True)

    def test_the_status_and_the_close_up_use_the_chosen_naming(self) -> None:
        self.browser.resize(320, 568, mobile=True)
        game = generate("26 5 41")
        row, col = game["moves"][-1]
        letter, first = chr(ord("a") + col - 1), (row - 1) * 26
        for naming, name, edges in (("letters", f"{letter}{27 - row}", {letter, str(27 - row)}),
                                    ("index", str(first + col), {str(col), str(first + 1)})):
            self.show(game, "--coordinates", naming)
            self.assertEqual(self.text("#status"), f"Move 41 of 41: X at {name}; X wins")
            labels = self.browser.value("[...rulers.children].map(each => each.textContent)")
            self.assertLessEqual(edges, set(labels))

    def test_the_reader_can_leave_the_close_up_and_point_at_another(self) -> None:
        self.browser.resize(360, 640, mobile=True)
        self.show(generate("100 5 300"))
        self.browser.click("view")
        self.browser.press("ArrowLeft")
        self.expect_in_view("#board > path", within="#board")
        self.browser.click("board")
        self.assertGreater(self.cell_size(), 24)
        grid, board = self.browser.box("#board > path"), self.browser.box("#board")
        self.assertAlmostEqual(grid["x"] + grid["width"] / 2, board["width"] / 2, delta=30)

    def test_a_small_board_is_whole_on_a_phone(self) -> None:
        self.show(generate("15 5 41"))
        for size in PHONES:
            self.browser.resize(*size, mobile=True)
            self.expect_in_view("#board > path", within="#board")
            self.expect_in_view("#verdict", "#controls")

    def test_numbers_can_be_read_in_the_close_up_on_a_phone(self) -> None:
        self.browser.resize(390, 844, mobile=True)
        for question, control in (("15 5 141", "view"), ("15 5 41", "board"), ("25 5 141", "view")):
            self.show(generate(question))
            self.browser.click(control)
            self.assertGreaterEqual(self.browser.value(
                "numbers.getAttribute('font-size') * board.getScreenCTM().a"), 12, question)

    def test_dark_and_forced_colours_leave_the_same_marks(self) -> None:
        self.addCleanup(self.browser.set_colours)
        for name, drawing in (("verified/renju-false-three", "#board"),
                              ("verified/matches", ".sketches svg")):
            self.browser.set_colours()
            self.show(fixture(name))
            light = self.browser.screenshot(drawing)
            for forced in (False, True):
                self.browser.set_colours(dark=True, forced=forced)
                self.assertTrue(self.browser.screenshot(drawing) == light, (name, forced))

    def test_zoom_does_not_shrink_the_board(self) -> None:
        for question in ("15 5 41", "100 5 300"):
            self.show(generate(question))
            for size in ((1200, 720), (720, 1200)):
                before = 0.0
                for zoom in (1, 1.5, 2, 3):
                    self.browser.resize(*size, zoom)
                    self.assertGreater(self.cell_size() * zoom, before * 0.995, (size, zoom))
                    before = self.cell_size() * zoom

    def test_a_rejected_game_says_so_and_stops_at_the_fault(self) -> None:
        self.show(fixture("rejected/early-line/anti-diagonal"))
        self.expect_position(10, ending=True, illegal=True)
        self.assertIn("Rejected: X completes 5", self.text())
        self.assertIn("is not allowed; X has already won", self.text("#status"))
        for key, spent in (("End", ["next"]), ("ArrowLeft", []), ("Home", ["back"])):
            self.browser.press(key)
            self.assertEqual(self.browser.value(
                "[...document.querySelectorAll('[aria-disabled=true]')].map(each => each.id)"),
                spent)

    def test_a_seeming_foul_is_explained_at_its_own_step(self) -> None:
        self.browser.resize(390, 844, mobile=True)
        self.show(renju("f8 a1 i8 c1 h9 e1 h10 g1 g5 g4 g6 k1 g7 m1 h8 o1"))
        for key, is_explained in (("End", False), ("ArrowLeft", True), ("ArrowLeft", False)):
            self.browser.press(key)
            self.assertEqual("X at h8 is no foul" in self.text("#notes"), is_explained)
            self.assertEqual(self.browser.value(READ_MARKS) != {}, is_explained)
        self.browser.press("ArrowRight")
        self.assertEqual(self.browser.value(READ_MARKS), {
            "false three or four": "h8", "real three or four": "h9", "fails to extend it": "g8",
            "what an extension would make": "g6 h8", "extends a three or four": "e8 g9 h11 j8"})
        self.assertEqual(set(self.text("#marks").split("\n")),
                         {"last move", *self.browser.value(READ_MARKS)})
        self.assertIn("The four f8 to i8", self.text("#notes ul ul ul"))
        self.assertEqual(self.browser.value("board.getAttribute('aria-label')"),
                         "The board. Move 15 of 16: X at h8")
        self.expect_no_sideways_scroll(390)

    def test_a_foul_and_a_forbidden_block_are_explained(self) -> None:
        lines = {"foul": "i9 i9", "extends a three or four": "g9 k11"}
        for name, marks, words, status in (
                ("foul", lines, "X at i9 is a foul", "X fouls, so O wins"),
                ("forbidden-block", {**lines, "forbidden block": "i9 i9"},
                 "X at i9 would be a foul", "no win on the board")):
            self.show(fixture(f"verified/renju-{name}"))
            self.assertEqual(self.browser.value(READ_MARKS), marks)
            self.assertIn(words, self.text("#notes"))
            self.assertIn(status, self.text("#status"))
            self.browser.press("ArrowLeft")
            self.assertEqual([self.browser.value(READ_MARKS), self.text("#notes")], [{}, ""])

    def test_the_close_up_ends_on_a_forbidden_block(self) -> None:
        self.browser.resize(390, 844, mobile=True)
        self.show(fixture("verified/renju-forbidden-block"))
        self.browser.click("view")
        self.expect_in_view("#ending", within="#board")

    def test_forbidden_cells_are_marked_and_in_the_key(self) -> None:
        self.show(renju("g8 a1 i8 c1 h7 e1 h9 g1"), "--forbidden")
        self.assertIn("h8", self.browser.value(READ_MARKS)["forbidden to X"].split())
        self.assertIn("forbidden to X", self.text("#marks"))

    def test_the_mark_of_a_fault_covers_no_label(self) -> None:
        game = generate("100 5 9")
        large = [{**game, "moves": [cell, cell, *game["moves"][2:]]} for cell in ([1, 1], [0, 5])]
        names = ("off-board/row-zero", "occupied/first-cell-again", "early-foul/double-three",
                 "board-mismatch/extra-stone", "bad-refutation/block-off-board")
        for claim in (*large, *(fixture(f"rejected/{name}") for name in names)):
            for ending in ("svg", "html"):
                self.show(claim, ending=ending)
                self.assertEqual(self.browser.value(COVERED_LABELS), [])

    def test_an_illegal_move_is_a_step_of_its_own(self) -> None:
        for name, move in (("occupied/same-cell-twice", 4), ("off-board/row-zero", 2),
                           ("floating/connect-four", 2)):
            self.show(fixture(f"rejected/{name}"))
            self.expect_position(move, ending=True, illegal=True)
            row, col = self.game["moves"][move - 1]
            self.assertIn(f"O at ({row},{col}) is not allowed", self.text("#status"))
            self.browser.click("back")
            self.expect_position(move - 1)
            self.browser.click("next")
            self.expect_position(move, ending=True, illegal=True)

    def test_a_first_move_off_a_large_board_is_in_view(self) -> None:
        self.browser.resize(360, 640, mobile=True)
        game = generate("100 5 9")
        for cell in ([0, 50], [50, 999999], [101, 0]):
            self.show({**game, "moves": [cell, *game["moves"][1:]]})
            self.expect_position(1, ending=True, illegal=True)
            self.expect_in_view("#ending", within="#board")
            self.browser.press("Home")
            self.expect_position(0)

    def test_names_stay_text_and_fit_a_phone(self) -> None:
        self.browser.resize(320, 568, mobile=True)
        for name in NAMES:
            self.show({**generate("15 5 41"),
                       "meta": {"black": name, "white": "Bo", "event": name, "result": name}})
            self.assertEqual(
                self.browser.value("[...credits.children].map(each => each.textContent)"),
                ["X (black)", name, "O (white)", "Bo", "event", name, "recorded result", name])
            self.assertFalse(self.browser.value("'ran' in window"))
            self.expect_no_sideways_scroll(320)
            self.expect_in_view("#last", within="#board")

    def test_the_words_of_an_svg_stay_inside_it_and_apart(self) -> None:
        named = [{**generate("4 3 5"), "meta": {"black": name, "result": name}} for name in NAMES]
        for claim in (*named, *map(generate, PROOFS), *map(fixture, FALSE_LOOKUPS),
                      fixture("verified/renju-false-three"), fixture("verified/matches")):
            self.show(claim, ending="svg")
            self.assertEqual(self.browser.value(MISPLACED_WORDS), [])

    def test_a_proof_reads_on_a_phone(self) -> None:
        self.browser.resize(320, 568, mobile=True)
        for question, drawings in PROOFS.items():
            self.show(generate(question))
            self.expect_no_sideways_scroll(320)
            self.assertEqual(self.count("svg"), drawings, question)
            self.assertIn("freestyle games only", self.text())
            self.assertEqual(self.text(".conclusion"), "So no freestyle game on this board is "
                             f"won on move {self.game['t']}.")

    def test_a_large_cover_scrolls_and_keeps_its_size(self) -> None:
        self.browser.resize(320, 568, mobile=True)
        self.show(generate("100 2 9000"))
        self.expect_no_sideways_scroll(320)
        self.assertGreater(self.browser.box("#cover rect")["width"], 16)

    def test_a_false_lookup_is_marked_on_a_phone(self) -> None:
        self.browser.resize(320, 568, mobile=True)
        for name, boards in FALSE_LOOKUPS.items():
            self.show(fixture(name))
            self.expect_no_sideways_scroll(320)
            self.assertIn("A shift wraps round", self.text())
            self.assertEqual(self.count(".objection"), 1)
            self.assertEqual(self.browser.value(
                "[...document.querySelectorAll('.objection + * svg')]"
                ".map(board => board.getAttribute('aria-label').trim())"), boards)

    def test_a_title_stays_text(self) -> None:
        self.show({**generate("3 2 8"), "meta": {"title": HOSTILE}})
        self.assertEqual(self.browser.value(
            "[document.title, document.querySelector('h1').textContent, 'ran' in window]"),
            [HOSTILE, HOSTILE, False])
        picture = ElementTree.fromstring(xocert("show", "--format=svg", text=json.dumps(self.game)))
        self.assertEqual(picture[0].text, HOSTILE)


unittest.main()
