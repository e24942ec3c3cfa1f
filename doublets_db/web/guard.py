"""Keeping out other accounts and other sites.

Only a browser that has shown the key gets a page. Only a POST changes anything, and only our own
pages can make one.

A browser sends a host's cookies to all its ports, where another account may be listening. So the
pages are under a secret path, their home, and the cookies are sent only to that path.
"""

import hmac
import re
from collections.abc import Iterable
from datetime import timedelta
from urllib.parse import quote, urlencode
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, abort, g, redirect, render_template, request
from werkzeug import Response

LARGEST_REQUEST = 64 * 2**10
LARGEST_OPTIONS = 2**20  # A set's may have the user's own pairs, with their clues.
LARGEST_UPLOAD = 64 * 2**20

_LARGER_REQUESTS = {
    "lists.add": LARGEST_UPLOAD + LARGEST_REQUEST,  # With the rest of its form.
    "puzzles.page": LARGEST_OPTIONS,
    "puzzles.act": 8 * 2**20,  # It has every prompt and clue of a set.
}
_HOME_DIGITS = 24
_COOKIE = "doublets-db-owner"
_COOKIE_AGE = timedelta(days=400)  # The most that browsers allow. Each visit renews it.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # Another port is another origin, and never learns the home.
    "X-Content-Type-Options": "nosniff",
}


def protect(app: Flask, key: str, single_use_key: str | None = None) -> None:
    # The secrets all come from the key, so that bookmarks and open pages outlast a restart.
    def secret(use: str) -> str:
        return hmac.digest(key.encode(), use.encode(), "sha256").hex()

    home, cookie, token = "/" + secret("home")[:_HOME_DIGITS], secret("owner"), secret("form")
    unused = [single_use_key] if single_use_key else []
    app.config.update(
        APPLICATION_ROOT=home,
        MAX_CONTENT_LENGTH=LARGEST_REQUEST,
        SECRET_KEY=secret("messages"),
        SESSION_COOKIE_NAME="doublets-db-messages",
        SESSION_COOKIE_SAMESITE="Lax",
        TRUSTED_HOSTS=["127.0.0.1", "localhost"],
    )
    app.jinja_env.globals["token"] = token
    app.wsgi_app = _under_any_home(app.wsgi_app)  # type: ignore[assignment]

    def is_key(given: str) -> bool:
        given = given.rpartition("key=")[2].strip()  # The whole address may have been pasted.
        if any(_same(given, each) for each in unused):
            unused.clear()
            return True
        return _same(given, key)

    @app.before_request
    def admit_the_owner() -> Response | tuple[str, int] | None:
        if request.endpoint == "static" or request.url_rule is None:
            return None  # These say nothing of the database.
        given = request.args.get("key")
        has_cookie = any(_same(each, cookie) for each in request.cookies.getlist(_COOKIE))
        g.is_owner = is_key(given or "") or (has_cookie and _same(request.script_root, home))
        others = [pair for pair in request.args.items(multi=True) if pair[0] != "key"]
        if not g.is_owner:
            return render_template("locked.html", others=others, was_tried=bool(given)), 403
        if given is not None:
            query = f"?{urlencode(others)}" if others else ""
            return redirect(home + quote(request.path) + query, 303)
        return None

    @app.before_request
    def refuse_other_sites() -> None:
        is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        # Another site may link to a page, but not set searches going behind the user's back.
        if is_foreign and request.headers.get("Sec-Fetch-Dest") != "document":
            abort(403)
        if largest := _LARGER_REQUESTS.get(request.endpoint or ""):
            request.max_content_length = request.max_form_memory_size = largest
        if request.method == "POST" and (
            is_foreign
            or request.origin not in (None, f"http://{request.host}")
            or not _same(request.form.get("token", ""), token)
        ):
            abort(403, "That did not come from a page of this server. Reload, and try again.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        # Back must ask for a page afresh. For a refused form, that would be the browser's error.
        is_page = request.method == "GET" and request.endpoint != "static"
        response.headers["Cache-Control"] = "no-store" if is_page else "private, no-cache"
        if g.get("is_owner"):
            response.set_cookie(
                _COOKIE, cookie, _COOKIE_AGE, path=home, httponly=True, samesite="Lax"
            )
        return response


def _under_any_home(pages: WSGIApplication) -> WSGIApplication:
    """Route by what follows the home, right or wrong.

    A page's links begin with the home that was asked for, so a stranger learns nothing from them.
    """

    def route(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if parts := re.fullmatch(f"(/[0-9a-f]{{{_HOME_DIGITS}}})(/.*|)", environ["PATH_INFO"]):
            environ["SCRIPT_NAME"], environ["PATH_INFO"] = parts[1], parts[2] or "/"
        return pages(environ, start_response)

    return route


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())
