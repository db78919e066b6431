"""How a game writes its files: in which encoding, and with which liberties beyond JSON.

A file's "dialect" has the liberties that were accepted in it, and the game's is that of all its
files. Those that a file took besides are its SLIPS, which are problems until they are learnt.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from apps.adopted.files.remarks import is_remark
from apps.adopted.models import FileType
from apps.documents.content import Content
from apps.documents.jsontext.encodings import MARK, UTF_8, encode, is_code_page
from apps.documents.jsontext.liberties import IN_WORDS, Liberty, implied_by
from apps.documents.jsontext.repeated import repetitions
from apps.documents.jsontext.source import Source
from apps.documents.lessons import Learns, Lesson
from apps.documents.phrases import quoted
from apps.documents.problems import DUPLICATE_KEY, LENIENT_JSON, SYNTAX, Finding, Problem
from apps.documents.records import Record
from apps.documents.shapes.base import Declarations
from apps.documents.tallies import select, tally
from apps.documents.values import ABSENT, Doc, private, same, value_at

ENCODING, DIALECT, SLIPS = "encoding", "dialect", private("slips")

_STRICT, _LIBERTIES = "strict", set[str](Liberty)
_OF_ONE_FILE = {Liberty.EMPTY, Liberty.REPEATED_KEYS}  # which no other file may copy
_FEWEST_TO_STAND_OUT = 3  # files


def file_bytes(text: str, doc: Doc) -> bytes:
    if Liberty.EMPTY in _named(doc, DIALECT) and text.removeprefix(MARK).startswith("{}"):
        text = text.replace("{}", "", 1)
    return encode(text, doc.get(ENCODING, ""))


def adopting(
    files: Sequence[Record], sources: Mapping[str, Source], game: Content, *, joining: bool = False
) -> list[Record]:
    """New files accept what they do, unless one does it alone, or they are only `joining` kinds.

    A file of plain ASCII takes the code page of the others, since the engine will read it so.
    """
    old = list(game.of(FileType.kind).values())
    read = [(record, sources[record.name]) for record in files]
    takers = Counter(each for record, source in read for each in _taken(source, record.name))
    is_crowd = len(files) + len(old) >= _FEWEST_TO_STAND_OUT
    slips = {each for each, count in takers.items() if joining or (is_crowd and count == 1)}
    slips -= dialect_of(old) | _OF_ONE_FILE
    encodings = {source.encoding for _, source in read if not source.is_ascii}
    encodings |= {record.doc.get(ENCODING, UTF_8) for record in old}
    shared = encodings.pop() if len(encodings) == 1 else ""

    def adopted(record: Record, source: Source) -> Record:
        is_shared = source.is_ascii and source.encoding == UTF_8 and is_code_page(shared)
        record = _with(record, {ENCODING: shared}) if is_shared else record
        return with_dialect(record, _taken(source, record.name) - slips)

    return [record if record.was_refused else adopted(record, source) for record, source in read]


def as_read(record: Record, source: Source, stored_text: Callable[[], str | None]) -> Record:
    """With this source's encoding and slips. Reports what no dialect allows."""
    taken, dialect = _taken(source, record.name), _named(record.doc, DIALECT)
    if taken and DIALECT not in record.doc:  # it was not adopted with one, so its past decides
        text = stored_text()
        dialect = taken if text is None else liberties_in(text, record.name)
    if Liberty.EMPTY in taken - dialect:
        source.report(SYNTAX, "is empty. It needs a JSON list or object.")
    if Liberty.REPEATED_KEYS in taken:
        _report_repetitions(source, is_inherited=Liberty.REPEATED_KEYS in dialect)
    values = {
        ENCODING: "" if source.encoding == UTF_8 else source.encoding,
        SLIPS: _spelt(taken - dialect - _OF_ONE_FILE),
    }
    if taken or dialect:
        values[DIALECT] = _spelt(dialect - (_OF_ONE_FILE - taken)) or _STRICT
    return _with(record, values)


