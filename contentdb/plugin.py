"""What a game app needs from contentdb. docs/extending.md describes every name.

Import it from an app's models.py, kinds.py, admin.py, balance.py or upgrades.py, but not from its
__init__.py or apps.py, which run before models can load.
"""

from apps.content.actions import delete_records, editing, save_record
from apps.content.forms.builder import Arrangement
from apps.content.forms.offers import Offer, register_offer
from apps.content.grids import Figure, Grid, Measured, register_grid
from apps.content.mapping.children import Child, Children, Pairs, Values
from apps.content.mapping.columns import Column, Group, JsonColumn
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.options import KeyOptions, ListOptions, ObjectOptions
from apps.content.mapping.tables import Table
from apps.content.models.constraints import Rule, between, constrained
from apps.content.models.querysets import DirectWriteError, allow_direct_writes
from apps.content.models.rows import ObjectRow, RecordRow, Row
from apps.content.operations import UpgradeContent
from apps.content.views.kind_admin import Facet, ListColumn
from apps.content.views.record_admin import RecordAdmin
from apps.documents.canonical import render_value
from apps.documents.content import Content
from apps.documents.formats import KeyedFormat, ListFormat, register_format
from apps.documents.kinds import register_kind
from apps.documents.limits import MAX_INTEGER, MAX_NAME
from apps.documents.phrases import listed, printable, quoted
from apps.documents.problems import (
    DUPLICATE_NAME,
    MISSING_KEY,
    OUT_OF_RANGE,
    Finding,
    Problem,
    error,
    warning,
)
from apps.documents.records import Record, uid_from
from apps.documents.sentences import sentence
from apps.documents.shapes.base import Absent
from apps.documents.shapes.containers import Free
from apps.documents.upgrades import upgrade
from apps.documents.values import ABSENT, BAD, Doc, Json, Path, rows, value_at, with_value
