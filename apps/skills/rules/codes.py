from contentdb.plugin import error, warning

PASSIVE_MECHANIC = error("passive-mechanic")
MIXED_VERSIONS = error("mixed-versions")
UNKNOWN_SLOT = warning("unknown-slot")
ARRIVAL_UNSUPPORTED = warning("arrival-unsupported", crash=True)
EFFECT_UNSUPPORTED = warning("effect-unsupported", crash=True)
SLOT_UNSUPPORTED = warning("slot-unsupported", crash=True)
DASH_WITHOUT_SPEED = warning("dash-without-speed", crash=True)
OTHER_VERSION = warning("other-version", crash=True)
