"""A campaign to test on, played by scripts."""

from functools import cached_property, wraps
from io import BytesIO

from PIL import Image

from zcampaign.campaign import ledger
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.campaign.storage.undo.recording import COLUMNS
from zcampaign.dice.sources import Script
from zcampaign.engine import to_settle
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import founding, members, stores, vehicles
from zcampaign.play.rules import house_rules
from zcampaign.play.table import buildings, game, loot, searching
from zcampaign.play.upkeep import days
from zcampaign.reports.gangs.gang import gang_view
from zcampaign.reports.journal import lines
from zcampaign.reports.table import game as table
from zcampaign.rulebook.rolling import Found
from zcampaign.service.files import new_campaign


def a_photo():
    Image.new("RGB", (6, 8), "olive").save(jpeg := BytesIO(), "JPEG")
    return jpeg.getvalue()


def played_once(set_up):
    """For `set_up(club, *args)`, which only plays, and returns plain values such as ids.

    When it has already run on the very same campaign, the file that it left is copied, which is much quicker.
    """
    results = {}

    @wraps(set_up)
    def play_or_copy(club, *args, **kwargs):
        key = (club.path.read_bytes(), repr((args, kwargs)))
        if key in results:
            club.close()
            club.path.write_bytes(results[key][0])
        else:
            returned = set_up(club, *args, **kwargs)
            results[key] = club.path.read_bytes(), returned
        return results[key][1]

    return play_or_copy


class Club:
    def __init__(self, path, new=True):
        if new:
            new_campaign(path, "Route 66")
        self.path = path
        self.file = CampaignFile.open(path)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @cached_property
    def file(self):
        """After `close`, it is opened again when it is next wanted."""
        return CampaignFile.open(self.path)

    def close(self):
        if file := vars(self).pop("file", None):
            file.close()

    def run(self, rule, *args, answers=(), **kwargs):
        """Runs a rule that must ask for exactly these dice and choices."""
        script = Script(answers)
        outcome = Runner(self.file, player=script).run(rule, *args, **kwargs)
        script.check_all_used()
        return outcome

    def leave_questions(self, rule, *args):
        """Runs a rule as the window would, and closes any question that follows."""
        runner = Runner(self.file)
        runner.run(rule, *args)
        while runner.waiting:
            runner.leave()

    def read(self, report, *args, **kwargs):
        with self.file.reading() as state:
            return report(state, *args, **kwargs)

    def gang(self, name="Bin Men", base="truck", **stock):
        """A gang with its base vehicle and no members. `pistol_ammo=2` stands for “pistol-ammo”."""
        self.run(founding.add_gang, name, base=base)
        gang = self.read(lambda state: state.gangs()[-1].id)
        if stock:
            self.run(stores.set_stock, gang, {item.replace("_", "-"): amount for item, amount in stock.items()})
        return gang

    def member(self, gang, name, background="no-background", skills=(), kit=(), age="16-40", quality="green"):
        details = members.Details(name, age, "female", quality, background, tuple(skills))
        self.run(members.add_member, gang, details, tuple(Found(item) for item in kit))
        return self.read(lambda state: state.gang(gang).members[-1].id)

    def view(self, gang):
        return self.read(gang_view, gang)

    def stores(self, gang):
        return self.read(lambda state: ledger.stores(state, state.gang(gang)))

    def vehicle(self, gang, item, name=""):
        self.run(vehicles.add_vehicle, gang, item, name)
        return self.view(gang).vehicles[-1].id

    def card(self, member):
        """A member's view, living or fallen, whichever gang they are in."""
        views = [self.view(gang.id) for gang in self.read(lambda state: state.gangs(retired_too=True))]
        return next(card for view in views for card in (*view.members, *view.fallen) if card.id == member)

    def kit(self, member):
        return [piece.name for piece in self.card(member).kit]

    def switch(self, name, on=True):
        self.run(house_rules.set_switch, name, on)

    def owed(self, gang):
        """The titles of what a gang has to settle."""
        return [thing.name for thing in self.view(gang).to_settle]

    def settle(self, gang, *answers):
        """The oldest thing that a gang has to settle."""
        return self.run(to_settle.settle, self.view(gang).to_settle[0].id, answers=answers)

    def next_day(self, *answers):
        self.run(days.start_day, self.read(lambda state: state.day) + 1, answers=answers)

    def start(self, count=4):
        self.run(game.start_game, count)

    def track(self, gang):
        return next(side.track_id for side in self.read(table.sides) if side.gang_id == gang)

    def sound(self, gang):
        return self.read(table.sounds)[self.track(gang)].level

    def search(self, gang, member, type, *answers, number=1):
        """The first search of a building of that type."""
        self.run(buildings.set_building, gang, number, type, 0, False)
        return self.run(searching.search_building, gang, number, answers=[str(member), *answers])

    def carried(self, gang):
        finds = self.read(lambda state: loot.carried(state, state.gang(gang)))
        return {find.item: sum(each.count for each in finds if each.item == find.item) for find in finds}

    def journal(self):
        """Oldest first."""
        return self.read(lines.lines)[::-1]

    def rows(self):
        """All that undo covers."""
        with self.file.reading() as state:
            query = state.session.connection().exec_driver_sql
            return {name: query(f'SELECT * FROM "{name}" ORDER BY id').all() for name in COLUMNS}

    def reopen(self):
        self.file.close()
        self.file = CampaignFile.open(self.path)
