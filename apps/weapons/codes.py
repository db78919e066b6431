from contentdb.plugin import error, warning

ALTERNATIVE_AND_ADVANCED = error("alternative-and-advanced")
DIRECTION_NOT_INHERITABLE = error("direction-not-inheritable")
VETO_NEEDS_ADVANCED = error("veto-needs-advanced")
SELF_WITH_AREA = error("self-with-area")
NO_STARTING_POINT = error("no-starting-point")
NO_PREVIOUS_TARGET = error("no-previous-target")
MAY_FIND_NOBODY = warning("may-find-nobody", crash=True)
MAY_NOT_REACH = warning("may-not-reach", crash=True)
MAY_HAVE_NO_START = warning("may-have-no-start", crash=True)
NEVER_USABLE = warning("never-usable")
