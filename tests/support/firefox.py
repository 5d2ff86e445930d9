"""Drives the system's own Firefox over WebDriver BiDi. Playwright can drive only its own build of it."""

import json
import re
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.support.browsers import program

PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}
FIND = """(selector, text) => new Promise(function look(found) {
  const element = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
  if (element && !element.closest("[data-resting]")) found(element);
  else setTimeout(look, 50, found);
})"""


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self.call("session.new", capabilities={})
        self.tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv(timeout=120))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self.call("browsingContext.setViewport", context=self.tab, viewport={"width": 360, "height": 640})
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def find(self, selector, text):
        """Waits for an element that holds the text."""
        script = f"({FIND})({json.dumps(selector)}, {json.dumps(text)})"
        found = self.call("script.evaluate", expression=script, target={"context": self.tab}, awaitPromise=True)
        return {"sharedId": found["result"]["sharedId"]}

    def click(self, text):
        move = {
            "type": "pointerMove",
            "x": 0,
            "y": 0,
            "origin": {"type": "element", "element": self.find("button", text)},
        }
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.call("input.performActions", context=self.tab, actions=[{"type": "pointer", "id": "", "actions": steps}])


@contextmanager
def firefox(profile):
    profile.mkdir()
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    path = program("firefox-esr", "firefox")
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", proxy=None, max_size=None, open_timeout=120) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
