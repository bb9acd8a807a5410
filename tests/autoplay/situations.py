"""Set-ups for the rules that random play seldom reaches. Each returns the id of the offer that leads to its rule."""

from zcampaign.play.gangs import founding, kit, stores
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.gangs.trade import trade
from zcampaign.play.rules import house_rules
from zcampaign.play.table import noises
from zcampaign.play.upkeep import lessons, paying
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.rulebook.editing.edits import Edit

SITUATIONS = {}


def situation(arrange):
    """The function is named after its rule."""
    SITUATIONS[arrange.__name__] = arrange
    return arrange


def _walt_at_the_table(club, **details):
    gang = club.gang()
    walt = club.member(gang, "Walt", **details)
    club.member(gang, "June")
    club.start()
    return gang, walt


@situation
def face_hunger(club):
    club.member(club.gang(), "Walt")
    club.switch("hard-times")
    for _ in range(3):
        club.next_day("charge")
    return "settle"


@situation
def let_in(club):
    club.switch("hard-times")
    club.run(paying.pay_upkeep, club.gang("Drivers", fuel=3), answers=[10])
    club.run(paying.pay_upkeep, club.gang("Walkers", fuel=0))
    club.start()
    return "let_in"


@situation
def give_lesson(club):
    gang = club.gang()
    tess, walt = club.member(gang, "Tess", skills=["teacher", "strong"]), club.member(gang, "Walt")
    club.run(lessons.give_lesson, tess, walt, "strong", answers=[1])
    club.next_day("let-off")
    return "give_lesson"


@situation
def roll_breakdowns(club):
    club.run(founding.set_dice, True)
    club.leave_questions(paying.pay_upkeep, club.gang(fuel=3))
    return "roll_breakdowns"


@situation
def repair_vehicles(club):
    gang = club.gang(fuel=3, food=1, mech=4)
    club.member(gang, "Gus", "mechanic")
    club.run(paying.pay_upkeep, gang, answers=[1])
    return "repair_vehicles"


@situation
def roll_spawn(club):
    club.run(founding.set_dice, True)
    gang, _ = _walt_at_the_table(club)
    club.leave_questions(noises.make_noise, club.track(gang), "shot", 10)
    return "roll_spawn"


@situation
def pick_up(club):
    gang, walt = _walt_at_the_table(club)
    club.search(gang, walt, "supermarket", 6)
    club.run(casualties.ganger_down, gang, answers=[str(walt), "down"])
    return "pick_up"


@situation
def ask_outcome(club):
    gang, walt = _walt_at_the_table(club)
    club.run(casualties.ganger_down, gang, answers=[str(walt), "down"])
    club.run(ending.end_game)
    return "settle"


@situation
def meet_survivor(club):
    gang, walt = _walt_at_the_table(club)
    club.search(gang, walt, "supermarket", 8)
    return "settle"


@situation
def load_weapon(club):
    gang, _ = _walt_at_the_table(club, kit=["pistol"])
    club.run(stores.set_stock, gang, {"pistol-ammo": 3})
    return "load_weapon"


@situation
def take_off_enhancement(club):
    walt = club.member(club.gang(), "Walt", kit=["rifle", "scope"])
    pieces = [piece.id for piece in club.card(walt).kit]
    if len(pieces) == 2:
        club.run(kit.fit_enhancement, pieces[1], pieces[0])
    return "take_off_enhancement"


@situation
def close_loan(club):
    club.run(trade, club.gang(food=2), club.gang("Crows"), Goods({"food": 2}), Goods(), True)
    return "close_loan"


@situation
def revert_rule(club):
    club.run(house_rules.edit_rules, (Edit("numbers", "spawn_at", 8),))
    return "revert_rule"
