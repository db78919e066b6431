"""Keeping files in step with their records: a new record needs one, which may follow its name."""

from dataclasses import dataclass, field
from itertools import count
from typing import NoReturn

from apps.adopted.documents import ID
from apps.adopted.files.checks import may_clash
from apps.adopted.files.joining import first_file, first_part, new_file, with_parts
from apps.adopted.files.parts import FilePart, parts_of
from apps.adopted.files.stored import StoredFile
from apps.adopted.files.styles import in_encoding_of, in_style_of, with_empty_list
from apps.adopted.models import FileType
from apps.adopted.names import given_name, next_unnamed, numbered_name, with_number
from apps.adopted.records import lying_in
from apps.adopted.types.shapes import RecordShape, record_shape
from apps.assets.models import Asset
from apps.documents.catalogue import file_names
from apps.documents.content import Content
from apps.documents.diff.difference import Pair, difference
from apps.documents.paths import clashing_paths, path_fault
from apps.documents.phrases import listed, printable, quoted
from apps.documents.problems import BAD_PATH, Finding
from apps.documents.records import FILE, Record
from apps.documents.refusals import Invalid
from apps.documents.shared_formats import files_sharing
from apps.documents.values import ABSENT, Ref, with_value


def with_files_in_step(old: Content, new: Content, *, follow: bool) -> Content:
    """Only if it should `follow` does a file move whose name merely repeats a record's key."""
    filing = _Filing(old, new, follow)
    for slug, pairs in _edits(old, new).items():
        if not (shape := record_shape(slug, new.declared)):
            continue
        filing.number(shape, pairs)
        for was, now in pairs:
            now = now and filing.put.get((slug, now.uid), now)
            if now and type(path := now.doc.get(FILE)) is str:  # it has not been read yet
                mark = Ref(path, FileType.kind) if path else ABSENT
                now = Record(now.kind, with_value(now.doc, (FILE,), mark))
            if shape.paths:
                filing.keep_own_file(shape, was, now)
            elif now:
                filing.keep_in_a_list(shape, was, now)
    return filing.result()


def _edits(old: Content, new: Content) -> dict[str, list[Pair]]:
    """By kind. A record whose own file has moved counts as edited."""
    edits = difference(old, new).replaced
    for was, now in edits.get(FileType.kind, ()):
        if was and now and was.name != now.name and len((file := StoredFile(now)).parts) == 1:
            slug = file.parts[0].slug
            if file.parts[0].layout == "single":
                untouched = [r for r in file.records(new, slug) if old.get(slug, r.uid) is r]
                edits.setdefault(slug, []).extend((record, record) for record in untouched)
    return edits


