"""What holds for all the pages at once."""

import io
import mimetypes
import random
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from html import unescape
from urllib.parse import urlencode

import pytest

from doublets_db.web.app import create_app
from tests.web.browsers import new_browser

TOKEN = re.compile(r'name="token" value="([^"]+)"')
CAT_TO_DOG = {"start": "cat", "end": "dog"}
PAGES = [
    "/",
    "/play",
    "/boggle",
    "/boggle/referee",
    "/puzzles",
    "/lists",
    "/games",
    "/runs",
    "/define",
]


def chain_on(page):
    return re.findall(r'<span class="unseen">(\w+)', page)


@pytest.mark.slow
def test_no_get_changes_anything(client, database):
    for path in [*PAGES, "/boggle/solve", "/play/check"]:
        fields = CAT_TO_DOG | {"board": "cats/", "list": "english-20", "judge": "english-20"}
        fields |= {"chain": "cat cut", "record": "on", "collection": "term", "word": "cat"}
        assert client.get(path, query_string=fields, follow_redirects=True).status_code == 200
    assert database.lists() == database.runs() == database.games() == database.collections() == []
    assert client.get("/puzzles/1").status_code == 404


def test_text_stays_text(client, cli):
    attack = '"><script>alert(1)</script>'
    cli.ingest("cat cot", name=attack)
    cli("solve", "cat", "cot")
    cli("puzzle", "--start", "cat", "--end", "cot", "--collection", attack)
    client.send("/boggle/referee", {"board": "ca/xt", "name1": attack, "match": attack})
    for path in [*PAGES, "/boggle/solve", "/boggle/1", "/runs/1", "/puzzles/collection"]:
        fields = dict.fromkeys(["start", "end", "board", "name"], attack)
        response = client.get(path, query_string=fields)
        assert "<script>" not in response.text
        assert attack in unescape(response.text)
        assert "script-src 'self';" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("path", "fields", "field"),
    [
        ("/", {"start": "zzq", "end": "dog"}, "start"),
        ("/", {"start": "cat", "end": "mouse"}, "end"),
        ("/", CAT_TO_DOG | {"budget": "999999999"}, "budget"),
        ("/", CAT_TO_DOG | {"revisit": "on"}, "revisit"),
        ("/", CAT_TO_DOG | {"list": "/etc/passwd"}, "list"),
        ("/puzzles", {"number": "5000"}, "number"),
        ("/boggle/solve", {"board": "/etc/passwd"}, "board"),
        ("/", CAT_TO_DOG | {"moves": ""}, "moves"),
        ("/runs", {"before": "x"}, "before"),
        ("/runs", {"since": "yesterday"}, "since"),
    ],
)
def test_a_message_stands_beside_its_field(client, cli, path, fields, field):
    cli.ingest("cat cot dot dog")
    response = client.get(path, query_string=fields)
    assert response.status_code == 400
    assert response.text.count('-error" role="alert"') == 1
    assert re.findall(r' id="\w+-(\w+)-error"', response.text) == [field]


def test_sizes_and_budgets_are_bounded(client, cli):
    cli.ingest("cat cot dot dog")
    assert client.send("/", CAT_TO_DOG | {"avoid": "a" * 70_000}).status_code == 413
    client.send("/", CAT_TO_DOG | {"strategy": "queue", "revisit": "on"})
    assert cli.sql("SELECT json_extract(options, '$.budget') FROM runs") == [(500_000,)]


@pytest.mark.slow
def test_no_field_names_a_file_or_loads_code(client, database, tmp_path):
    (words := tmp_path / "secret.txt").write_text("zebra\nzebus\n")
    (code := tmp_path / "mine.py").write_text("open('ran', 'w').close()\nclass Mine: pass")
    for path, field in [
        ("/lists", "pasted"), ("/lists", "file"), ("/lists", "from_list"), ("/", "avoid"),
        ("/", "list"), ("/puzzles", "pairs"), ("/puzzles", "with_words"), ("/play/check", "chain"),
        ("/boggle/solve", "board"),
    ]:  # fmt: skip
        fields = (CAT_TO_DOG if path == "/" else {}) | {field: str(words)}
        assert "zebus" not in client.send(path, fields, follow_redirects=True).text
    client.send("/lists", {"file": (io.BytesIO(b"cat\ncot\n"), str(words))})
    assert [row["word"] for row in database.lists.export("secret")] == ["cat", "cot"]
    assert (
        "is not a strategy"
        in client.send("/", {"start": "cat", "end": "cot", "strategy": f"{code.name}:Mine"}).text
    )
    assert not (tmp_path / "ran").exists()


