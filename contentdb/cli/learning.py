"""The switch of `import` and `push` that fits the schemas, and the refusal that offers it."""

from collections.abc import Sequence

import click

from apps.documents.phrases import printable

learn_option = click.option(
    "--learn", is_flag=True, help="Fit the schemas that the files contradict, in the same draft."
)


def with_offer(refusal: str, lessons: Sequence[str]) -> str:
    offer = " If the game loads the files as they are, run this again with --learn, which fits:"
    lines = "".join(f"\n  {printable(lesson)}" for lesson in lessons)
    return f"{refusal}{offer}{lines}" if lessons else refusal
