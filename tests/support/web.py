"""A web server on loopback that stands in for wherever a shared sheet lives."""

import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        answer = self.server.answers.get(self.path, (404, {}, b""))
        with suppress(OSError):  # the client may have given up
            answer(self) if callable(answer) else self.reply(*answer)

    def reply(self, status, headers, body):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            if value is not None:
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    def __init__(self, certificate):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answers, self.requests = {}, []
        self.url = f"http{'s' if certificate else ''}://127.0.0.1:{self.server_port}"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self.socket = context.wrap_socket(self.socket, server_side=True)

    def put(self, path, body, status=200, **headers):
        """Returns its address. A header's name is written with _ for -."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.answers[path] = status, headers, body.encode() if isinstance(body, str) else body
        return self.url + path


@contextmanager
def running_site(certificate=None):
    with Site(certificate) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()