def test_scripts_are_served_as_scripts_whatever_the_system_says(database):
    mimetypes.add_type("text/plain", ".js")
    with create_app(database, "key").test_client().get("/static/page.js") as response:
        assert response.mimetype == "text/javascript"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_no_input_gives_a_500(client, cli, seed):
    cli.ingest("cat cot dot dog cog")
    client.send("/play", CAT_TO_DOG | {"kind": "given"})
    client.send("/boggle", {})
    client.send("/boggle/referee", {"board": "ca/xt", "words1": "cat"})
    cli("puzzle", "--start", "cat", "--end", "dog", "--collection", "cat")
    chance = random.Random(seed)
    shown_set = client.send("/puzzles", {"pairs": "cat dog", "clues": "on"}).location
    shown_set = shown_set.removeprefix(client.home)
    paths = [*PAGES, "/play/1", "/boggle/1", "/boggle/2", shown_set, "/puzzles/collection?name=cat"]
    extras = ["before", "remedy", "key", "endpoint", "_method", "swapped", "typed"]
    names = {
        p: sorted({*re.findall(r' name="([\w-]+)"', client.get(p).text), *extras}) for p in paths
    }
    for path, like in [
        ("/boggle/solve", "/boggle"), ("/play/check", "/play"),
        ("/lists/manage", "/lists"), ("/boggle/2/correct", "/boggle/2"), ("/play/" + "9" * 30, "/"),
    ]:  # fmt: skip
        names[path] = names[like]
    values = ["", "cat", "dog", "0", "1", "3", "-1", "9" * 30, "²", "٣", "\0", "on", "common", "ß"]
    values += ["mine", "stack", "anagram", "daily", "hard", "undo", "a/b", "0001-01-01", "がき"]
    values += [
        "swap 1",
        "style shuffle",
        "copy 1",
        "play 1",
        "play 9",
        "keep",
        "download",
        "export",
        "start=",
        "cat cot",
        "a\nb",
    ]
    for _ in range(300):
        path = chance.choice(list(names))
        fields = {name: chance.choice(values) for name in chance.sample(names[path], 3)}
        fields = chance.choice([{}, CAT_TO_DOG]) | fields
        address = f"{path}{'&' if '?' in path else '?'}{urlencode(fields)}"
        assert client.get(address, follow_redirects=True).status_code < 500, address
        assert client.send(path, fields, follow_redirects=True).status_code < 500, (path, fields)


def test_a_replaced_list_is_noticed(client, cli):
    cli.ingest("cat cot dot dog")
    game = client.send("/play", CAT_TO_DOG | {"kind": "given"}).location
    assert "dot" in chain_on(client.get("/", query_string=CAT_TO_DOG).text)
    cli.ingest("cat cot cog dog", "--replace")
    assert "cog" in chain_on(client.get("/", query_string=CAT_TO_DOG).text)
    assert "replaced or removed" in client.get(game).text


def test_a_word_after_the_clock_does_not_count(client, cli, database):
    cli.ingest("кот")
    game = client.send("/boggle", {}).location
    with closing(sqlite3.connect(database.path)) as connection, connection:
        connection.execute("UPDATE boggle_games SET started_at = '2001-01-01T00:00:00Z'")
    assert cli.sql("SELECT outcome FROM boggle_history") == [("finished",)]
    assert "You found 0 words" in client.send(game, {"word": "кот"}, follow_redirects=True).text


@pytest.mark.slow
def test_twenty_clients_at_once(printed_address, database):
    links, opener = database.links("english-50"), new_browser()
    graph = links.graph(5)
    island = graph.spelled(n for level in graph.levels(graph.numbers["bread"]) for n in level)
    pairs = [tuple(random.Random(seed).sample(island, 2)) for seed in range(60)]
    first_page = opener.open(printed_address)
    token = TOKEN.search(first_page.read().decode())[1]

    def solve(pair):
        body = urlencode({"start": pair[0], "end": pair[1], "token": token}).encode()
        return chain_on(opener.open(first_page.url, body).read().decode())

    with ThreadPoolExecutor(20) as clients:
        chains = list(clients.map(solve, pairs))
    assert chains == [list(links.shortest_chain(*pair)) for pair in pairs]
    assert sorted(run["chain"] for run in database.runs()) == sorted(map(" ".join, chains))


def test_a_port_in_use(listener, cli):
    assert "is in use" in cli.error("serve", "--port", listener.port)
