from datetime import timedelta
from functools import partial

import pytest

from apps.channels.actions import BadPromotion, cancel_promotion, promote, roll_back
from apps.channels.consequences import warnings_since
from apps.channels.models import Channel, Promotion
from apps.channels.queries import current_release, lineup_of
from apps.documents.refusals import Forbidden, NotFound, Stale, WrongState
from tests.review.test_races import together


def test_a_scheduled_promotion_takes_effect_with_no_worker(live, tomorrow, wait_until):
    promote(**live, number=3, at=tomorrow)
    with pytest.raises(NotFound, match="serves no release yet"):
        current_release("live")
    promote(**live, number=1)
    wait_until(tomorrow - timedelta(seconds=1))
    assert current_release("live") == 1
    wait_until(tomorrow)
    assert current_release("live") == 3


def test_of_two_promotions_at_one_instant_the_later_made_is_served(live, tomorrow, wait_until):
    wait_until(tomorrow)
    for number in (1, 2):
        promote(**live, number=number)
    assert current_release("live") == lineup_of("live").release == 2


def test_only_a_promotion_that_is_still_to_come_can_be_cancelled(live, tomorrow, wait_until):
    first, later = promote(**live, number=1), promote(**live, number=2, at=tomorrow)
    cancel_promotion(**live, promotion_id=later.pk)
    with pytest.raises(WrongState):
        cancel_promotion(**live, promotion_id=first.pk)
    wait_until(tomorrow)
    assert (current_release("live"), Promotion.objects.count()) == (1, 2)


def test_rolling_back_twice_goes_two_steps_back(live):
    for number in (1, 2, 3):
        promote(**live, number=number)
    assert [roll_back(**live).release_id for _ in range(2)] == [2, 1]
    with pytest.raises(WrongState):
        roll_back(**live)
    promote(**live, number=3)
    assert roll_back(**live).release_id == 1


def test_a_schedule_does_not_bring_back_what_was_rolled_back(live, tomorrow, wait_until):
    promote(**live, number=1)
    promote(**live, number=2, at=tomorrow)
    other = promote(**live, number=3, at=tomorrow + timedelta(days=1))
    promote(**live, number=2)
    before = lineup_of("live")
    roll_back(**live)
    cancelled, kept = warnings_since(before)
    assert cancelled.startswith("Release 2 is no longer scheduled")
    assert kept.startswith("Release 3 is still scheduled")
    wait_until(tomorrow)
    assert (current_release("live"), lineup_of("live").scheduled) == (1, [other])


def test_promoting_the_same_again_changes_nothing(live, tomorrow):
    for at in (None, None, tomorrow, tomorrow):
        promote(**live, number=1, at=at)
    assert Promotion.objects.count() == 2
    with pytest.raises(WrongState, match="Cancel it first"):
        promote(**live, number=2, at=tomorrow)


def test_a_view_is_stale_once_a_scheduled_promotion_has_started(live, tomorrow, wait_until):
    promote(**live, number=1)
    promote(**live, number=2, at=tomorrow)
    seen = lineup_of("live").version
    wait_until(tomorrow)
    with pytest.raises(Stale):
        promote(**live, number=3, seen=seen)


def test_a_refused_promotion_leaves_no_channel(live, editor, tomorrow):
    for refusal, wrong in [
        (Forbidden, {"actor": editor}),
        (NotFound, {"number": 9}),
        (BadPromotion, {"at": tomorrow - timedelta(days=2)}),
        *((BadPromotion, {"channel": name}) for name in ("", "Live", "..", "a/b", "a\n", "a" * 51)),
    ]:
        with pytest.raises(refusal):
            promote(**live | {"number": 1} | wrong)
    assert not Channel.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_of_simultaneous_promotions_from_one_view_one_is_made(live):
    for numbers in ([1, 2], [3, 3]):  # the first two also race to create the channel
        seen = lineup_of("live").version
        outcomes = together(*(partial(promote, **live, number=n, seen=seen) for n in numbers))
        assert {type(each) for each in outcomes} == {Promotion, Stale}
    seen = lineup_of("live").version
    outcomes = together(*[partial(roll_back, **live, seen=seen)] * 2)
    assert {type(each) for each in outcomes} == {Promotion, Stale}


@pytest.mark.django_db(transaction=True)
def test_of_simultaneous_promotions_by_scripts_the_last_logged_is_served(live):
    made = together(*(partial(promote, **live, number=number) for number in (1, 2, 3)))
    assert current_release("live") == max(made, key=lambda each: each.pk).release_id
