from apps.content.models.declarations import (
    CustomChoice,
    CustomField,
    DeclaredField,
    FileSection,
    FileSettings,
    ordered_limits,
)
from apps.content.models.notes import Note
from apps.content.models.workspaces import (
    PUBLISHED,
    AppliedUpgrade,
    Edit,
    StoredChange,
    Workspace,
    new_stamp,
)

__all__ = [
    "PUBLISHED",
    "AppliedUpgrade",
    "CustomChoice",
    "CustomField",
    "DeclaredField",
    "Edit",
    "FileSection",
    "FileSettings",
    "Note",
    "StoredChange",
    "Workspace",
    "new_stamp",
    "ordered_limits",
]
