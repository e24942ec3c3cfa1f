import random
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest

from doublets_db import Database
from doublets_db.web.app import create_app

TOKEN = re.compile(r'name="token" value="([^"]+)"')
CAT_TO_DOG = {"start": "cat", "end": "dog"}
PAGES = ["/", "/play", "/boggle", "/puzzles", "/runs"]


@pytest.fixture
def served(db_path):
    with Database(db_path, store_builtin=False) as database:
        yield database


@pytest.fixture
def client(served):
    client = create_app(served).test_client()
    token = TOKEN.search(client.get("/").text)[1]
    client.send = lambda path, fields, **settings: client.post(
        path, data=fields | {"token": token}, **settings
    )
    return client


def chain_on(page):
    return re.findall(r'<span class="unseen">(\w+)', page)


def test_no_get_changes_anything(client, database):
    for path in [*PAGES, "/boggle/solve", "/puzzles/sheet.pdf"]:
        fields = CAT_TO_DOG | {"board": "cats/", "list": "english-20", "judge": "english-20"}
        assert client.get(path, query_string=fields).status_code == 200
    assert (database.lists(), database.runs()) == ([], [])


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
        {"Host": "elsewhere.example"},
    ],
)
def test_another_site_cannot_record(client, database, headers):
    assert client.send("/", CAT_TO_DOG, headers=headers).status_code in (400, 403)
    assert database.runs() == []


def test_a_post_needs_the_pages_token(client, database):
    assert client.post("/", data=CAT_TO_DOG).status_code == 403
    assert client.post("/", data=CAT_TO_DOG | {"token": "é"}).status_code == 403
    assert client.send("/", CAT_TO_DOG, headers={"Origin": "http://localhost"}).status_code == 303
    assert len(database.runs()) == 1


def test_a_foreign_host_reads_nothing(client):
    for path in ("/runs", "/static/style.css"):
        assert client.get(path, headers={"Host": "elsewhere.example"}).status_code == 400


def test_text_stays_text(client, cli):
    attack = '"><script>alert(1)</script>'
    cli.ingest("cat cot", name=attack)
    cli("solve", "cat", "cot")
    for path in [*PAGES, "/boggle/solve"]:
        response = client.get(path, query_string=dict.fromkeys(["start", "end", "board"], attack))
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
        ("/runs", {"since": "yesterday"}, "since"),
    ],
)
def test_a_message_stands_beside_its_field(client, cli, path, fields, field):
    cli.ingest("cat cot dot dog")
    response = client.get(path, query_string=fields)
    assert response.status_code == 400
    assert f'aria-describedby="{field}-error"' in response.text
    assert f'id="{field}-error"' in response.text


def test_sizes_and_budgets_are_bounded(client, cli):
    cli.ingest("cat cot dot dog")
    assert client.send("/", CAT_TO_DOG | {"avoid": "a" * 70_000}).status_code == 413
    client.send("/", CAT_TO_DOG | {"strategy": "queue", "revisit": "on"})
    assert cli.sql("SELECT json_extract(options, '$.budget') FROM runs") == [(500_000,)]


@pytest.mark.parametrize("seed", range(3))
def test_no_input_gives_a_500(client, cli, seed):
    cli.ingest("cat cot dot dog cog")
    client.send("/play", CAT_TO_DOG | {"kind": "given"})
    client.send("/boggle", {})
    chance = random.Random(seed)
    pages = "".join(client.get(path).text for path in [*PAGES, "/play/1", "/boggle/1"])
    names = sorted({*re.findall(r' name="(\w+)"', pages), "before", "_method", "endpoint"})
    values = ["", "cat", "dog", "0", "1", "3", "-1", "9" * 30, "²", "٣", "\0", "on", "common", "ß"]
    values += ["mine", "stack", "anagram", "daily", "hard", "undo", "a/b", "0001-01-01", "がき"]
    paths = [
        *PAGES,
        "/play/1",
        "/boggle/1",
        "/boggle/solve",
        "/puzzles/sheet.pdf",
        "/play/" + "9" * 30,
    ]
    for _ in range(250):
        fields = {name: chance.choice(values) for name in chance.sample(names, 4)}
        fields, path = chance.choice([{}, CAT_TO_DOG]) | fields, chance.choice(paths)
        assert client.get(path, query_string=fields).status_code < 500, (path, fields)
        assert client.send(path, fields).status_code < 500, (path, fields)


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
    with database.store.writing() as connection:
        connection.exec_driver_sql("UPDATE boggle_games SET started_at = '2001-01-01T00:00:00Z'")
    assert "You found 0 words" in client.send(game, {"word": "кот"}, follow_redirects=True).text


def test_twenty_clients_at_once(address, database):
    links, opener = database.links("english-50"), build_opener(ProxyHandler({}))
    graph = links.graph(5)
    island = graph.spelled(n for level in graph.levels(graph.numbers["bread"]) for n in level)
    pairs = [tuple(random.Random(seed).sample(island, 2)) for seed in range(60)]
    token = TOKEN.search(opener.open(address).read().decode())[1]

    def solve(pair):
        body = urlencode({"start": pair[0], "end": pair[1], "token": token}).encode()
        return chain_on(opener.open(address, body).read().decode())

    with ThreadPoolExecutor(20) as clients:
        chains = list(clients.map(solve, pairs))
    assert chains == [list(links.shortest_chain(*pair)) for pair in pairs]
    assert sorted(run["chain"] for run in database.runs()) == sorted(map(" ".join, chains))


def test_a_port_in_use(address, cli):
    assert address.startswith("http://127.0.0.1:")
    assert "is in use" in cli.error("serve", "--port", address.rpartition(":")[2])
