"""What random play has to come across, without depending on one lucky seed.

A new rule or report changes every random night. So a test plays further nights, each on a new campaign, until each of
its goals has been met on one of them. Anything that goes wrong on any night fails the test at once.
Set NIGHT_SEED to play other nights than the usual ones.
"""

import os
from random import Random

from tests.club import Club

MOST_NIGHTS = 10


class Goals:
    def __init__(self):
        self._met = {}  # by name

    def note(self, name, met):
        """Whether it has been met by now, on this night or an earlier one."""
        self._met[name] = self._met.get(name) or bool(met)
        return self._met[name]

    def rules_left(self, night, rule_ids):
        """Reaching each is a goal. Returns those that no night has reached."""
        return [id for id in dict.fromkeys(rule_ids) if not self.note(id, night.has_reached(id))]

    def missed(self):
        assert self._met, "the test has no goals"
        return sorted(name for name, met in self._met.items() if not met)


def luck_of(night):
    return Random(f"{os.environ.get('NIGHT_SEED', '1')}.{night}")


def until_goals_are_met(play):
    """Makes a test of `play(club, random, goals)`, which plays one night."""

    def test(tmp_path):
        goals = Goals()
        for night in range(MOST_NIGHTS):
            with Club(tmp_path / f"night-{night}.zcampaign") as club:
                play(club, luck_of(night), goals)
            if not goals.missed():
                return
            print(f"Not met after night {night + 1}: {goals.missed()}")
        raise AssertionError(f"Never reached: {goals.missed()}. A rare rule needs a set-up in situations.py.")

    return test
