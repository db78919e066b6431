from django.db.models import TextChoices


class AttackRole(TextChoices):
    BASIC = "basic"
    ALTERNATIVE = "alternative"
    ADVANCED = "advanced"


class Colour(TextChoices):
    RED = "RED", "red"
    BLUE = "BLUE", "blue"
    YELLOW = "YELLOW", "yellow"


class Targets(TextChoices):
    FIND = "FIND", "Find new targets"
    INHERIT_LAST = "INHERIT_LAST", "Last enemy hit"
    INHERIT_ALL = "INHERIT_ALL", "All hit so far"
    SELF = "SELF", "The shooter"


class Amount(TextChoices):
    ONE = "ONE", "One of them"
    BLOCK = "BLOCK", "A whole block"
    ROOM = "ROOM", "A whole room"
    ALL = "ALL", "All of them"


class StartingPoint(TextChoices):
    ACTIVE_PLAYER = "ACTIVE_PLAYER", "Shooter's block"
    VISIBLE = "VISIBLE", "A visible block"
    PREVIOUS_TARGET = "PREVIOUS_TARGET", "Last enemy hit"
    INHERIT = "INHERIT", "Previous start"
    INHERIT_IF_PRESENT = "INHERIT_IF_PRESENT", "Previous, or shooter"


class Position(TextChoices):
    VISIBLE = "VISIBLE", "In sight"
    FIXED = "FIXED", "At a distance"
    STRAIGHT = "STRAIGHT", "In a straight line"


class Direction(TextChoices):
    FIXED = "FIXED", "Chosen direction"
    INHERIT = "INHERIT", "Previous direction"


class FinalPosition(TextChoices):
    FIXED = "FIXED", "At a distance"
    STRAIGHT = "STRAIGHT", "In a straight line"


class Veto(TextChoices):
    LAST_HIT = "LAST_HIT", "Last enemy hit"
    ALL_PREVIOUS = "ALL_PREVIOUS", "Anyone already hit"
    ALL_PREVIOUS_BLOCKS = "ALL_PREVIOUS_BLOCKS", "Blocks already hit"
    HIT_BY_ADVANCED = "HIT_BY_ADVANCED", "Hit by advanced"


class AndTargets(TextChoices):
    INCLUDE_LAST = "INCLUDE_LAST", "Last enemy hit"


class NotStartingPoint(TextChoices):
    ACTIVE_PLAYER = "ACTIVE_PLAYER", "Shooter's block"
