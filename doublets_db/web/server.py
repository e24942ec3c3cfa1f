"""Listening, on this computer only."""

import errno
import logging
from typing import Any

from flask import Flask
from waitress.server import create_server

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.web.guard import LARGEST_REQUEST, LARGEST_UPLOAD

HOST = "127.0.0.1"


def listen(app: Flask, port: int) -> Any:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns of every short queue.
    try:
        return create_server(
            app,
            host=HOST,
            port=port,
            threads=8,
            max_request_body_size=2 * LARGEST_UPLOAD,  # Below this, the page explains its limit.
            max_request_header_size=4 * LARGEST_REQUEST,
        )
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise InputError(
            f"Port {port} {cause}.", "port", Remedy("port", lead="To choose another,")
        ) from None
