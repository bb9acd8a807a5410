"""A survivor to test on."""

from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.dza.survivor import life
from zcampaign.companions.dza.survivor.figures import figures_for
from zcampaign.companions.dza.survivor.kit import carrying
from zcampaign.companions.dza.survivor.record import CONDITIONS, SURVIVORS, Survivor
from zcampaign.play.rules.companion_switch import switch_companion

SIMPLE = ["Simple armour", "Simple melee weapons", "Simple ranged weapons"]


def newcomer(club, name="Ida"):
    if not club.read(lambda state: state.gangs()):
        club.run(switch_companion, "dza", True)
        club.gang()
    return club.member(club.read(lambda state: state.gangs()[0].id), name)


class Tested:
    """Unless told otherwise: 1st level, every score 10, 20 hit points, no feature that touches a figure, no kit."""

    __test__ = False

    def __init__(self, club, name="Ida", id=None, background="entertainer", gear=(), hp=20, scores=(), **fields):
        self.club, self.id = club, id or newcomer(club, name)
        if id:
            return
        scores = dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 10) | dict(scores)
        tracks = dict.fromkeys(CONDITIONS, 2) | {"stress": 0} | fields.pop("tracks", {})
        fields = {"archetype": "expert", "level": 1, "proficiencies": SIMPLE} | fields
        sheet = Survivor(background, scores, HitPoints(hp, 20), tracks, 20, **fields)

        def write(play):
            SURVIVORS.records.put(play, self.id, sheet)
            with life.survivor(play, self.id) as who:
                for entry in gear:
                    id, _, die = entry.partition(" ")
                    item = carrying.give(who, id, die)
                    item.worn = id.endswith(("vest", "armour", "gear", "shield", "jacket"))
            return "a test’s survivor"

        club.run(write)

    def do(self, rule, *args, dice=()):
        """Gives the journal lines, run together."""
        return " ".join(self.club.run(rule, self.id, *args, answers=dice).lines)

    @property
    def figures(self):
        return self.club.read(figures_for, self.id)

    @property
    def sheet(self):
        return self.figures.sheet
