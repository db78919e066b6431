"""The key that a game and its format document spell differently, as imported files have it."""

from apps.documents.content import Content
from apps.documents.files.read import GameFile
from apps.documents.formats import Format, format_of
from apps.documents.problems import CONVERTED, Finding, Problem


def take_spelling(
    file: GameFile, file_format: Format, content: Content, notes: list[str], found: list[Problem]
) -> Content:
    """The first import that uses a key with two spellings decides which one is written.

    The real game does not load the document's, so that one still waits for a person's word.
    """
    entries = file.entries.get(file_format.slugs[0], [])
    uses = [(entry, *use) for entry in entries for use in entry.reading.spellings]
    if not uses:
        return content
    owner = format_of(file_format.kind) or file_format
    key = uses[0][2]
    names = {"game": key.name, "document": key.document_spelling}
    if "spelling" not in owner.settings(content):
        chosen = "game" if any(spelling == "game" for *_, spelling in uses) else "document"
        content = owner.with_settings(content, spelling=chosen, undecided=chosen == "document")
        notes.append(f"{owner.name} will be written with {names[chosen]}, as in this file.")
    written = file_format.spelling(content)
    for entry, path, _, spelling in uses:
        if spelling != written:
            text = f"has {names[spelling]}, which {file_format.name} spells {names[written]}."
            found.append(entry.problem(Finding(CONVERTED, path, text)))
    return content
