"""The season's rules as they are in force, in a few words each."""

from zcampaign import words
from zcampaign.rulebook.rules import Rules
from zcampaign.season.growth.numbers import experience_numbers, wound_numbers
from zcampaign.season.renown import figures as renown
from zcampaign.season.road import figures as road
from zcampaign.season.seats import counting

_ALSO_EARNED = ("played", "people")  # the other causes that are the same in every act have no fixed worth


def road_rules(rules: Rules) -> dict[str, str]:
    """Each text under its heading."""
    numbers, seats, fame = road.numbers_of(rules), counting.numbers(rules), renown.numbers(rules)
    vehicles = ", ".join(f"{rules.name(id)} {counting.seats_in(rules, id)}" for id in rules.catalogue("vehicle"))
    causes = [each for id, each in renown.causes(rules).items() if each.by_act or id in _ALSO_EARNED]
    earned = ", ".join(f"{each.name} {each.points}{'†' if each.by_act else ''}" for each in causes if each.points)
    acts = words.listed(str(fame.worth_of_act(act)) for act in (1, 2, 3))
    return {
        "The vote": "After each game every gang has one vote for the next stop. The least renown breaks a tie. "
        "A success in IT also scouts a stop further ahead.",
        "Threat": f"Each point above 1 adds {words.counted(numbers.zombies_each_threat, 'zombie')} to every spawn. "
        f"Each act after the first adds {numbers.threat_each_act} to a stop’s threat, up to {road.MOST_THREAT}.",
        "Seats": f"{words.capital(vehicles)}. A parked vehicle gives none. Those without a seat sit the game out, but "
        f"{seats.on_foot} can always play. Another gang can tow a stranded base for {seats.tow_fuel} fuel.",
        "Renown": f"{words.capital(earned)}. † Times {acts} in the three acts. No gang ends a night below "
        f"{fame.kept_up_percent}% of the best gang’s deeds. Each night the gang with the least rolls "
        f"{words.counted(fame.searches_again, 'empty search', 'empty searches')} again.",
    }


def wound_rules(rules: Rules) -> str:
    numbers = wound_numbers(rules)
    return (
        f"For whoever is still down at the end. A medic with a med-pack adds {numbers.med_pack_bonus} to the roll, or "
        f"later takes {words.counted(numbers.days_nursed, 'day')} off. An operation on a lasting wound takes "
        f"{words.counted(numbers.med_packs_to_operate, 'med-pack')}. "
        f"Nobody dies in a gang of {numbers.last_few} or fewer."
    )


def advance_rules(rules: Rules) -> str:
    numbers = experience_numbers(rules)
    zombies = f"1 for {words.counted(numbers.zombies_a_point, 'zombie')}, " if numbers.zombies_a_point else ""
    return (
        f"Experience: {numbers.a_game} a game, {numbers.a_find} a find for up to {numbers.most_finds} finds, {zombies}"
        f"{numbers.an_objective} an objective. At each {numbers.an_advance}, roll twice and pick one. "
        "For a row that is no use, take the next that is."
    )
