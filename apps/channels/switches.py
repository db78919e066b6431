"""What the players of a channel are in for when it switches from one release to another."""

from dataclasses import dataclass
from functools import cached_property

from django.conf import settings
from django.db.models import Min

from apps.channels.models import Promotion
from apps.channels.queries import Lineup
from apps.content.problems import problems_of
from apps.documents.problems import Problem, by_key, crashes, new_and_known
from apps.documents.refusals import WrongState
from apps.releases.history import content_at, releases_up_to
from apps.releases.models import Release, ReleaseFile, hashes_at
from apps.review.hotfixes import Fix, missing_fixes


@dataclass(frozen=True)
class Switch:
    old: int | None  # None if the channel serves nothing
    new: int

    @cached_property
    def added_crashes(self) -> list[Problem]:
        """The crash warnings that somebody has to accept."""
        added, _ = new_and_known(_crashes_in(self.new), _crashes_in(self.old))
        return new_and_known(added, self._imported_crashes())[0] if added else []

    @property
    def to_accept(self) -> dict[str, Problem]:
        return by_key(self.added_crashes)

    @property
    def denied_crashes(self) -> list[Problem]:
        return [each for each in self.added_crashes if each.code.is_among(settings.CONTENTDB_DENY)]

    @property
    def inherited_crashes(self) -> int:
        return len(_crashes_in(self.new)) - len(self.added_crashes)

    @cached_property
    def dropped_fixes(self) -> list[Fix]:
        """The hotfixes that the players would lose, unless somebody has dismissed them."""
        fixes = missing_fixes(source=self.old, target=self.new) if self.old else []
        return [fix for fix in fixes if not fix.dismissal]

    def _imported_crashes(self) -> list[Problem]:
        """Those that came with the first import of a file which is new to the channel."""
        served = hashes_at(self.old or 0)
        files = ReleaseFile.objects.filter(release__in=releases_up_to(self.new).values("pk"))
        firsts = files.values_list("name").annotate(first=Min("release"))
        found = []
        for release in Release.objects.filter(
            pk__in={n for name, n in firsts if name not in served}
        ):
            found += new_and_known(_crashes_in(release.number), _crashes_in(release.previous))[0]
        return found


def way_back(lineup: Lineup) -> Switch:
    if not lineup.rollback_release:
        raise WrongState(f"Channel {lineup.name} has no earlier release to go back to.")
    return Switch(lineup.release, lineup.rollback_release)


def coming_switches(lineup: Lineup) -> list[tuple[Promotion, Switch]]:
    return [
        (each, Switch(lineup.release_before(each.starts_at), each.release_id))
        for each in lineup.scheduled
    ]


def _crashes_in(number: int | None) -> list[Problem]:
    return crashes(problems_of(content_at(number))) if number else []
