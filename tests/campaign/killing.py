"""Kills a process at random while it plays, and looks at what it left: `python -m tests.campaign.killing 1000`."""

import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from random import Random

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.player import Player
from zcampaign.autoplay.sample import make_sample
from zcampaign.campaign.storage import schema
from zcampaign.campaign.storage.checking import faults
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.campaign.storage.undo import actions
from zcampaign.errors import Refusal
from zcampaign.service import Service

ROUNDS_A_CAMPAIGN = 20
MOST_ACTIONS_A_ROUND = 40


def digest(session, tables=schema.METADATA.tables):
    rows = [session.connection().exec_driver_sql(f'SELECT * FROM "{table}" ORDER BY 1').all() for table in tables]
    return sha256(repr(rows).encode()).hexdigest()


class TellingFile(CampaignFile):
    """Prints what it is about to commit, and then that it has."""

    pipe = None

    @contextmanager
    def writing(self):
        with super().writing() as session:
            yield session
            session.flush()
            self.pipe.send(("under way", state := digest(session)))
        self.pipe.send(("finished", state))


class DitheringPlayer(Player):
    def take(self, offer, **values):
        taken = super().take(offer, **values)
        if self.random.random() < 0.1:
            with suppress(Refusal):
                self.service.laptop.undo()
                self.service.laptop.redo()
        return taken


def play_for_ever(path, seed, pipe):
    with TellingFile.open(path) as file:
        file.pipe = pipe
        answers = Answers(Random(seed))
        player = DitheringPlayer(Service(file, player=answers), answers)
        while True:
            player.play_day()


def play_and_kill(path, random, processes):
    """The last message of each kind from the process. Half the kills wait until the file itself is being written."""
    hearing, telling = processes.Pipe(duplex=False)
    player = processes.Process(target=play_for_ever, args=(path, random.random(), telling))
    player.start()
    telling.close()
    try:
        told = dict(hearing.recv() for _ in range(2 * random.randint(1, MOST_ACTIONS_A_ROUND) + 1))
        if random.random() < 0.5:
            written, give_up = path.stat().st_mtime_ns, time.monotonic() + 1
            while path.stat().st_mtime_ns == written and time.monotonic() < give_up:
                pass
        else:
            time.sleep(random.uniform(0, 0.01))
    finally:
        player.kill()
        player.join()
    assert player.exitcode != 1, "the player stopped with an error of its own"
    with hearing, suppress(EOFError, BrokenPipeError):
        while True:
            told.update([hearing.recv()])
    return told


def check_undo_and_redo(path):
    played = sorted(schema.METADATA.tables.keys() - {"action"})
    with CampaignFile.open(path) as file, file.writing() as session:
        before, steps = digest(session, played), 0
        while actions.next_step(session, "undo"):
            actions.take_step(session, file.recorder, "undo")
            session.flush()
            steps += 1
        assert session.connection().exec_driver_sql("SELECT count(*) FROM gang").scalar() == 0
        for _ in range(steps):
            actions.take_step(session, file.recorder, "redo")
            session.flush()
        assert digest(session, played) == before


def kill_rounds(folder, rounds, seed):
    """How many kills fell where."""
    random, tally = Random(seed), Counter()
    processes = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
    processes.set_forkserver_preload(["zcampaign.autoplay.sample"])
    for first in range(0, rounds, ROUNDS_A_CAMPAIGN):
        path = folder / f"{first}.zcampaign"
        make_sample(path, 2, 1, random.randrange(2**32))
        for _ in range(min(ROUNDS_A_CAMPAIGN, rounds - first)):
            told = play_and_kill(path, random, processes)
            left = path.read_bytes()
            with CampaignFile.open(path) as file, file.reading() as state:
                assert digest(state.session) in told.values(), "a finished action was lost, or half of one kept"
                assert faults(state) == []
            tally["between commits" if path.read_bytes() == left else "inside a commit"] += 1
        check_undo_and_redo(path)
        path.unlink()
    return tally


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        tally = kill_rounds(Path(folder), int(sys.argv[1]), seed=None)
    print(f"Nothing was lost in {tally.total()} kills:", ", ".join(f"{n} {when}" for when, n in tally.items()))
