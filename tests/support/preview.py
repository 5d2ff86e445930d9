"""The real `pnp preview` in its own process, and a client for it."""

import http.client
import io
import json
import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager

from websockets.sync.client import connect

from tests.support.workshop import read_picture

_PATIENCE_SECONDS = 90


class Preview:
    def __init__(self, process):
        self.process = process
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", process.stdout.readline()).groups()
        self.port = int(port)

    def get(self, path, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=_PATIENCE_SECONDS)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response, response.read()

    def socket(self, **options):
        return connect(f"ws://127.0.0.1:{self.port}/live", proxy=None, max_size=None, **options)

    def wait_for(self, condition):
        """The first finished state, from now on, that meets the condition."""
        deadline, state = time.monotonic() + _PATIENCE_SECONDS, {}
        with self.socket() as socket:
            while time.monotonic() < deadline:
                if message := socket.recv(_PATIENCE_SECONDS):
                    state = json.loads(message)
                    state["items"] = {item["name"]: item for section in state["sections"] for item in section["items"]}
                    if not state["is_drawing"] and condition(state):
                        return state
        raise AssertionError(f"The preview never reached the state that was expected: {state.get('problems')}")

    def picture(self, key, size="small"):
        """None if a later save has already replaced it."""
        response, png = self.get(f"/{size}/{key}.png")
        return read_picture(io.BytesIO(png)) if response.status == 200 else None


@contextmanager
def running_preview(game, *options):
    command = [sys.executable, "-m", "generator", "preview", str(game), "--no-open", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield Preview(process)
        finally:
            process.kill()
