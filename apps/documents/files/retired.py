"""What version 1 offered to other programs, and contentdb itself no longer uses."""

from collections.abc import Sequence

from apps.documents.files.match import identify_records
from apps.documents.records import Record


def align_records(
    fresh: Sequence[Record],
    old: Sequence[Record],
    namesakes: Sequence[Record],
    *,
    find_renames: bool,
    keep_key_order: bool,
) -> None:
    """`identify_records`, in place."""
    found = identify_records(
        fresh, old, namesakes, find_renames=find_renames, keep_key_order=keep_key_order
    )
    for record, identified in zip(fresh, found, strict=True):
        vars(record).update(vars(identified))
