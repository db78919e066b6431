from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "apps.review"

    def ready(self) -> None:
        from apps.review.notifications import mail_after_commit
        from apps.review.signals import draft_event

        draft_event.connect(mail_after_commit)
