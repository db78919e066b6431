"""The words of the mail about something that has happened to a draft."""

from apps.content.addresses import public_link
from apps.content.models import MAIN, StoredChange
from apps.documents.phrases import listed, one_line
from apps.review.models import Event


def mail_text(event: Event) -> tuple[str, str]:
    """The subject and the body. Call it in the event's own transaction."""
    draft, summary = event.draft, f"{event.actor} {event.get_verb_display()}"
    changes = draft.workspace.changes.exclude(uid=StoredChange.ORDER).order_by("id")
    names = listed(changes.values_list("name", flat=True), most=10)
    about = f"Changed records: {names}" if names else ""
    if event.verb == Event.Verb.PUBLISHED:
        summary += f" release {draft.workspace.release.number}"
    elif event.verb == Event.Verb.COMMENTED:
        comment = draft.comments.filter(author=event.actor).latest("id")
        thread = comment.parent or comment
        if change := changes.filter(kind=thread.kind, uid=thread.uid).first():
            summary += f" on {change.name}"
        about = f"About: {thread.subject}" if thread.subject else about
    where = "contentdb" if draft.line == MAIN else f"contentdb, line {draft.line}"
    paragraphs = [f"{summary}.", event.text, about, public_link("review:draft", draft.pk)]
    return one_line(f"[{where}] {draft}: {summary}"), "\n\n".join(filter(None, paragraphs))
