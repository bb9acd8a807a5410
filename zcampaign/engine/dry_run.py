"""Trying real rules out, and leaving no trace of them."""

from collections.abc import Iterator
from contextlib import contextmanager

from zcampaign.campaign.state import State
from zcampaign.dice.sources import Script
from zcampaign.engine.calls import Play


@contextmanager
def dry_run(state: State) -> Iterator[Play]:
    """Gives a Play whose changes are all rolled back, even in the middle of an action. It cannot ask for dice."""
    session = state.session
    savepoint = session.begin_nested()
    with session.info["recorder"].unrecorded():
        try:
            yield Play(session, Script(()))
        finally:
            savepoint.rollback()
            session.expire_all()  # the rollback alone would keep changes that had not been flushed
            state.already_read.clear()  # its rows would now be loaded again one by one
