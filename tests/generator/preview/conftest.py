from contextlib import ExitStack

import pytest

from tests.support.preview import running_preview


@pytest.fixture
def start_preview():
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(running_preview(*arguments))
