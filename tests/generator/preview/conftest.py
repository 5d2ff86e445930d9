import http.client
import io
import json
import re
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from tests.support.workshop import read_picture


class Preview:
    """The real command in its own process, and a client for it."""

    def __init__(self, process):
        self.process = process
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])

    def get(self, path, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response, response.read()

    def wait_for(self, condition):
        """The first state, from now on, that meets the condition."""
        version = ""
        while True:
            state = json.loads(self.get(f"/state?after={version}")[1])
            assert state, "the preview never reached the state that was expected"
            version = state["version"]
            state["items"] = {item["name"]: item for section in state["sections"] for item in section["items"]}
            if condition(state):
                return state

    def picture(self, key, size="small"):
        """None if a later save has already replaced it."""
        response, png = self.get(f"/{size}/{key}.png")
        return read_picture(io.BytesIO(png)) if response.status == 200 else None


@pytest.fixture(scope="module")
def start_preview():
    with ExitStack() as stack:

        def start(game, *options):
            command = [sys.executable, "-m", "generator", "preview", str(game), "--no-open", "--port", "0", *options]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
            process = stack.enter_context(subprocess.Popen(command, **pipes))
            stack.callback(process.kill)
            return Preview(process)

        yield start
