from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "apps.api"
    verbose_name = "Service"

    def ready(self) -> None:
        from apps.api.webhooks.queue import queue_deliveries, queue_mail
        from apps.review.signals import draft_event

        draft_event.connect(queue_deliveries)
        draft_event.connect(queue_mail)
