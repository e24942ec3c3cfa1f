"""Start the server with the command in the arguments, and fetch one of each kind of thing."""

import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

EXPECTED = {
    "?start=cat&end=dog": b"3 steps",
    "play": b"daily",
    "boggle/solve?board=ca/xt": b"1 word",
    "puzzles/sheet.pdf?length=3&steps=3": b"%PDF",
    "runs": b"History",
    "static/style.css": b".tile",
}

with subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True) as server:
    try:
        address = re.findall(r"http://\S+", server.stdout.readline())[0]
        for path, content in EXPECTED.items():
            assert content in build_opener(ProxyHandler({})).open(address + path).read(), path
            print("ok", path)
    finally:
        server.terminate()
