"""The figures of wounds and experience."""

from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Positive, Small
from zcampaign.rulebook.rules import Rules
from zcampaign.season import ID

WOUNDS_TABLE, ADVANCES_TABLE = "season.wounds", "season.advances"


class WoundNumbers(Entry, frozen=True):
    med_pack_bonus: Small  # on the wounds roll
    days_nursed: Positive  # that a med-pack takes off an injury
    med_packs_to_operate: Positive  # on a lasting wound
    days_after_operation: Small
    last_few: Small  # nobody dies on the wounds table in a gang of this many or fewer
    rises_one_in: Small  # new zombie packs, while someone lies where they were left; 0 for never


class ExperienceNumbers(Entry, frozen=True):
    a_game: Small
    a_find: Small
    most_finds: Small  # that count in one game
    zombies_a_point: Small  # 0 for no experience from zombies
    an_objective: Small
    an_advance: Positive


def wound_numbers(rules: Rules) -> WoundNumbers:
    return data_of(rules, ID, "wound-numbers", WoundNumbers)


def experience_numbers(rules: Rules) -> ExperienceNumbers:
    return data_of(rules, ID, "experience-numbers", ExperienceNumbers)
