"""A copy has the key of its original, so neither key can be renamed or removed alone."""

from collections.abc import Iterator

from apps.content.mapping.reference_settings import adopted_targets
from apps.documents.content import Content
from apps.documents.phrases import printable
from apps.documents.schemas.references import DeclaredReference
from apps.documents.shapes.objects import Object
from apps.documents.shapes.places import shapes_in


def lost_copies(content: Content) -> Iterator[tuple[str, str]]:
    """The slug of each type that copies a key which is not there, and a sentence's rest."""
    targets = adopted_targets(content.declared) if content.declared.copied_keys else {}
    for slug, root in content.declared.shapes.items() if targets else ():
        holders = (shape for shape in shapes_in(root) if isinstance(shape, Object))
        for holder, key in ((each, key) for each in holders for key in each.keys):
            if not isinstance(reference := key.shape, DeclaredReference):
                continue
            originals = [targets[each] for each in reference.targets if each in targets]
            for name in reference.copies:
                has_original = not originals or any(name in each.by_name for each in originals)
                if name not in holder.by_name or not has_original:
                    text = (
                        f"has the key {key.name}, which comes with a copy of {name}. That needs a "
                        f"key {name} both beside it and in what it names."
                    )
                    yield slug, printable(text)
