from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "apps.notifications"
    label = "api"  # under which databases and backups have its tables, migrations and permissions
    verbose_name = "Service"

    def ready(self) -> None:
        from apps.channels.signals import promotion_started
        from apps.notifications.mail import queue_mail
        from apps.notifications.queue import queue_deliveries, queue_promotion
        from apps.review.signals import draft_event

        draft_event.connect(queue_deliveries)
        draft_event.connect(queue_mail)
        promotion_started.connect(queue_promotion)
