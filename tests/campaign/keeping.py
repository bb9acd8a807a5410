"""`python -m tests.campaign.keeping` saves a campaign in the current format. Never remake one of a released format."""

from pathlib import Path

from tests.club import a_photo
from zcampaign.campaign import database
from zcampaign.campaign.file import CampaignFile
from zcampaign.dice.sources import AppDice
from zcampaign.play import companions, gangs, house_rules, members, sound, stores, trade
from zcampaign.play.runner import Runner
from zcampaign.play.sample import make_sample
from zcampaign.reports import table

SAVED = Path(__file__).with_name("saved")


def keep(path):
    """Four days of two gangs, with a house rule, a companion, a photo, a loan, an undone step and an open question."""
    make_sample(path, 2, 4, seed=1)
    with CampaignFile.open(path) as file:
        runner = Runner(file, AppDice(1))
        with file.reading() as state:
            track = table.sides(state)[0].track_id
        runner.run(house_rules.set_switch, "garage-fuel", True)
        runner.run(companions.switch_companion, "shooting-at-zombies", True)
        runner.run(members.set_photo, 1, a_photo())
        runner.run(gangs.edit_gang, 1, "Zoë’s R&D", "Ann", "")
        runner.run(stores.set_stock, 1, {"fuel": 9})
        runner.run(trade.trade, 1, 2, trade.Goods({"fuel": 2}), trade.Goods(), True)
        runner.run(gangs.set_dice, True)
        runner.run(sound.make_noise, track, "mine")
        runner.cancel()
        runner.run(stores.set_stock, 1, {"fuel": 99})
        runner.undo()
        runner.run(gangs.roll_gang, "Late Arrivals", by_hand=True)


if __name__ == "__main__":
    (path := SAVED / f"format-{database.FORMAT}.zcampaign").unlink(missing_ok=True)
    keep(path)
