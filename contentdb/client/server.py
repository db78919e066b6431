"""Talking to a contentdb server."""

import os
import ssl
import time
from collections.abc import Callable
from typing import Any

import httpx
import truststore
from socksio import SOCKSError

from apps.documents.refusals import Refusal
from apps.documents.values import Json

PAUSES = (0.5, 1, 2, 4)  # seconds between attempts
NOT_OURS = "The answer is damaged, or is not from contentdb."
_PASSING = {408, 429, 500, 502, 503, 504}


class Unreachable(Refusal):
    """A failure that may pass."""


class Refused(Refusal):
    def __init__(self, response: httpx.Response) -> None:
        self.status = response.status_code
        is_problem = response.headers.get("Content-Type") == "application/problem+json"
        self.body: dict[str, Json] = response.json() if is_problem else {}
        moved = f" to {response.headers['Location']}" if response.has_redirect_location else ""
        hint = f"{response.reason_phrase}{moved}. Is CONTENTDB_URL right?"
        super().__init__(f"The server answered {self.status}: {self.body.get('detail', hint)}")


class Server:
    def __init__(self, url: str, token: str, on_retry: Callable[[str], None]) -> None:
        self.url = url.rstrip("/").removesuffix("/api/v1")
        self._on_retry = on_retry
        self._client = httpx.Client(
            base_url=f"{self.url}/api/v1/",
            headers={"Authorization": f"Bearer {token}"},
            timeout=httpx.Timeout(300, connect=10),
            verify=_trusted_certificates(httpx.URL(url)),
        )

    def close(self) -> None:
        self._client.close()

    def request(self, method: str, route: str, **options: Any) -> httpx.Response:
        try:
            response = self._client.request(method, route, **options)
        except (httpx.RequestError, SOCKSError) as error:
            where = self._client.base_url.netloc.decode()
            raise Unreachable(f"Cannot reach {where}: {error or 'no answer'}.") from error
        if response.status_code in _PASSING:
            raise Unreachable(str(Refused(response)))
        if not response.is_success:
            raise Refused(response)
        return response

    def json(self, method: str, route: str, **options: Any) -> Json:
        try:
            return self.request(method, route, **options).json()
        except ValueError as error:
            raise Unreachable(NOT_OURS) from error

    def retrying(self, attempt: Callable[[], Json]) -> Json:
        for pause in PAUSES:
            try:
                return attempt()
            except Unreachable as failure:
                self._on_retry(f"{failure} Trying again in {pause} s.")
                time.sleep(pause)
        return attempt()


def _trusted_certificates(url: httpx.URL) -> ssl.SSLContext:
    """The system's, and those of SSL_CERT_FILE, which Windows and macOS would pass over."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if url.scheme == "https" and (file := os.environ.get("SSL_CERT_FILE")):
        try:
            context.load_verify_locations(file)
        except OSError as error:
            raise OSError(error.errno, "SSL_CERT_FILE names no certificates", file) from error
    return context
