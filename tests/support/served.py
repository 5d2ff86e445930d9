"""The real `referee serve`, in a process of its own, and a page's messages to it."""

import http.client
import json
import secrets
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

from websockets.sync.client import connect


class Served:
    def __init__(self, *arguments, prefix=()):
        self.arguments, self.prefix, self.port = [*map(str, arguments)], prefix, 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "referee", "serve", "--no-open", "--port", str(self.port), *self.arguments]
        self.process = subprocess.Popen([*self.prefix, *command], stdout=subprocess.PIPE, encoding="utf-8")
        self.url = self.process.stdout.readline().split()[-1]
        self.port = urlsplit(self.url).port

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.kill()


class Device:
    """What a page sends, without a browser. `source` is the loopback address that it calls from."""

    def __init__(self, url, source="127.0.0.1"):
        self.url, self.source, self.token, self.match = urlsplit(url), source, secrets.token_hex(16), ""

    def request(self, path, message=None):
        """The status and the body."""
        connection = http.client.HTTPConnection(self.url.netloc, source_address=(self.source, 0), timeout=120)
        with closing(connection):
            body = None if message is None else json.dumps({"token": self.token, "match": self.match, **message})
            connection.request("GET" if body is None else "POST", self.url.path + path, body)
            reply = connection.getresponse()
            is_json = "json" in reply.headers.get("content-type", "")
            return reply.status, json.load(reply) if is_json else reply.read()

    def tap(self, action, /, id=None, after=None, **arguments):
        message = {"id": id or secrets.token_hex(16), "after": after, "name": action, "arguments": arguments}
        return self.request("tap", message)[1]

    def query(self, name, /, **arguments):
        return self.request("query", {"name": name, "arguments": arguments})[1]

    def listen(self):
        address = f"ws://{self.url.netloc}{self.url.path}live?token={self.token}"
        return connect(address, proxy=None, source_address=(self.source, 0))

    def look(self):
        """The state as a page first gets it. Later taps are aimed at its match."""
        with self.listen() as socket:
            state = json.loads(socket.recv())
        self.match = state["match"]["key"] if state["match"] else ""
        return state


def tap(page, *names):
    for name in names:
        within = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
        within.get_by_role("button", name=name).first.click()
