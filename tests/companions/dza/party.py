"""A party whose every modifier is 0, so that a die's face is its total."""

from msgspec import structs

from tests.companions.characters.sheet_parts import parts_of
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.reports.views import Text
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.dza.party import journey, planning
from zcampaign.companions.dza.party.record import Plan, read_party
from zcampaign.companions.dza.reports.party import party_page
from zcampaign.companions.dza.survivor.record import SURVIVORS, Item, Survivor
from zcampaign.play.rules.companion_switch import switch_companion


def item(gear, id=1, **more):
    return Item(id, gear.replace("-", " "), gear, **more)


class Band:
    """Ann, Bo and Cy: 1st level, 8 hit points, 10 stress, a sleeping bag and 10 each of food and water."""

    def __init__(self, club, names=("Ann", "Bo", "Cy")):
        self.club = club
        club.run(switch_companion, "dza", True)
        self.gang = club.gang(food=5, fuel=5)
        self.ids = {name: club.member(self.gang, name) for name in names}
        tracks = {"hunger": 2, "thirst": 2, "fatigue": 2, "temperature": 2, "stress": 10}
        sheet = Survivor("charlatan", dict.fromkeys(ABILITIES, 10), HitPoints(8, 8), tracks, 8, "expert", 1)
        self._put(structs.replace(sheet, food=10, water=10, items=[item("sleeping-bag")]), *names)

    def run(self, rule, *args, answers=()):
        return self.club.run(rule, self.gang, *args, answers=answers)

    def sheet(self, name):
        return self.club.read(SURVIVORS.of, self.ids[name])

    def write(self, name, **fields):
        sheet = self.sheet(name)
        tracks = {track: fields.pop(track, stage) for track, stage in sheet.tracks.items()}
        self._put(structs.replace(sheet, tracks=tracks, **fields), name)

    def track(self, track):
        return [self.sheet(name).tracks[track] for name in self.ids]

    def each(self, field):
        return [getattr(self.sheet(name), field) for name in self.ids]

    @property
    def page(self):
        return self.club.read(party_page, self.gang)

    @property
    def shown(self):
        """Each piece of text on the party's page."""
        return [each.text for each in parts_of(self.page) if isinstance(each, Text)]

    @property
    def record(self):
        return self.club.read(read_party, self.gang).record

    def plan(self, days=0, **plan):
        self.run(planning.plan_party_day, Plan(**plan), "The coast", days)

    def roles(self, **roles):
        for name, role in roles.items():
            self.run(planning.give_party_role, self.ids[name], role)

    def step(self, *answers):
        return self.run(journey.pass_party_time, self.record.today.step, answers=answers)

    def to_dusk(self):
        for answers in ((), (1,), (), (1,)):
            self.step(*answers)

    def camp(self, *lookout):
        """A perfect one."""
        self.to_dusk()
        self.step(*[10] * len(self.ids), *lookout)

    def _put(self, sheet, *names):
        def write_sheet(play):
            for name in names:
                SURVIVORS.records.put(play, self.ids[name], sheet)
            return "a sheet"

        self.club.run(write_sheet)
