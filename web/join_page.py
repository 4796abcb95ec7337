"""Joins the page into one file. Arguments: the build folder, and xocert's version."""
import base64
import hashlib
import html
import re
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent
VIEWER = WEB.parent / "src/render/page"
SIZE_LIMIT = 1024 * 1024


def join(folder: Path, names: str, ending: str) -> str:
    text = "".join((folder / f"{name}.{ending}").read_text("utf-8") for name in names.split())
    if re.search("</script|</style|<!--", text, re.IGNORECASE):
        sys.exit(f"one of these would end its element early: {names}")
    return text


def licences(build: Path) -> str:
    """Of all the code that the page holds."""
    files = {"xocert": WEB.parent / "LICENSE", "cJSON": build / "sources/cjson/LICENSE",
             "zlib": build / "sources/zlib/LICENSE",
             "wasi-libc": Path("/usr/share/doc/wasi-libc/copyright")}
    return "\n".join(f"== {name}\n\n{path.read_text('utf-8')}" for name, path in files.items())


def main(build: Path, version: str) -> None:
    script = join(VIEWER, "game position closeup controls", "js") + join(
        WEB / "page",
        "elements tasks work stage findings link take_away texts make check play lookup main", "js")
    parts = {
        "STYLE": join(VIEWER, "viewer", "css") + join(WEB / "page", "style", "css"),
        "SCRIPT": script,
        "SCRIPT_HASH": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "WORKER": join(WEB / "worker", "wasi worker", "js"),
        "MODULE": base64.b64encode((build / "xocert.wasm").read_bytes()).decode(),
        "LICENCES": html.escape(licences(build)),
        "VERSION": version,
    }
    template = (WEB / "page/index.html").read_text("utf-8")
    page = re.sub("@([A-Z_]+)@", lambda found: parts[found[1]], template).encode()
    if len(page) >= SIZE_LIMIT:
        sys.exit(f"the page has {len(page)} bytes, and must stay under {SIZE_LIMIT}")
    (build / "site").mkdir(exist_ok=True)
    (build / "site/index.html").write_bytes(page)


main(Path(sys.argv[1]), sys.argv[2])
