"""Keeping out other accounts and other sites.

Only a browser that has shown the key gets a page. Only a POST changes anything, and only our own
pages can make one.
"""

import hmac
from datetime import timedelta
from urllib.parse import urlencode

from flask import Flask, abort, g, redirect, render_template, request
from werkzeug import Response

LARGEST_REQUEST = 64 * 2**10
LARGEST_UPLOAD = 64 * 2**20
UPLOAD_REQUEST = LARGEST_UPLOAD + LARGEST_REQUEST  # With the rest of its form.

_TAKES_UPLOADS = "lists.add"
_COOKIE = "doublets-db"
_COOKIE_AGE = timedelta(days=400)  # The most that browsers allow. Each visit renews it.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # With no-store, going Back to a refused form would be the browser's error page.
    "Cache-Control": "private, no-cache",
}


def protect(app: Flask, key: str, single_use_key: str | None = None) -> None:
    # Both come from the key, so that a page that is left open outlasts a restart.
    cookie, token = (hmac.digest(key.encode(), use, "sha256").hex() for use in (b"cookie", b"form"))
    unused = [single_use_key] if single_use_key else []
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=LARGEST_REQUEST)
    app.jinja_env.globals["token"] = token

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
        g.is_owner = is_key(given or "") or _same(request.cookies.get(_COOKIE, ""), cookie)
        others = [pair for pair in request.args.items(multi=True) if pair[0] != "key"]
        if not g.is_owner:
            return render_template("locked.html", others=others, was_tried=bool(given)), 403
        if given is not None and request.method != "POST":
            return redirect(request.path + (f"?{urlencode(others)}" if others else ""), 303)
        return None

    @app.before_request
    def refuse_other_sites() -> None:
        is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        # Another site may link to a page, but not set searches going behind the user's back.
        if is_foreign and request.headers.get("Sec-Fetch-Dest") != "document":
            abort(403)
        if request.endpoint == _TAKES_UPLOADS:
            request.max_content_length = request.max_form_memory_size = UPLOAD_REQUEST
        if request.method == "POST" and (
            is_foreign
            or request.origin not in (None, f"http://{request.host}")
            or not _same(request.form.get("token", ""), token)
        ):
            abort(403, "That did not come from a page of this server. Reload, and try again.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if g.get("is_owner"):
            response.set_cookie(_COOKIE, cookie, _COOKIE_AGE, httponly=True, samesite="Lax")
        return response


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())
