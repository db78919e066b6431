from apps.adopted.files.kind import FILE_TYPES
from apps.adopted.types.kind import RECORD_TYPES
from apps.documents.kinds import register_kind

register_kind(FILE_TYPES)
register_kind(RECORD_TYPES)
