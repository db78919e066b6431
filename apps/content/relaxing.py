"""Taking the offers of guesses to give way, for the problems that a draft has."""

from collections.abc import Collection

from django.contrib.auth.models import User

from apps.content.actions import editing
from apps.content.problems import problems_of
from apps.documents.content import Content
from apps.documents.lessons import Lesson, lessons_for, taught
from apps.documents.phrases import counted
from apps.documents.refusals import Stale


def lessons_on_offer(content: Content) -> list[Lesson]:
    return lessons_for(content, (each for each in problems_of(content) if each.is_guess))


def relax_guesses(*, workspace_id: int, actor: User, keys: Collection[str]) -> list[Lesson]:
    """`keys` name the lessons that the actor was offered, so that no other guess gives way."""
    with editing(workspace_id, actor) as writer:
        lessons = [each for each in lessons_on_offer(writer.content) if each.key in keys]
        if not lessons:
            raise Stale("Nothing was relaxed: somebody has mended or confirmed that meanwhile.")
        summary = f"relaxed {counted(len(lessons), 'guess')}"
        writer.store(taught(writer.content, lessons), summary, values="stay")
        return lessons
