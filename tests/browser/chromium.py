"""Drives headless Chromium over its DevTools pipe, with nothing but the standard library."""
import fcntl
import json
import os
import subprocess
from pathlib import Path
from typing import Any

KEY_CODES = {"Backspace": 8, "Enter": 13, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowRight": 39,
             "ArrowUp": 38, "ArrowDown": 40, "Tab": 9, "Escape": 27}


class Browser:
    def __init__(self, profile: Path) -> None:
        commands, to_browser = os.pipe()
        from_browser, replies = os.pipe()

        def place_pipes() -> None:
            """Chromium reads descriptor 3 and writes 4, which the pipes may now hold."""
            spares = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (commands, replies)]
            for place, spare in enumerate(spares, 3):
                os.dup2(spare, place)

        # Chromium refuses to start as root with its sandbox on.
        self.process = subprocess.Popen(
            ["chromium", "--headless", "--remote-debugging-pipe", f"--user-data-dir={profile}",
             "--disable-background-networking", *(["--no-sandbox"] if os.geteuid() == 0 else [])],
            preexec_fn=place_pipes, close_fds=False, stderr=subprocess.DEVNULL)
        os.close(commands)
        os.close(replies)
        self.to_browser, self.from_browser = to_browser, from_browser
        self.unread, self.calls = b"", 0
        self.events: list[Any] = []
        self.session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self.session = {}
        self.call("Browser.close")
        self.process.wait()

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            block = os.read(self.from_browser, 1 << 16)
            if not block:
                raise RuntimeError("Chromium has gone away")
            self.unread += block
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, **params: Any) -> Any:
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        os.write(self.to_browser, json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            pass
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def seen(self, method: str) -> list[Any]:
        return [event["params"] for event in self.events if event["method"] == method]

    def resize(self, width: int, height: int, zoom: float = 1, mobile: bool = False) -> None:
        """A browser's zoom gives the page fewer and larger pixels."""
        self.call("Emulation.setDeviceMetricsOverride", width=round(width / zoom),
                  height=round(height / zoom), deviceScaleFactor=zoom, mobile=mobile)
        self.value("new Promise(done => requestAnimationFrame(() => done()))")

    def set_colours(self, dark: bool = False, forced: bool = False) -> None:
        """Dark is both the reader's wish and the browser's own darkening of a light page."""
        self.call("Emulation.setAutoDarkModeOverride", enabled=dark and not forced)
        self.call("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "forced-colors", "value": "active" if forced else "none"}])

    def screenshot(self, selector: str) -> str:
        """A PNG in base 64, without the element's outermost pixels."""
        box = self.box(selector)
        clip = {"x": box["x"] + 2, "y": box["y"] + 2, "width": box["width"] - 4,
                "height": box["height"] - 4, "scale": 1}
        return str(self.call("Page.captureScreenshot", clip=clip)["data"])

    def open(self, page: Path, fragment: str = "") -> None:
        self.load("Page.navigate", url=page.as_uri() + fragment)

    def load(self, method: str, **params: Any) -> None:
        self.events = []
        self.call(method, **params)
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def value(self, script: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=script, returnByValue=True,
                          awaitPromise=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["exceptionDetails"])
        return reply["result"].get("value")

    def press(self, key: str) -> None:
        """With the key's code and text, so that the browser's own response to it is tried too."""
        code = KEY_CODES.get(key) or ord(key)
        text = "\r" if key == "Enter" else key if len(key) == 1 else ""
        self.call("Input.dispatchKeyEvent", type="keyDown", key=key, windowsVirtualKeyCode=code,
                  text=text)
        self.call("Input.dispatchKeyEvent", type="keyUp", key=key, windowsVirtualKeyCode=code)

    def box(self, selector: str) -> Any:
        return self.value(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")

    def click(self, name: str, across: float = 0.5) -> None:
        box = self.box(f"#{name}")
        self.click_at(box["x"] + across * box["width"], box["y"] + box["height"] / 2)

    def click_at(self, x: float, y: float) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, x=x, y=y)

    def tap_at(self, x: float, y: float) -> None:
        self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
