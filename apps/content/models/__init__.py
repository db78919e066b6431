from apps.content.models.declarations import (
    CustomChoice,
    CustomField,
    DeclaredField,
    FileSection,
    FileSettings,
    NameList,
    ordered_limits,
)
from apps.content.models.notes import Note
from apps.content.models.workspaces import (
    MAIN,
    PUBLISHED,
    AppliedUpgrade,
    Edit,
    StoredChange,
    Workspace,
    new_stamp,
)
