"""Running many rules in one transaction, for an automatic player that has a campaign in memory to itself."""

from abc import ABC, abstractmethod

from sqlalchemy import select
from sqlalchemy.orm import Session

from zcampaign.campaign.history import LAPTOP
from zcampaign.campaign.models import Gang, PlugInRecord
from zcampaign.dice.ask import Source
from zcampaign.engine.calls import Call, Play, R
from zcampaign.engine.runner import record_action
from zcampaign.engine.sockets import run_with_follow_ups


class LongPlay(Play, ABC):
    """One Play for a whole campaign, so that no row is read twice. `player` must answer every question at once.

    Nothing is rolled back, so a rule that is refused half way spoils the campaign.
    """

    has_every_record = True
    shows_questions = False

    def __init__(self, session: Session, player: Source) -> None:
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
            self._run_one(call)
            call = self.then
            self._start_afresh()

    @abstractmethod
    def _run_one(self, call: Call) -> None: ...

    def _start_afresh(self) -> None:
        self.then, self.milestone = None, False
        self.ask.take_notes()
        for of_last_action in (self.events, self.notes, self.reminders, self._reserved):
            of_last_action.clear()
        vars(self).pop("tomorrow", None)


class RecordedPlay(LongPlay):
    """Each rule is a step of undo with its lines in the journal, as if it had been run at the laptop."""

    def _run_one(self, call: Call) -> None:
        record_action(self, run_with_follow_ups(self, call), LAPTOP)
