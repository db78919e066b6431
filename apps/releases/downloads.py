"""Sending a file, from a page or from the API."""

import re
from base64 import b64encode
from hashlib import sha256
from io import BytesIO

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header

from apps.releases.exports import BUNDLE, Export

_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
_FOR_GOOD = "private, max-age=31536000, immutable"


def file_response(
    request: HttpRequest, export: Export, name: str, *, is_pinned: bool = False
) -> HttpResponseBase:
    """The gzipped form is another representation, so it has an ETag and a digest of its own."""
    file = export.file(name)
    is_gzipped = _ACCEPTS_GZIP.search(request.headers.get("Accept-Encoding", ""))
    body = file.gzipped if is_gzipped else file.data
    digest = sha256(body).digest() if is_gzipped else bytes.fromhex(file.sha256)
    headers = {
        "Content-Type": "application/zip" if name == BUNDLE else "application/json",
        "Content-Length": str(len(body)),
        "Content-Disposition": content_disposition_header(True, file.name.rpartition("/")[2]) or "",
        "ETag": f'"{file.sha256}{"-gzip" if is_gzipped else ""}"',
        "Repr-Digest": f"sha-256=:{b64encode(digest).decode()}:",
        "Cache-Control": _FOR_GOOD if is_pinned else "private, no-cache",
        "Vary": "Accept-Encoding, Authorization",
        **({"Content-Encoding": "gzip"} if is_gzipped else {}),
    }
    if "If-Match" in request.headers:  # a proxy that compresses an answer marks its ETag as weak
        request.META["HTTP_IF_MATCH"] = request.headers["If-Match"].replace('W/"', '"')
    empty = HttpResponse(headers=headers)
    answer: HttpResponseBase = (
        get_conditional_response(request, headers["ETag"], response=empty) or empty
    )
    if answer is empty and request.method != "HEAD":
        # As a file, because the server would copy plain bytes, and keep that much for each thread.
        answer = FileResponse(
            BytesIO(body), content_type=headers.pop("Content-Type"), headers=headers
        )
    if export.release:
        answer["Contentdb-Release"] = export.release
    return answer
