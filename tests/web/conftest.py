import re

import pytest

from tests.support import start_process


@pytest.fixture
def address(english):
    """A real `serve` process, on the test's database."""
    with start_process("serve", "--port", 0) as process:
        try:
            yield re.search(r"http://\S+?(?=/ )", process.stdout.readline())[0]
        finally:
            process.terminate()
        assert "Traceback" not in process.stderr.read()
