"""The HTML page in a real browser. Argument: xocert's path."""
import json
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from chromium import Browser

XOCERT = sys.argv.pop(1)
CERTIFICATES = Path(__file__).resolve().parents[2] / "fixtures/certificates"
HOSTILE = "</title></svg></script><script>window.ran = 1</script><img src=x> &amp; \"' 黑"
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


def xocert(*arguments: str, text: str = "") -> str:
    return subprocess.run([XOCERT, *arguments], input=text, capture_output=True,
                          encoding="utf-8").stdout


def generate(question: str) -> Any:
    return json.loads(xocert("generate", *question.split(), "--seed", "1"))


class Page(unittest.TestCase):
    def setUp(self) -> None:
        signal.alarm(300)  # against hangs only
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.page = Path(folder.name) / "page.html"
        self.browser = Browser(Path(folder.name) / "profile")
        self.addCleanup(self.browser.close)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])
        requests = self.browser.seen("Network.requestWillBeSent")
        self.assertEqual([each["request"]["url"] for each in requests], [self.page.as_uri()])

    def show(self, game: Any, *options: str, width: int = 1000) -> None:
        self.game = game
        xocert("show", "-o", str(self.page), *options, text=json.dumps(game))
        self.browser.open(self.page, width, 700)

    def move(self) -> int:
        return int(self.browser.value("document.getElementById('slider').value"))

    def expect_position(self, move: int, ending: bool = False) -> None:
        moves = self.game["moves"][:move]
        script = READ_BOARD.replace("ROWS", str(self.game["rows"]))
        self.assertEqual(self.browser.value(script.replace("COLS", str(self.game["cols"]))),
                         {"x": moves[::2], "o": moves[1::2], "last": moves[-1:], "ending": ending,
                          "numbers": move if self.game["rows"] <= 31 else 0})
        self.assertIn(f"Move {move} of", self.browser.value("document.body.innerText"))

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

    def test_it_fits_a_phone_and_starts_at_the_move_asked_for(self) -> None:
        self.show(generate("15 5 41"), "--move", "7", width=360)
        self.assertEqual(self.browser.value("document.documentElement.scrollWidth"), 360)
        self.expect_position(7)
        self.browser.click("next")
        self.expect_position(8)
        self.browser.click("back")
        self.expect_position(7)

    def test_a_rejected_game_says_so_and_stops_at_the_fault(self) -> None:
        self.show(json.loads((CERTIFICATES / "rejected/early-line/anti-diagonal.json").read_text()))
        self.expect_position(9, ending=True)
        self.assertIn("Rejected: X completes 5", self.browser.value("document.body.innerText"))

    def test_a_title_stays_text(self) -> None:
        self.show({**generate("3 2 8"), "meta": {"title": HOSTILE}})
        self.assertEqual(self.browser.value(
            "[document.title, document.querySelector('h1').textContent, 'ran' in window]"),
            [HOSTILE, HOSTILE, False])
        picture = ElementTree.fromstring(xocert("show", "--format=svg", text=json.dumps(self.game)))
        self.assertEqual(picture[0].text, HOSTILE)


unittest.main()
