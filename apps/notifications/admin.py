from datetime import datetime
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.db.models import Max, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join
from unfold.admin import ModelAdmin
from unfold.decorators import display

from apps.channels.models import Channel
from apps.content.views.base import Request, action
from apps.documents.phrases import listed
from apps.notifications.destinations import BadAddress, parse_address, resolve
from apps.notifications.models import Delivery, Webhook, lasting_failure
from apps.notifications.queue import give_up, redeliver
from apps.releases.models import Line


class WebhookForm(forms.ModelForm[Webhook]):
    def clean_url(self) -> str:
        url: str = self.cleaned_data["url"]
        try:
            if "url" in self.changed_data:
                resolve(parse_address(url), settings.CONTENTDB_WEBHOOK_HOSTS)
        except BadAddress as error:
            raise forms.ValidationError(str(error)) from error
        return url

    def clean_lines(self) -> str:
        lines: str = self.cleaned_data["lines"]
        known = [line.name for line in Line.objects.all()]
        if unknown := sorted(Webhook(lines=lines).line_names - {*known, "*"}):
            raise forms.ValidationError(
                f"There is no line {unknown[0]}. Use {listed(known, 'or')}."
            )
        return lines


@admin.register(Webhook)
class WebhookAdmin(ModelAdmin):
    form = WebhookForm
    list_display = ["name", "host", "format", "status", "log"]
    list_before_template: Any = "notifications/log_link.html"

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if not change and "on_promoted" not in form.fields:
            obj.on_promoted = False  # nobody was asked
        if obj.is_active:
            obj.gone_at = None
        super().save_model(request, obj, form, change)

    def get_exclude(self, request: HttpRequest, obj: Any = None) -> list[str]:
        in_use = {"lines": Line.objects.count() > 1, "on_promoted": Channel.objects.exists()}
        return [name for name, is_used in in_use.items() if not is_used]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["secret"] if obj else []

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        objects, counts, _, protected = super().get_deleted_objects(objs, request)
        return objects, counts, set(), protected  # its log goes with it

    @admin.display(description="state")
    def status(self, webhook: Webhook) -> str:
        failure = lasting_failure(webhook)
        return webhook.why_off or (f"Failing: {failure.outcome}" if failure else "On")

    @admin.display(description="deliveries")
    def log(self, webhook: Webhook) -> str:
        address = f"{reverse('admin:api_delivery_changelist')}?webhook__id__exact={webhook.pk}"
        return format_html('<a class="text-primary-600" href="{}">Show the log</a>', address)


@admin.register(Delivery)
class DeliveryAdmin(ModelAdmin):
    list_display = [
        *("created_at", "receiver", "event", "result", "attempts", "outcome"),
        *("next_attempt", "button"),
    ]
    list_filter = ["state", "webhook"]
    list_select_related = ["webhook"]
    list_before_template: Any = "notifications/switched_off.html"

    def switched_off(self) -> QuerySet[Webhook]:
        return Webhook.objects.filter(is_active=False)

    def get_urls(self) -> list[URLPattern]:
        return [
            path("<id:pk>/again/", _again, name="api_delivery_again"),
            path("<id:pk>/give-up/", _give_up, name="api_delivery_give_up"),
            *super().get_urls(),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @admin.display(description="to")
    def receiver(self, delivery: Delivery) -> str:
        return str(delivery.webhook or delivery.recipient)

    @display(
        description="state",
        label={"delivered": "success", "failing": "warning", "failed": "danger"},
    )
    def result(self, delivery: Delivery) -> str:
        is_failing = delivery.state == Delivery.State.WAITING and delivery.outcome
        return "failing" if is_failing else delivery.get_state_display().lower()

    @admin.display(description="next attempt")
    def next_attempt(self, delivery: Delivery) -> datetime | str | None:
        if not (delivery.due_at and delivery.webhook):
            return delivery.due_at
        if delivery.webhook.why_off:
            return "When the webhook is switched on"
        earlier = delivery.webhook.deliveries.filter(pk__lt=delivery.pk, due_at__isnull=False)
        if earlier.exists():
            return "After the earlier messages"
        held = delivery.webhook.deliveries.aggregate(until=Max("held_until"))["until"]
        return max(delivery.due_at, held or delivery.due_at)

    @admin.display(description="")
    def button(self, delivery: Delivery) -> str:
        buttons = {"again": "Redeliver"}
        if delivery.state == Delivery.State.WAITING:
            buttons = {"again": "Try now", "give_up": "Give up"}
        return format_html_join(
            " · ",
            '<button class="text-primary-600 cursor-pointer" formaction="{}">{}</button>',
            (
                (reverse(f"admin:api_delivery_{name}", args=[delivery.pk]), label)
                for name, label in buttons.items()
            ),
        )


@action("api.change_webhook")
def _again(request: Request, pk: int) -> HttpResponse:
    delivery = get_object_or_404(Delivery, pk=pk)
    redeliver(actor=request.user, delivery=delivery)
    if delivery.webhook and delivery.webhook.why_off:
        messages.warning(request, f"Queued, to be sent when {delivery.webhook} is switched on.")
    else:
        messages.success(request, "Queued again.")
    return redirect("admin:api_delivery_changelist")


@action("api.change_webhook")
def _give_up(request: Request, pk: int) -> HttpResponse:
    give_up(actor=request.user, delivery=get_object_or_404(Delivery, pk=pk))
    messages.success(request, "That message will not be tried again.")
    return redirect("admin:api_delivery_changelist")
