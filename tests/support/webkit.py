"""Drives WebKitGTK, which shares Safari's engine, over WebDriver and on a display of its own."""

import http.client
import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress

from tests.support.browsers import PATIENCE_MS, program

FIND = """const [selector, text, found] = arguments;
(function look() {
  const element = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
  if (element && !element.closest("[data-resting]")) found(element);
  else setTimeout(look, 50);
})();"""


class WebKit:
    def __init__(self, port):
        self._port, self._path = port, "/session"
        wanted = {"timeouts": {"script": PATIENCE_MS}, "pageLoadStrategy": "eager", "proxy": {"proxyType": "direct"}}
        self._path += "/" + self.call("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def call(self, command, method="POST", **arguments):
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=120)) as connection:
            connection.request(method, self._path + command, json.dumps(arguments))
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    def open(self, url):
        self.call("/url", url=url)

    def run(self, script):
        return self.call("/execute/sync", script=script, args=[])

    def find(self, selector, text=""):
        """Waits for an element that holds the text."""
        [element] = self.call("/execute/async", script=FIND, args=[selector, text]).values()
        return element

    def click(self, text):
        self.call(f"/element/{self.find('button', text)}/click")


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _wait_for(port, driver):
    while driver.poll() is None:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise AssertionError("WebKitWebDriver did not start")


@contextmanager
def webkit(home):
    xvfb, driver = program("Xvfb"), program("WebKitWebDriver")
    with ExitStack() as stack:
        display = stack.enter_context(_running([xvfb, "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE))
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        own = {"DISPLAY": f":{int(display.stdout.readline())}", "HOME": str(home), "GDK_BACKEND": "x11"}
        _wait_for(port, stack.enter_context(_running([driver, f"--port={port}"], env=os.environ | own)))
        page = WebKit(port)
        stack.callback(page.call, "", "DELETE")
        yield page
