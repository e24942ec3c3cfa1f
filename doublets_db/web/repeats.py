"""Making a button that is pressed twice act once, with or without scripts."""

from dataclasses import dataclass, field
from hashlib import file_digest, sha256
from threading import Event, Lock
from time import monotonic
from typing import Any, cast
from urllib.parse import urlsplit

from flask import Flask, Response, g, request, request_finished

SECONDS_BETWEEN_PRESSES = 2


@dataclass
class _Submission:
    content: bytes  # A digest of its address, fields and files.
    done: Event = field(default_factory=Event)
    answer: tuple[bytes, int, list[tuple[str, str]]] | None = None  # Only if it succeeded.
    leads_to: str = ""  # The path of its result.
    expires: float = float("inf")


def answer_repeats_alike(app: Flask) -> None:
    """Give a POST the last one's answer, if it is the same and comes during it or just after.

    It is no repeat if the user has been to some other page in between.
    """
    lock, latest = Lock(), _Submission(b"")

    @app.before_request
    def answer_a_repeat() -> Response | None:
        nonlocal latest
        if request.method != "POST":
            is_page = request.endpoint not in (None, "static")
            is_elsewhere = is_page and request.script_root + request.path != latest.leads_to
            if is_elsewhere and latest.done.is_set():
                latest.expires = 0
            return None
        content = _content()
        with lock:
            first = latest
            if content != first.content or monotonic() > first.expires:
                latest = g.submission = _Submission(content)
                return None
        first.done.wait()
        return Response(*first.answer) if first.answer else None

    # By this signal the answer has the cookie of its message.
    @request_finished.connect_via(app)
    def keep_the_answer(sender: Flask, response: Response, **extra: object) -> None:
        if "submission" in g and response.status_code < 400 and response.is_sequence:
            g.submission.answer = response.get_data(), response.status_code, list(response.headers)
            g.submission.leads_to = urlsplit(response.location or "").path

    @app.teardown_request
    def release_repeats(error: BaseException | None) -> None:
        if submission := g.get("submission"):
            submission.expires = monotonic() + SECONDS_BETWEEN_PRESSES if submission.answer else 0
            submission.done.set()


def _content() -> bytes:
    digest = sha256(ascii((request.full_path, list(request.form.lists()))).encode())
    for _, upload in request.files.items(multi=True):
        digest.update(ascii(upload.filename).encode())
        digest.update(file_digest(cast(Any, upload.stream), "sha256").digest())
        upload.stream.seek(0)
    return digest.digest()