def check_dialect(content: Content) -> Iterator[tuple[Record, Finding]]:
    for record in select(content, FileType.kind, slips_of):
        dialect = tally(content, FileType.kind, DIALECT, lambda file: _named(file.doc, DIALECT))
        for slip in sorted(slips_of(record) - dialect.keys()):
            text = (
                f"has {IN_WORDS[slip]}, which is not JSON, and which this game's other files do "
                "not have. Mend it, unless you know that the game reads it."
            )
            yield record, Finding(LENIENT_JSON, (DIALECT, slip), text)


class LearnsDialect(Learns):
    """What the kind of the files adds, so that the dialect gives way as other guesses do."""

    def is_guess(self, record: Record, finding: Finding, declared: Declarations) -> bool:
        return finding.code == LENIENT_JSON

    def lessons(self, content: Content, problems: Sequence[Problem]) -> list[Lesson]:
        slips = {str(each.path[-1]): each.uid for each in problems if each.code == LENIENT_JSON}
        return [
            Lesson(self, slip, f"The game's files may have {IN_WORDS[slip]}.", uid)
            for slip, uid in slips.items()
        ]

    def taught(self, content: Content, lessons: Sequence[Lesson]) -> list[Record]:
        """What one file accepts, all may do."""
        record = content.of(self.slug)[lessons[0].evidence]
        return [accepting(record, {lesson.key for lesson in lessons})]


def accepting(file: Record, liberties: set[str]) -> Record:
    dialect = _named(file.doc, DIALECT) | liberties
    return _with(with_dialect(file, dialect), {SLIPS: _spelt(slips_of(file) - dialect)})


def with_dialect(file: Record, liberties: Iterable[str]) -> Record:
    return _with(file, {DIALECT: _spelt(liberties) or _STRICT})


def dialect_of(files: Iterable[Record]) -> set[str]:
    return {liberty for record in files for liberty in _named(record.doc, DIALECT)}


def slips_of(file: Record) -> set[str]:
    return _named(file.doc, SLIPS)


def liberties_in(text: str, path: str) -> set[str]:
    """Beyond those that the suffix of its file promises."""
    return _taken(Source(None, text.encode(), lenient=True), path)


def _with(record: Record, values: Mapping[str, str]) -> Record:
    """An empty value is left out, and the keys keep the order in which they are stored."""
    changed = record.doc | {key: value or ABSENT for key, value in values.items()}
    pairs = ((key, changed.get(key, ABSENT)) for key in record.shape.by_name)
    doc = Doc({key: value for key, value in pairs if value is not ABSENT}, record.uid)
    return record if same(doc, record.doc) else Record(record.kind, doc)


def _taken(source: Source, path: str) -> set[str]:
    taken = set[str](source.liberties) - implied_by(path)
    if Liberty.REPEATED_KEYS in taken and not any(_repeated(source)):
        taken.remove(Liberty.REPEATED_KEYS)
    return taken


def _repeated(source: Source) -> Iterator[tuple[str | int, ...]]:
    """A remark, such as "//", may stand any number of times."""
    paths = repetitions(source.value)
    return (path for path in paths if not is_remark(str(path[-1]), value_at(source.value, path)))


def _report_repetitions(source: Source, *, is_inherited: bool) -> None:
    for path in _repeated(source):
        text = f"has the key {quoted(path[-1])} twice, and only the last counts. Keep one."
        excuse = " It was adopted with such keys, so this blocks nothing." * is_inherited
        message = f"{source.subject} {text}{excuse}"
        problem = Problem(DUPLICATE_KEY, message, text, is_inherited=is_inherited)
        source.problems.append(source.locate(problem, path))


def _named(doc: Doc, key: str) -> set[str]:
    return {*(doc.get(key) or "").split()} & _LIBERTIES


def _spelt(liberties: Iterable[str]) -> str:
    return " ".join(sorted(liberties))
