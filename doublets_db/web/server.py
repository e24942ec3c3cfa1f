"""Listening, on this computer only."""

import errno
import logging
from typing import Any

from waitress.server import create_server

from doublets_db import Database
from doublets_db.errors import InputError
from doublets_db.web.app import create_app
from doublets_db.web.guard import LARGEST_REQUEST

HOST = "127.0.0.1"


def listen(database: Database, port: int, first_list: str | None = None) -> Any:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # It warns of every short queue.
    try:
        return create_server(
            create_app(database, first_list),
            host=HOST,
            port=port,
            threads=8,
            max_request_body_size=LARGEST_REQUEST,
            max_request_header_size=4 * LARGEST_REQUEST,
        )
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise InputError(f"Port {port} {cause}. Choose another with --port.") from None
