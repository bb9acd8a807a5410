"""The help for the gang with the least renown: its first empty search of the night is rolled again, unasked."""

from msgspec import Struct

from zcampaign.campaign.models import Gang
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.engine.events import Event
from zcampaign.play.upkeep import attendance
from zcampaign.season.renown import figures, ledger
from zcampaign.season.renown.events import SearchRolledAgain


class Help(Struct):
    day: int
    left: dict[int, int]  # searches that can still be rolled again, by gang id


HELP = RecordStore("season.underdog", Help)


def searches_again(state: State) -> dict[int, int]:
    """By gang id. It is fixed when the game starts, so that an objective met on turn 1 does not take it away."""
    if not ledger.running_season(state):
        return {}
    if not state.game:
        return _for_the_last(state)
    saved = HELP.get(state)
    return saved.left if saved and saved.day == state.day and state.game_under_way else {}


def _for_the_last(state: State) -> dict[int, int]:
    """The last of those who play. Gangs that are level all get it, unless nobody is ahead of them."""
    renown = ledger.renown_of(state)
    playing = {id: points for id, points in renown.items() if attendance.will_play(state, state.gang(id))}
    least = min(playing.values(), default=0)
    if least == max(renown.values(), default=0):
        return {}
    return {id: figures.numbers(state.rules).searches_again for id, points in playing.items() if points == least}


def game_started(play: Play, _: Event) -> None:
    if ledger.running_season(play):
        HELP.put(play, 0, Help(play.day, _for_the_last(play)))


def search_again(play: Play, gang: Gang) -> bool:
    """Spends the help, if the gang has any."""
    left = searches_again(play)
    if not left.get(gang.id):
        return False
    HELP.put(play, 0, Help(play.day, left | {gang.id: left[gang.id] - 1}))
    play.record(SearchRolledAgain(gang.id), remind=True)
    return True
