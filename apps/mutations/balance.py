from contentdb.plugin import Content, Figure, Grid, Measured, Record, register_grid

PER_BIOMASS = Figure(
    "stats per biomass",
    "The sum of all its stats, with their signs, over its biomass cost. A mutation has none if it "
    "has no stats or costs nothing.",
)


def measure(record: Record, content: Content) -> Measured:
    stats = [v for effect in record.doc["effects"] for v in effect.get("stats", {}).values()]
    if stats and record.doc["biomass_cost"] > 0:
        yield (), PER_BIOMASS, sum(stats) / record.doc["biomass_cost"]


register_grid(Grid("mutations", [PER_BIOMASS], measure))
