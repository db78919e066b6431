from django.db.models import TextChoices


class Role(TextChoices):
    BASIC = "basic"
    ALTERNATIVE = "alternative"
    ADVANCED = "advanced"


class Colour(TextChoices):
    RED = "RED", "red"
    BLUE = "BLUE", "blue"
    YELLOW = "YELLOW", "yellow"


class Targets(TextChoices):
    FIND = "FIND", "Find new targets"
    INHERIT_LAST = "INHERIT_LAST", "The last enemy hit"
    INHERIT_ALL = "INHERIT_ALL", "Every enemy hit so far"
    SELF = "SELF", "The shooter"


class Amount(TextChoices):
    ONE = "ONE", "One of them"
    BLOCK = "BLOCK", "Everyone on the block"
    ROOM = "ROOM", "Everyone in the room"
    ALL = "ALL", "All of them"


class StartingPoint(TextChoices):
    ACTIVE_PLAYER = "ACTIVE_PLAYER", "The shooter's block"
    VISIBLE = "VISIBLE", "A block the shooter sees"
    PREVIOUS_TARGET = "PREVIOUS_TARGET", "The last enemy hit"
    INHERIT = "INHERIT", "The previous start"
    INHERIT_IF_PRESENT = "INHERIT_IF_PRESENT", "The previous start, or the shooter"


class Position(TextChoices):
    VISIBLE = "VISIBLE", "In sight"
    FIXED = "FIXED", "At a distance"
    STRAIGHT = "STRAIGHT", "In a straight line"


class Direction(TextChoices):
    FIXED = "FIXED", "A chosen direction"
    INHERIT = "INHERIT", "The previous direction"


class FinalPosition(TextChoices):
    FIXED = "FIXED", "At a distance from the start"
    STRAIGHT = "STRAIGHT", "In a straight line"


class Veto(TextChoices):
    LAST_HIT = "LAST_HIT", "The last enemy hit"
    ALL_PREVIOUS = "ALL_PREVIOUS", "Anyone already hit"
    ALL_PREVIOUS_BLOCKS = "ALL_PREVIOUS_BLOCKS", "Anyone on a block already hit"
    HIT_BY_ADVANCED = "HIT_BY_ADVANCED", "Anyone hit by an advanced attack"


class AndTargets(TextChoices):
    INCLUDE_LAST = "INCLUDE_LAST", "The last enemy hit"


class NotStartingPoint(TextChoices):
    ACTIVE_PLAYER = "ACTIVE_PLAYER", "The shooter's block"
