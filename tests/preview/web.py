"""A pretend internet on loopback.

cardgen refuses a loopback address for phones, so the tests name this server as the computer's
proxy. Every address then leads here, and no name is looked up.
"""

from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

PAGE = {"Content-Type": "text/html"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, headers, chunks = self.server.replies.get(self.path, (404, PAGE, []))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            for chunk in chunks:
                self.wfile.write(chunk)

    def do_CONNECT(self):
        """No https address answers."""
        self.server.asked.append(self.path)

    def log_message(self, *_):
        pass


class Web(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        # By address: a status, headers, and the chunks of the content.
        self.replies, self.asked = {}, []

    def publish(self, address, files):
        for name, content in files.items():
            self.replies[address + name.removesuffix("index.html")] = 200, PAGE, [content]

    def redirect(self, address, target):
        self.replies[address] = 302, {"Location": target}, []


@contextmanager
def pretend_web(monkeypatch):
    with Web() as web:
        Thread(target=web.serve_forever, args=[0.02], daemon=True).start()
        for name in ("http_proxy", "https_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{web.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield web
        web.shutdown()
