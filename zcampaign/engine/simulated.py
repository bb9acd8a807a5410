"""Running rules for a simulation, which needs no undo, no journal and no saving."""

from sqlalchemy import select

from zcampaign.campaign.models import Gang, PlugInRecord
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.ask import Source
from zcampaign.engine.calls import Call, Play, R
from zcampaign.engine.sockets import run_with_follow_ups

# They all belong to the campaign's first action, which is never undone.
_NEW_EVENT = "INSERT INTO event (action_id, day, turn, kind, facts) VALUES (1, ?, ?, ?, ?)"
# The commonest rules. They set every id that is read later themselves, so their rows can wait for the next query.
_WRITTEN_LATER = frozenset({"search_building", "enter_building", "set_kills", "set_down", "let_in"})


class LongPlay(Play):
    """One Play for a whole campaign, so that no row is read twice. `player` must answer every question at once.

    Nothing is rolled back, so a rule that is refused half way spoils the campaign.
    """

    has_readers = False
    has_every_record = True

    def __init__(self, file: CampaignFile, player: Source) -> None:
        session, self._database = file.throwaway_session()
        super().__init__(session, player)
        self.records_loaded = {(row.kind, row.key): row for row in session.scalars(select(PlugInRecord))}
        self._gangs = super().gangs(retired_too=True)

    def gangs(self, *, retired_too: bool = False, whole: bool = False) -> list[Gang]:
        return [gang for gang in self._gangs if retired_too or gang.retired_day is None]

    def add(self, record: R) -> R:
        if isinstance(record, Gang):
            self._gangs.append(record)
        return super().add(record)

    def run(self, call: Call | None) -> None:
        while call:
            if call.registration.id in _WRITTEN_LATER:
                run_with_follow_ups(self, call)
            else:  # any other rule finds, and leaves, every row written, as it does in a saved campaign
                self.session.flush()
                run_with_follow_ups(self, call)
                self.session.flush()
            self._database.executemany(_NEW_EVENT, self.events)
            call = self.then
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.then = None
        self.ask.take_notes()
        for of_last_action in (self.events, self.notes, self.reminders, self._reserved):
            of_last_action.clear()
        vars(self).pop("tomorrow", None)
