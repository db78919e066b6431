from typing import Any, cast

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from unfold.admin import ModelAdmin
from unfold.decorators import display

from apps.api.models import Delivery, Webhook
from apps.api.webhooks.addresses import BadAddress, parse_address, resolve
from apps.api.webhooks.queue import redeliver
from apps.content.views.base import action


class WebhookForm(forms.ModelForm[Webhook]):
    def clean_url(self) -> str:
        url: str = self.cleaned_data["url"]
        try:
            if "url" in self.changed_data:
                resolve(parse_address(url), settings.CONTENTDB_WEBHOOK_HOSTS)
        except BadAddress as error:
            raise forms.ValidationError(str(error)) from error
        return url


@admin.register(Webhook)
class WebhookAdmin(ModelAdmin):
    form = WebhookForm
    list_display = ["name", "host", "format", "is_active", "log"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["secret"] if obj else []

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        objects, counts, _, protected = super().get_deleted_objects(objs, request)
        return objects, counts, set(), protected  # its log goes with it

    @admin.display(description="deliveries")
    def log(self, webhook: Webhook) -> str:
        address = f"{reverse('admin:api_delivery_changelist')}?webhook__id__exact={webhook.pk}"
        return format_html('<a class="text-primary-600" href="{}">Show the log</a>', address)


@admin.register(Delivery)
class DeliveryAdmin(ModelAdmin):
    list_display = ["created_at", "webhook", "event", "result", "attempts", "outcome", "button"]
    list_filter = ["state", "webhook"]
    list_select_related = ["webhook"]

    def get_urls(self) -> list[URLPattern]:
        return [path("<id:pk>/again/", _again, name="api_delivery_again"), *super().get_urls()]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    @display(description="state", label={"delivered": "success", "failed": "danger"})
    def result(self, delivery: Delivery) -> str:
        return delivery.state

    @admin.display(description="")
    def button(self, delivery: Delivery) -> str:
        return format_html(
            '<button class="text-primary-600 cursor-pointer" formaction="{}">Redeliver</button>',
            reverse("admin:api_delivery_again", args=[delivery.pk]),
        )


@action("api.change_webhook")
def _again(request: HttpRequest, pk: int) -> HttpResponse:
    redeliver(actor=cast(User, request.user), delivery=get_object_or_404(Delivery, pk=pk))
    messages.success(request, "Queued again.")
    return redirect("admin:api_delivery_changelist")
