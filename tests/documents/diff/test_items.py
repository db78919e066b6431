from apps.documents.diff.items import Trace, keyed


def test_two_items_of_one_name_both_stay():
    drops = [{"name": "coin", "chance": 1}, {"name": "coin", "chance": 2}]
    assert [list(version.values()) for version in keyed(drops, drops[::-1])] == [drops, drops[::-1]]


def test_an_item_that_is_equally_like_two_is_surely_neither():
    trace = Trace([{"x": 1, "y": 1}], [{"x": 1, "y": 2}, {"x": 1, "y": 3}])
    assert trace.doubtful == {0}
