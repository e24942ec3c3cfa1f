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
    "lists": b"Add a list",
    "games": b"Games",
    "define?word=geese": b"goose",
    "static/page.js": b"import",
    "static/idiomorph.js": b"Idiomorph",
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
        form = browser.open(address + "puzzles")
        token = re.findall(r'name="token" value="(\w+)"', form.read().decode())[0]
        puzzles = browser.open(form.url, f"token={token}&length=3&steps=3".encode())
        assert b"%PDF" in browser.open(puzzles.url, f"token={token}&do=download".encode()).read()
        print("ok a sheet")
    finally:
        server.terminate()
