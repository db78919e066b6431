"""What to say of a name that no record has, and of a copy that differs from its original."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

from apps.documents.caching import once_per_content
from apps.documents.catalogue import catalogue_of
from apps.documents.checks.linking import copied_from, dangling
from apps.documents.checks.namesakes import hidden_names
from apps.documents.checks.targets import choices
from apps.documents.content import Content
from apps.documents.kinds import KINDS
from apps.documents.phrases import closest, did_you_mean, listed, printable, quoted
from apps.documents.problems import (
    MISSING_ASSET,
    STALE_COPY,
    UNKNOWN_NAME,
    UNKNOWN_REFERENCE,
    Code,
    Finding,
    Mend,
    Problem,
)
from apps.documents.records import Guessed, Record
from apps.documents.schemas.references import DeclaredReference, Mention, Target
from apps.documents.schemas.spellings import Frame
from apps.documents.values import Ref, value_at, without_uids

# Looking for a similar name reads every name, so only the first wrong names get the favour.
_SUGGESTIONS = 200
_CASE = "Only the letter case differs, which works on Windows and fails on Linux. Make them agree."


def unknown_names(
    content: Content, among: Iterable[Record] | None = None
) -> Iterator[tuple[Record, Mention, Code]]:
    for record, mention in dangling(content, among):
        if mention.role == "copy":
            yield record, mention, STALE_COPY
        elif in_other_case(mention, content):
            yield record, mention, MISSING_ASSET
        elif mention.ref not in _outside(mention.reference, content):
            yield record, mention, _code(mention, content)


def in_other_case(mention: Mention, content: Content) -> str | None:
    """The asset that an unknown path is but for its letter case. No guess gives way to that."""
    return _assets_by_case(content, mention.reference).get(mention.ref.lower())


def is_about_case(problem: Finding | Problem) -> bool:
    return problem.text.endswith(_CASE)


@once_per_content
def _assets_by_case(content: Content, reference: DeclaredReference) -> dict[str, str]:
    """Each as it should be written, or by its path if its folder is what differs."""
    kinds = filter(None, (KINDS.get(target.kind) for target in reference.targets))
    assets = (r for k in kinds if k.missing == MISSING_ASSET for r in content.of(k.slug).values())
    found = {}
    for asset, spelling in product(assets, reference.spellings):
        if inner := Frame(*map(str.lower, spelling.called)).inside(asset.name.lower()):
            text = spelling.written.around(inner).lower()
            found[text] = spelling.text_for(asset.name) or asset.name
    return found


def kind_to_add(record: Record, mention: Mention, content: Content) -> str | None:
    """The kind that has an unknown name, if the reference is a guess that has left that kind out.

    A record that is called after another, as a recipe after its result, is not what a name means.
    """
    reference, kind = mention.reference, record.kind
    names = [each.name_in(mention.ref) or "" for each in reference.spellings]
    as_a_guess = Finding(UNKNOWN_REFERENCE, mention.path, "")
    if not (isinstance(kind, Guessed) and kind.is_guess(record, as_a_guess, content.declared)):
        return None
    for slug, other in content.kinds.items():
        if other.is_referable and other.missing == _missing(reference):
            for found in filter(None, (content.named(slug, name) for name in names)):
                is_borrowed = isinstance(found.doc.get(other.name_key_of(found.doc)), Ref)
                if not (is_borrowed or found is record or other.is_numbered(found.doc)):
                    return slug
    return None


def unknown_references(
    content: Content, among: Iterable[Record] | None = None
) -> Iterator[tuple[Record, Finding]]:
    @cache
    def known(reference: DeclaredReference) -> list[str]:
        return [*(text for text, _ in choices(reference, content)), *_outside(reference, content)]

    among = list(content.referring() if among is None else among)
    yield from hidden_names(content, among)
    hints: dict[object, tuple[str, Mend | None]] = {}
    for record, mention, code in unknown_names(content, among):
        if code == STALE_COPY:
            yield record, _stale(mention, record, content)
            continue
        if twin := in_other_case(mention, content):
            text = f"names the asset {quoted(mention.ref)}, but it is {quoted(twin)}. {_CASE}"
            can_mend = twin.lower() == mention.ref.lower()
            mend = Mend(str(mention.ref), twin, mention.role == "key") if can_mend else None
            yield record, Finding(MISSING_ASSET, mention.path, text, mend)
            continue
        wrong = mention.reference, mention.ref, mention.role
        if wrong not in hints and len(hints) < _SUGGESTIONS and not mention.reference.by_number:
            hints[wrong] = _hint(mention, known(mention.reference))
        hint, meant = hints.get(wrong, ("", None))
        yield record, Finding(code, mention.path, _unknown(mention, code, content) + hint, meant)


def _hint(mention: Mention, known: list[str]) -> tuple[str, Mend | None]:
    """It may lack no more than its prefix."""
    spelt = (text for text, _ in mention.reference.texts_for(mention.ref) if text in known)
    name = next(spelt, mention.ref)
    meant = closest(name, known)
    mend = Mend(str(mention.ref), meant, mention.role == "key") if meant else None
    return did_you_mean(name, known, most=3), mend


def _outside(reference: DeclaredReference, content: Content) -> frozenset[str]:
    return content.declared.outside(reference.outside).known


def _code(mention: Mention, content: Content) -> Code:
    """A name with a prefix that only the game's own names have cannot be from outside."""
    reference = mention.reference
    frames = [each.written for each in reference.spellings if each.written.inside(mention.ref)]
    is_own = frames and not any(map(frames[0].inside, _outside(reference, content)))
    if reference.outside and not (is_own and frames[0].before):
        return UNKNOWN_NAME
    return _missing(reference)


def _missing(reference: DeclaredReference) -> Code:
    kinds = (KINDS.get(target.kind) for target in reference.targets[:1])
    return next((kind.missing for kind in kinds if kind), UNKNOWN_REFERENCE)


def _unknown(mention: Mention, code: Code, content: Content) -> str:
    name = quoted(without_uids(mention.ref))
    nouns = dict.fromkeys(_noun(target, content) for target in mention.reference.targets)
    noun = printable(listed(nouns, "or", most=3))
    if code != UNKNOWN_NAME:
        return (
            f"names the {noun} {name}, which does not exist, so the "
            "game cannot find it. Add it, or correct the name."
        )
    what = f"is no {noun} here, and no known name from outside" if nouns else "is no known name"
    return f"names {name}, which {what}. Correct it, or add it to the known names."


def _noun(target: Target, content: Content) -> str:
    kind = catalogue_of(content).kinds.get(target.kind)
    return target.noun or (kind.noun if kind else "record")


def _stale(copy: Mention, record: Record, content: Content) -> Finding:
    found = copied_from(copy, record, content)
    assert found
    own, original = (without_uids(v) for v in (copy.ref, value_at(found.value, copy.path[-1:])))
    text = (
        f"has the {printable(str(copy.path[-1]))} {quoted(own)} for the {found.noun} "
        f"{printable(found.name)}, which itself has {quoted(original)}. Make them agree."
    )
    return Finding(STALE_COPY, copy.path, text, Mend(str(own), original))
