from contentdb.plugin import error, warning

REQUIREMENT_CYCLE = error("requirement-cycle")
UNOBTAINABLE = warning("unobtainable")
EXCLUDES_PREREQUISITE = warning("excludes-prerequisite")
PATTERN_MATCHES_NOTHING = warning("pattern-matches-nothing")
PATTERN_MATCHES_INSIDE = warning("pattern-matches-inside")
