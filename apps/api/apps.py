from django.apps import AppConfig


class ApiConfig(AppConfig):
    name = "apps.api"
    verbose_name = "Service"

    def ready(self) -> None:
        from apps.api.webhooks.queue import queue_deliveries, queue_mail, queue_promotion
        from apps.channels.signals import promotion_started
        from apps.review.signals import draft_event

        draft_event.connect(queue_deliveries)
        draft_event.connect(queue_mail)
        promotion_started.connect(queue_promotion)
