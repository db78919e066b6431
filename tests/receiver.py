"""A small HTTP server on loopback, which notes what it is sent."""

import ssl
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append((dict(self.headers), body))
        status, data = self.server.respond(self.path)
        self.send_response(status)
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.send_header("Location", self.server.url)
        self.send_header("Content-Length", len(data))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = answer

    def log_message(self, *arguments):
        pass


class Receiver(ThreadingHTTPServer):
    status = 200

    def __init__(self, authority=None):
        """With a `trustme.CA` it speaks HTTPS, under a certificate of that authority."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"{'https' if authority else 'http'}://127.0.0.1:{self.server_port}/"
        self.requests, self.headers = [], {}
        if authority:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            authority.issue_cert("127.0.0.1").configure_cert(context)
            self.socket = context.wrap_socket(self.socket, server_side=True)

    def respond(self, path):
        return self.status, b""


@contextmanager
def receiving(authority=None):
    with Receiver(authority) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
