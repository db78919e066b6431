from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "apps.review"

    def ready(self) -> None:
        from apps.review.events import draft_event
        from apps.review.mail import mail_after_commit

        draft_event.connect(mail_after_commit)
