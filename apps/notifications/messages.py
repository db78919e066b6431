"""What a webhook is told."""

from dataclasses import dataclass
from datetime import datetime
from html import escape

from apps.channels.models import Promotion
from apps.content.addresses import public_link
from apps.content.models import MAIN
from apps.documents.diff.words import escape_markdown
from apps.documents.phrases import one_line
from apps.documents.values import Json
from apps.notifications.models import Webhook
from apps.review.models import Event


@dataclass(frozen=True)
class WebhookMessage:
    name: str
    at: datetime
    text: str  # for a chat
    link: str
    data: dict[str, Json]  # for a program

    def body(self, form: str) -> dict[str, Json]:
        text, link = one_line(self.text), self.link
        if form == Webhook.Format.SLACK:
            # Slack makes mentions and links only of what stands between < and >.
            message = f"{escape(text, quote=False)}\n{f'<{link}>' if link else ''}".strip()
            return {"text": message, "mrkdwn": False, "parse": "none", "unfurl_links": False}
        if form == Webhook.Format.DISCORD:
            message = f"{escape_markdown(text)}\n{link}".strip()
            return {"content": message, "allowed_mentions": {"parse": []}}
        data = self.data | {"url": link or None}
        return {"type": self.name, "timestamp": self.at.isoformat(), "data": data}


def about_draft(name: str, event: Event) -> WebhookMessage:
    draft, done, remark = event.draft, "asks for a review", ""
    data: dict[str, Json] = {"draft": draft.pk, "title": draft.title, "line": draft.line}
    if event.verb == Event.Verb.PUBLISHED:
        release = draft.workspace.release
        done = f"published release {release.number}"
        remark = ", unreviewed" if release.unreviewed_reason else ""
        data |= {"release": release.number, "unreviewed": bool(remark)}
    data["actor"] = str(event.actor)
    where = "" if draft.line == MAIN else f" on line {draft.line}"
    text = f"{event.actor} {done}{where}{remark}: {draft.title}"
    return WebhookMessage(name, event.at, text, public_link("review:draft", draft.pk), data)


def about_promotion(promotion: Promotion) -> WebhookMessage:
    channel, release, actor = promotion.channel.name, promotion.release, str(promotion.made_by)
    how = "rolled back" if promotion.is_rollback else "promoted"
    text = f"{channel} now serves release {release.number}, {how} by {actor}: {release.title}"
    link = public_link("channels:log", channel)
    data = {"channel": channel, "release": release.number, "title": release.title, "actor": actor}
    data |= {"line": release.line, "rollback": promotion.is_rollback}
    return WebhookMessage("channel.promoted", promotion.starts_at, text, link, data)
