"""Running rules for a simulation, which needs no undo, no journal and no saving."""

from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.ask import Source
from zcampaign.engine.calls import Call, Play
from zcampaign.engine.sockets import run_with_follow_ups

# They all belong to the campaign's first action, which is never undone.
_NEW_EVENT = "INSERT INTO event (action_id, day, turn, kind, facts) VALUES (1, ?, ?, ?, ?)"


class LongPlay(Play):
    """One Play for a whole campaign, so that no row is read twice. `player` must answer every question at once.

    Nothing is rolled back, so a rule that is refused half way spoils the campaign.
    """

    has_readers = False

    def __init__(self, file: CampaignFile, player: Source) -> None:
        session, self._database = file.throwaway_session()
        super().__init__(session, player)

    def run(self, call: Call | None) -> None:
        while call:
            run_with_follow_ups(self, call)
            self._database.executemany(_NEW_EVENT, self.events)
            call = self.then
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.then = None
        self.ask.take_notes()
        for of_last_action in (self.events, self.notes, self.reminders, self._reserved):
            of_last_action.clear()
        vars(self).pop("tomorrow", None)
