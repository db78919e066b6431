"""Every error is an RFC 9457 problem."""

from dataclasses import asdict
from http import HTTPStatus
from typing import Any

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import HttpRequest, HttpResponse, JsonResponse, UnreadablePostError
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions

from apps.channels.actions import BadPromotion
from apps.documents.merge.conflicts import Conflicting
from apps.documents.problems import SYNTAX, TOO_LARGE, errors
from apps.documents.refusals import Forbidden, Invalid, NotFound, Refusal, Stale, UnacceptedCrashes
from apps.releases.lines import BadLineName

MEDIA_TYPE = "application/problem+json"

_STATUSES: dict[type[Exception], int] = {
    BadPromotion: 400,
    Forbidden: 403,
    NotFound: 404,
    Stale: 412,
    Invalid: 422,
    BadLineName: 400,
}


class PreconditionRequired(exceptions.APIException):
    status_code = 428
    default_detail = "The record exists. Send its ETag in If-Match, so that no edit is overwritten."


class Malformed(Invalid):
    """A request's own body cannot be parsed, as opposed to a game file in it."""


def problem(status: int, detail: str, **members: Any) -> JsonResponse:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status}
    return JsonResponse(
        {**body, "detail": detail, **members}, status=status, content_type=MEDIA_TYPE
    )


def handle(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    if isinstance(error, Invalid):
        problems = [each.as_json() for each in error.problems]
        return problem(_status_of_invalid(error), str(error), problems=problems)
    if isinstance(error, UnacceptedCrashes):
        detail = f'{error} To go ahead, send "accept_crashes": true.'
        return problem(409, detail, problems=[each.as_json() for each in error.problems])
    if isinstance(error, Conflicting):
        return problem(409, str(error), conflicts=[asdict(each) for each in error.conflicts])
    if isinstance(error, Refusal):
        return problem(_STATUSES.get(type(error), 409), str(error))
    if isinstance(error, RequestDataTooBig):
        return problem(413, "The request is too large. A game file may have 64 MB.")
    if isinstance(error, (SuspiciousOperation, UnreadablePostError)):
        return problem(400, str(error))
    if isinstance(error, exceptions.APIException):
        response = problem(error.status_code, _in_words(error.detail))
        if error.status_code == 401:
            response["WWW-Authenticate"] = "Bearer"
        return response
    return None


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return problem(404, "There is no such route. Most end in a slash. See /api/v1/docs/.")


def _status_of_invalid(error: Invalid) -> int:
    found = errors(error.problems)
    if any(each.code == TOO_LARGE and not each.path and not each.pointer for each in found):
        return 413
    return 400 if isinstance(error, Malformed) and found[0].code == SYNTAX else 422


def _in_words(detail: Any) -> str:
    if isinstance(detail, dict):
        return " ".join(f"{name}: {_in_words(value)}" for name, value in detail.items())
    return " ".join(map(_in_words, detail)) if isinstance(detail, list) else str(detail)
