"""Showing the outcome of a POST at an address of its own, so that a reload repeats nothing."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.crypto import get_random_string

from apps.content.views.base import Request, page, render_page


def redirect_to_report(
    request: Request, template: str, title: str, **context: object
) -> HttpResponse:
    """For an outcome that is too long for a message. `template` is only the body of the page.

    The session keeps one report, the latest.
    """
    key = get_random_string(8)
    body = render_to_string(template, context, request)
    request.session["report"] = {"key": key, "title": title, "body": body}
    return redirect("content:report", key)


@page("review.view_draft")
def show_report(request: Request, key: str) -> HttpResponse:
    report = request.session.get("report", {})
    if report.get("key") != key:
        messages.info(request, "That report is no longer kept.")
        return redirect("admin:index")
    return render_page(request, "content/report.html", report["title"], body=report["body"])
