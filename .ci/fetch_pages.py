"""Start the server with the command in the arguments, and fetch one of each kind of thing."""

import os
import re
import subprocess
import sys
from tempfile import TemporaryDirectory
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

EXPECTED = {
    "?start=cat&end=dog": b"3 steps",
    "play": b"daily",
    "boggle/solve?board=ca/xt": b"1 word",
    "puzzles/sheet.pdf?length=3&steps=3": b"%PDF",
    "lists": b"Add a list",
    "games": b"Games",
    "define?word=geese": b"goose",
    "static/page.js": b"import",
    "runs": b"History",
    "static/style.css": b".tile",
}

browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
with (
    TemporaryDirectory() as key_folder,
    subprocess.Popen(
        sys.argv[1:],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"XDG_DATA_HOME": key_folder},
    ) as server,
):
    try:
        address = browser.open(re.findall(r"http://\S+", server.stdout.readline())[0]).url
        for path, content in EXPECTED.items():
            assert content in browser.open(address + path).read(), path
            print("ok", path)
    finally:
        server.terminate()
