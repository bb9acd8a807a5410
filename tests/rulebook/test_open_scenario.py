from zcampaign.merging import OpenEdit
from zcampaign.rulebook.editing.open_scenario import OpenScenario
from zcampaign.rulebook.locals import Locals, Order
from zcampaign.rulebook.scenario import Draft, FixedBuilding
from zcampaign.rulebook.scenario_facts import ActingFact, FactEffect

BELL, WORD = ActingFact("Bell", FactEffect("lure", "Tower")), ActingFact("Word", FactEffect("password"))
ORDERS = (Order("guard", 1), Order("guard", 2), Order("guard", 3), Order("leave-on-turn", 3))
ABBEY = Draft(
    "Abbey",
    facts=(BELL, WORD),
    buildings=tuple(FixedBuilding(name=name) for name in ("Gate", "Crypt", "Tower")),
    local_group=Locals("Monks", 3, orders=ORDERS),
)


def test_guards_and_facts_keep_to_their_buildings_when_another_is_removed():
    scenario = OpenScenario(ABBEY)
    scenario.remove_building(2)
    assert scenario.draft().local_group.orders == (Order("guard", 1), Order("guard", 2), Order("leave-on-turn", 3))
    assert scenario.draft().facts == (BELL, WORD)


def test_a_password_is_only_words_once_the_locals_are_removed():
    scenario = OpenScenario(ABBEY)
    scenario.locals = None
    assert scenario.draft().facts == (BELL, "Word")


def test_a_fact_that_is_drawn_during_an_edit_does_not_come_back():
    edit = OpenEdit({"facts": (BELL, WORD)}, unordered={"facts"})
    assert edit.merged({"facts": (BELL, WORD, "New")}, {"facts": (WORD,)}) == {"facts": (WORD, "New")}
