from django.utils.http import parse_etags
from rest_framework.request import Request


def names_etag(request: Request, header: str, etag: str) -> bool:
    """Whether If-Match or If-None-Match names this ETag, or is `*`.

    A proxy that compresses an answer marks its ETag as weak. Ours is a hash of the content, so it
    still names exactly one version.
    """
    given = {each.removeprefix("W/") for each in parse_etags(request.headers.get(header, ""))}
    return bool(given & {etag, "*"})