@dataclass
class _Filing:
    old: Content
    new: Content
    follow: bool
    put: dict[tuple[str, str], Record] = field(default_factory=dict)  # by kind and uid
    gone: list[Record] = field(default_factory=list)
    claimed: dict[str, tuple[Record, Record]] = field(default_factory=dict)  # a file, and for whom

    def result(self) -> Content:
        content = self.new.with_records(self.put.values()).without(self.gone)
        if self.claimed and may_clash(content):
            others = [path for path in file_names(content) if path not in self.claimed]
            for path, other in clashing_paths([*others, *self.claimed]):
                if path in self.claimed:
                    text = f"cannot stand beside {printable(other)} on Windows or macOS."
                    self._refuse(self.claimed[path][1], path, text)
        return content

    def number(self, shape: RecordShape, pairs: list[Pair]) -> None:
        """A record without a name gets a number, and one whose namesake has gone needs none."""
        unnamed = [now for _, now in pairs if now and not now.name and shape.may_be_unnamed]
        first = next_unnamed(self.new.of(shape.slug).values()) if unnamed else 0
        for record, number in zip(unnamed, count(first), strict=False):
            self._put(with_number(record, number))
        for name in (was.name for was, _ in pairs if was and was.name in shape.repeats):
            twins = (self.new.named(shape.slug, numbered_name(name, n)) for n in shape.twins(name))
            if not self.new.named(shape.slug, name) and (twin := next(filter(None, twins), None)):
                self._put(with_number(twin, None))

    def keep_own_file(self, shape: RecordShape, was: Record | None, now: Record | None) -> None:
        former, file = self._file_of(was), self._file_of(now)
        beside = self._lying_in(file, shape)
        own = file if beside == [now.uid if now else ""] and self._holds(file, shape) else former
        if former and (not now or own is not former) and not self._lying_in(former, shape):
            self.gone.append(former)
        if not now or not (name := given_name(now.doc)) or self._has_namesake(now, was):
            return
        if was is None and file and not own:  # a duplicate
            original = self.new.of(shape.slug)[beside[0]]
            is_by_path = shape.naming == "path" or shape.paths.name_in(file.name) == original.name
            path = self._path_for(shape, name, file.name, is_by_path=is_by_path)
        elif FILE in now.doc and not (own and (own is file or own.name == now.doc[FILE])):
            path = str(now.doc[FILE])
            self._check_chosen(shape, path, now, is_renamed=not was or was.name != now.name)
        elif own:
            path = self._path_after_edit(shape, own, was, name)
            if path != own.name and shape.paths.is_in_own_folder(own.name):
                self._refuse_to_leave_others(own, path, now)
        else:
            path = self._path_for(shape, name, "", is_by_path=shape.naming == "path")
        if shape.naming == "path" and (by_path := shape.paths.name_in(path) or name) != name:
            now = Record(now.kind, with_value(now.doc, (ID,), by_path))
        if not own:
            model = next(iter(self.old.of(shape.slug).values()), None)
            own = new_file(path, [FilePart(shape.slug, "single", ())], self.new)
            own, now = in_encoding_of(file or self._file_of(model), own), in_style_of(model, now)
        elif own.name != path:
            own = Record(own.kind, with_value(own.doc, ("name",), path))
        if own is not self.new.get(FileType.kind, own.uid):
            self._claim(own, now, path)
        self._lay(now, own)

    def keep_in_a_list(self, shape: RecordShape, was: Record | None, now: Record) -> None:
        mark = now.doc.get(FILE)
        if mark and mark.uid and (not was or was.file_key == mark.uid):
            return
        if not mark:
            files = files_sharing(shape.slug, self.new)
            if files and all(each.file_key(shape.slug) for each in files):
                fullest = max(files, key=lambda each: len(each.records(self.new, shape.slug)))
                self._lay(now, self._file_of(was) or self.new.named(FileType.kind, fullest.name))
            return
        file = self.claimed[mark][0] if mark in self.claimed else self.new.target(mark)
        file = file and self.put.get((FileType.kind, file.uid), file)
        if not (file and self._holds(file, shape)):
            file = self._make_room(shape, file, str(mark), now)
        self._lay(now, file)

    def _make_room(self, shape: RecordShape, file: Record | None, path: str, now: Record) -> Record:
        model = first_part(shape.slug, self.new)
        if model is None or model.layout in ("single", "positions"):
            self._refuse(now, path, f"cannot hold {shape.label}: they have one file.")
        part = FilePart(shape.slug, model.layout, model.path)
        if file is None:
            file = new_file(path, [part], self.new)
            file = with_empty_list(first_file(shape.slug, self.new), file, part)
            return self._claim(file, now, path)
        slugs = [each.slug for each in StoredFile(file).parts if each.path == part.path]
        tags = {other.tag for slug in slugs if (other := record_shape(slug, self.new.declared))}
        if not shape.tag or tags != {shape.tag}:
            self._refuse(now, path, f"holds other things than {shape.label}. Choose another.")
        return self._put(with_parts(file, [part]))

    def _path_after_edit(
        self, shape: RecordShape, own: Record, was: Record | None, name: str
    ) -> str:
        earlier, former_name = self.old.get(FileType.kind, own.uid), was and given_name(was.doc)
        if not earlier or earlier.name != own.name or former_name in (None, name):
            return own.name
        is_by_path = shape.naming == "path" or shape.paths.name_in(own.name) == former_name
        is_named_after = is_by_path or shape.paths.stem_of(own.name) == former_name
        if shape.naming == "path" or (self.follow and is_named_after):
            return self._path_for(shape, name, own.name, is_by_path=is_by_path)
        return own.name

    def _refuse_to_leave_others(self, own: Record, path: str, now: Record) -> None:
        folder = own.name.rpartition("/")[0] + "/"
        files = (*file_names(self.new), *(asset.name for asset in self.new.of(Asset.kind).values()))
        if others := [each for each in files if each.startswith(folder) and each != own.name]:
            text = (
                f"leaves {printable(listed(others, most=3))} behind. "
                "Rename the folder in the game’s files, and push it."
            )
            self._refuse(now, path, text)

    def _path_for(self, shape: RecordShape, name: str, beside: str, *, is_by_path: bool) -> str:
        path = shape.paths.path_for(name, beside)
        if shape.naming == "path" or (is_by_path and not path_fault(path)):
            return path
        return shape.paths.path_near(name, beside)

    def _check_chosen(
        self, shape: RecordShape, path: str, now: Record, *, is_renamed: bool
    ) -> None:
        if shape.naming != "path" or now.doc[FILE].uid:
            return
        if (name := shape.paths.name_in(path)) is None:
            self._refuse(now, path, f"must be like {printable(listed(shape.paths.all, 'or', 3))}.")
        if is_renamed and name != given_name(now.doc):
            self._refuse(now, path, f"would name it {quoted(name)}. Make the two agree.")

    def _has_namesake(self, now: Record, was: Record | None) -> bool:
        """Then that is the fault to report, and not that its file is taken."""
        other = self.old.named(now.kind.slug, now.name)
        staying = other and other.uid != now.uid and self.new.get(now.kind.slug, other.uid)
        return bool(staying and staying.name == now.name)

    def _claim(self, file: Record, record: Record, path: str) -> Record:
        if fault := path_fault(path):
            self._refuse(record, path, fault)
        holder = self.new.named(FileType.kind, path)
        if path in self.claimed or (holder and holder not in self.gone):
            self._refuse(record, path, "the game has already. Choose another.")
        self.claimed[path] = file, record
        return self._put(file)

    def _lay(self, record: Record, file: Record | None) -> None:
        mark = StoredFile(file).mark_for(record.kind.slug) if file else None
        if record.file_key != (mark.uid if mark else "") or not mark:
            record = Record(record.kind, with_value(record.doc, (FILE,), mark or ABSENT))
        self._put(record)

    def _put(self, record: Record) -> Record:
        if record is not self.new.get(record.kind.slug, record.uid):
            self.put[record.kind.slug, record.uid] = record
        return record

    def _file_of(self, record: Record | None) -> Record | None:
        mark: Ref | None = record.doc.get(FILE) if record else None
        return self.new.get(FileType.kind, mark.uid) if mark else None

    def _lying_in(self, file: Record | None, shape: RecordShape) -> list[str]:
        return [r.uid for r in lying_in(self.new, shape.slug).get(file.uid, ())] if file else []

    def _holds(self, file: Record | None, shape: RecordShape) -> bool:
        return any(part.slug == shape.slug for part in parts_of(file))

    def _refuse(self, record: Record, path: str, fault: str) -> NoReturn:
        finding = Finding(BAD_PATH, (FILE,), f"would lie in {quoted(path)}, which {fault}")
        raise Invalid([record.problem(finding, self.new.declared)])
