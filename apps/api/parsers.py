"""Forms whose files keep their folders. Django would cut each name down to its last part."""

from typing import Any
from urllib.parse import unquote

from django.conf import settings
from django.http import multipartparser
from rest_framework import exceptions, parsers


class _KeepingFolders(multipartparser.MultiPartParser):
    def sanitize_file_name(self, file_name: str) -> str:
        """No file is ever written under this name, and an import checks it as a path."""
        return file_name.replace("%", "%25").replace("\\", "/").replace("/", "%2F")


class FormWithFolders(parsers.MultiPartParser):
    def parse(self, stream: Any, media_type: Any = None, parser_context: Any = None) -> Any:
        request = parser_context["request"]
        meta = {**request.META, "CONTENT_TYPE": media_type}
        try:
            parser = _KeepingFolders(
                meta, stream, request.upload_handlers, settings.DEFAULT_CHARSET
            )
            return parsers.DataAndFiles(*parser.parse())
        except multipartparser.MultiPartParserError as error:
            raise exceptions.ParseError(f"The form cannot be read: {error}") from error


def path_of(file_name: str) -> str:
    return unquote(file_name)
