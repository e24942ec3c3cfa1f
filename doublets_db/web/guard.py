"""Keeping other sites out. Only a POST changes anything, and only our own pages can make one."""

from secrets import compare_digest, token_urlsafe

from flask import Flask, Response, abort, request

LARGEST_REQUEST = 64 * 1024

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def protect(app: Flask) -> None:
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=LARGEST_REQUEST)
    token = token_urlsafe()
    app.jinja_env.globals["token"] = token

    @app.before_request
    def refuse_other_sites() -> None:
        is_foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        # Another site may link to a page, but not set searches going behind the user's back.
        if is_foreign and request.headers.get("Sec-Fetch-Dest") != "document":
            abort(403)
        if request.method == "POST" and (
            is_foreign
            or request.origin not in (None, f"http://{request.host}")
            or not compare_digest(request.form.get("token", "").encode(), token.encode())
        ):
            abort(
                403, "That did not come from a current page of this server. Reload and try again."
            )

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
