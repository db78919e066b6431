from contentdb.plugin import error, warning

PASSIVE_MECHANIC = error("passive-mechanic")
UNKNOWN_SLOT = warning("unknown-slot")
ARRIVAL_UNSUPPORTED = warning("arrival-unsupported", crash=True)
