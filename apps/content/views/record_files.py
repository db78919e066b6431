"""Which file each record lies in, for the lists, grids and sheets of kinds that have several."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from apps.documents.caching import once_per_content
from apps.documents.content import Content
from apps.documents.shared_formats import files_sharing


@dataclass(frozen=True)
class RecordFiles:
    """Empty for a kind that has only one file."""

    paths: dict[str, str] = field(default_factory=dict)  # by the record's uid

    @cached_property
    def grouped_by(self) -> str:
        """Where each record has a file of its own, only folders make a useful filter."""
        return "folder" if len(set(self.paths.values())) == len(self.paths) else "file"

    @cached_property
    def groups(self) -> dict[str, str]:
        """By uid, the file or the folder to filter by; nothing if all have the same, or no two."""
        groups = self.paths
        if self.grouped_by == "folder":
            groups = _short_folders(self.paths)
        return groups if 1 < len(set(groups.values())) < len(groups) else {}


def _short_folders(paths: dict[str, str]) -> dict[str, str]:
    """With "…" for the steps that all have, which would push the others out of sight."""
    folders = {uid: path.split("/")[:-1] for uid, path in paths.items()}
    shared = set.intersection(*map(set, folders.values())) if folders else set()

    def short(steps: list[str]) -> str:
        runs = groupby(steps, shared.__contains__)
        return "/".join("…" if is_shared else "/".join(run) for is_shared, run in runs) + "/"

    return {uid: short(steps) for uid, steps in folders.items()}


@once_per_content
def files_of_records(content: Content, slug: str) -> RecordFiles:
    files = files_sharing(slug, content)
    several = files if len(files) > 1 and not files[0].column else []
    return RecordFiles({r.uid: file.name for file in several for r in file.records(content, slug)})
