"""Everything that a game app needs from contentdb. docs/extending.md shows how to use it.

The built-in game apps import nothing else of ours, which proves that it is enough. A name that is
here stays here, wherever its definition moves. Import it from an app's models.py, kinds.py,
admin.py or balance.py, but not from its __init__.py or apps.py, which run before models can load.
"""

from apps.content.actions import delete_records, editing, save_record
from apps.content.addresses import workspace_id_of
from apps.content.cache import Recent
from apps.content.forms.builder import Layout
from apps.content.forms.offers import Offer, register_offer
from apps.content.grids import Figure, Grid, Measured, register_grid
from apps.content.mapping.children import Child, Children, Pairs, Values
from apps.content.mapping.columns import Column, Group, JsonColumn
from apps.content.mapping.declared_fields import check_field, declared_key, field_bindings
from apps.content.mapping.declaring_kind import DeclaringKind
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.options import KeyOptions, ListOptions
from apps.content.mapping.tables import Binding, Columns, Fetched, Table
from apps.content.models import DeclaredField, ordered_limits
from apps.content.models.constraints import Rule, between, constrained
from apps.content.models.querysets import DirectWriteError, allow_direct_writes
from apps.content.models.rows import ObjectRow, RecordRow, Row
from apps.content.operations import UpgradeContent
from apps.content.views.base import Request, action, content_of, page, render_page
from apps.content.views.kind_admin import USED_BY, Facet, ListColumn
from apps.content.views.record_admin import RecordAdmin
from apps.documents.canonical import render_list, render_object, render_value
from apps.documents.checks.references import dangling
from apps.documents.diff.words import show
from apps.documents.files.match import identify_records
from apps.documents.formats import (
    FILES,
    FORMATS,
    Format,
    KeyedFormat,
    ListFormat,
    Pieces,
    listed_records,
    register_format,
    report_repeated_sections,
)
from apps.documents.jsontext.source import Source
from apps.documents.kinds import KINDS, Kind, register_kind
from apps.documents.limits import MAX_INTEGER, MAX_ITEMS, MAX_NAME
from apps.documents.phrases import counted, listed, plural, printable, quoted, singular
from apps.documents.problems import (
    BAD_CHOICE,
    CONVERTED,
    DUPLICATE_KEY,
    DUPLICATE_NAME,
    HUGE_NUMBER,
    MISSING_KEY,
    NO_EFFECT,
    ONE_EFFECT,
    OUT_OF_RANGE,
    TOO_LARGE,
    UNKNOWN_REFERENCE,
    WRONG_TYPE,
    Code,
    Finding,
    Problem,
    error,
    warning,
)
from apps.documents.records import Content, Record, new_uid, uid_from
from apps.documents.refusals import InUse
from apps.documents.schemas.compiled import Schema
from apps.documents.schemas.convert import key_of
from apps.documents.schemas.infer import infer_schema
from apps.documents.schemas.inline import BadSchema
from apps.documents.sentences import Term, sentence
from apps.documents.shapes.base import Absent, Applies, Declarations, Key, Reading, Shape
from apps.documents.shapes.containers import Free, ListOf, MapOf
from apps.documents.shapes.objects import Object, RawObject, Variant, key_schema
from apps.documents.shapes.scalars import (
    Boolean,
    Choice,
    Integer,
    Name,
    Number,
    Reference,
    Text,
    TrueOrNumber,
    as_number,
    fold,
    parse_number,
)
from apps.documents.upgrades import upgrade
from apps.documents.values import (
    ABSENT,
    BAD,
    Doc,
    Json,
    Path,
    Ref,
    leaves,
    like,
    map_refs,
    private,
    public,
    rows,
    same,
    value_at,
    with_value,
    without_uids,
)
