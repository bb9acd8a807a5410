"""Running rules for a simulation, which needs no undo, journal, ledger or saving."""

from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.ask import Source
from zcampaign.engine.calls import Call
from zcampaign.engine.long_play import LongPlay
from zcampaign.engine.sockets import run_with_follow_ups

# They all belong to the campaign's first action, which is never undone.
_NEW_EVENT = "INSERT INTO event (action_id, day, turn, kind, facts) VALUES (1, ?, ?, ?, ?)"
# The commonest rules. They set every id that is read later themselves, so their rows can wait for the next query.
_WRITTEN_LATER = frozenset(
    {
        *("search_building", "enter_building", "set_kills", "set_down", "let_in", "pick_up", "tick_objective"),
        *("advance", "attempt_it", "park_vehicle", "settle", "vote_for_stop"),
    }
)


class SimulatedPlay(LongPlay):
    has_readers = False

    def __init__(self, file: CampaignFile, player: Source) -> None:
        session, self._database = file.throwaway_session()
        super().__init__(session, player)

    def _run_one(self, call: Call) -> None:
        if call.registration.id in _WRITTEN_LATER:
            run_with_follow_ups(self, call)
        else:  # any other rule finds, and leaves, every row written, as it does in a saved campaign
            self.session.flush()
            run_with_follow_ups(self, call)
            self.session.flush()
        self._database.executemany(_NEW_EVENT, self.events)
