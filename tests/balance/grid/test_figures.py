from apps.balance.grid.figures import charts_in
from apps.balance.grid.lookup import get_grid
from tests.acting import content_in
from tests.balance.grids import lines_in
from tests.making import action, content, effect, mutation, weapon


def test_the_figures_count_projectiles_and_find_outliers(draft):
    lines = lines_in("skills", content_in(draft))
    sneeze = next(line for line in lines if line.title == "pollen_sneeze")
    assert sneeze.figures == {"damage per use": 4 * 5, "damage per second": 20 / 3.6}
    held = content([weapon(action(damage=d), name=f"w{n}") for n, d in enumerate([2, 3, 2, 3, 30])])
    (chart,) = charts_in(get_grid("weapons"), held)
    assert [bar.line.record.name for bar in chart.bars if bar.is_outlier] == ["w4"]


def test_a_negative_bar_ends_where_the_positive_ones_start():
    held = content({f"m{n}": mutation(effect(heal=..., stats={"speed": n})) for n in (6, -2)})
    (chart,) = charts_in(get_grid("mutations"), held)
    assert [(bar.start, bar.percent) for bar in chart.bars] == [(25, 75), (0, 25)]
