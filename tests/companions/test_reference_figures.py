"""A companion's reference repeats its lists' numbers in words. These fail when one is changed without the other."""

import re

from zcampaign import words
from zcampaign.companions.night_of_the_dead import clock
from zcampaign.companions.shooting_at_zombies.difficulty import shooting
from zcampaign.companions.z_dayz.lists import lists_of
from zcampaign.dice.notation import parse
from zcampaign.rulebook.companions import with_companions
from zcampaign.rulebook.files.loading import survival_rules

RULES = with_companions(survival_rules(), ["z-dayz", "shooting-at-zombies", "night-of-the-dead"])
LISTS = lists_of(RULES)
Z_DAYZ = RULES.pack.companions["z-dayz"].articles


def numbers(*things):
    """In the order that they are written. A die counts as its sides."""
    text = " ".join(map(str, things)).replace("−", "-")
    return [int(each.replace(",", "")) for each in re.findall(r"(?<!\w)-\d+|\d+(?:,\d{3})?", text)]


def numbers_in(article):
    return numbers(article.text, *article.figures.values())


def test_z_dayz_rules_in_brief():
    n, (tourniquet, amputation) = LISTS.numbers, (each.at - 1 for each in LISTS.clock.thresholds)
    hit_points = parse(n.hit_points)
    expected = {
        "making-a-character": numbers(*n.kit, *n.scores, n.ac, hit_points.plus, *hit_points.sides),
        "checks": [20, *(each.needs for each in LISTS.difficulties.values())],
        "infection": [-n.crutches, tourniquet, n.tourniquet_die, 1, amputation, LISTS.ice.most // 60],
        "water": [n.cups, n.cups // 4, n.going_short, *(each.risk for each in LISTS.waters.values() if each.risk)],
        "food": [n.calories, n.going_short],
    }
    assert {id: numbers_in(Z_DAYZ[id]) for id in expected} == expected
    assert (n.tourniquet_every, numbers(*Z_DAYZ["infection"].figures)) == (60, [n.tourniquet_safe // 60])
    assert numbers(Z_DAYZ["abilities"].figures["Constitution"]) == [n.calories_a_modifier]
    assert Z_DAYZ["moving"].figures == {each.text: f"{each.feet} ft" for each in LISTS.terrains.values()}


def test_z_dayz_foods():
    assert Z_DAYZ["calories"].figures | Z_DAYZ["raw-food"].figures == {
        words.capital(food.name): f"{food.calories} ({food.risk}%)" if food.risk else f"{food.calories:,}"
        for food in LISTS.foods.values()
    }


def test_z_dayz_zeds():
    for id, zed in LISTS.profiles.items():
        figures = {name.lower(): numbers(figure)[0] for name, figure in Z_DAYZ[id].figures.items()}
        assert figures == {"ac": zed.ac, "hp": zed.hit_points, "move": zed.move, **zed.scores}
        second_grab = [LISTS.numbers.second_grab_die] * 2 if zed.grabs else []
        assert numbers(Z_DAYZ[id].text) == numbers(*(strike.damage for strike in zed.strikes), *second_grab)
    lasts, *_, mutates = numbers_in(Z_DAYZ["playing-as-a-zed"])
    assert (lasts, mutates) == (LISTS.unfed.most, LISTS.zeds_eaten.most)


def test_z_dayz_lifestyles():
    for id, style in LISTS.lifestyles.items():
        kit = [*style.kit, LISTS.weapons[style.weapon].name] if style.weapon else style.kit
        assert (Z_DAYZ[id].name, Z_DAYZ[id].text) == (style.name, f"{style.text} Kit: {', '.join(kit)}.")
        *figures, _, most_days = numbers(*Z_DAYZ[id].figures.values())
        assert (*figures, most_days) == (style.move, style.sleep, style.cups, style.ration_days)


def test_z_dayz_skills():
    for id, skill in LISTS.skills.items():
        kit = [*skill.kit, f"with {skill.treatments} treatments"] if skill.treatments else skill.kit
        text = f"{skill.text} Kit: {', '.join(kit)}." if kit else skill.text
        assert (Z_DAYZ[id].name, Z_DAYZ[id].text) == (skill.name, text)
        trapping = [LISTS.numbers.trap_calories, skill.trap_die, LISTS.numbers.trap_die] if skill.trap_die else []
        played = [each for each in (skill.forages, skill.hones, skill.heals, skill.charisma, *trapping) if each]
        assert numbers(skill.text.replace("one more face of the D20", "")) == played
        assert skill.critical == ("one more face" in skill.text)


def test_z_dayz_weapons():
    for id, weapon in LISTS.weapons.items():
        article = Z_DAYZ[id]
        sticks, critical = (numbers(article.figures.get(name, 0)) for name in ("Sticks", "Critical"))
        assert (sticks[-1], critical[0]) == (weapon.sticks, weapon.critical)
        assert article.figures["Damage"] == f"{weapon.damage} + Strength modifier" and weapon.defence in article.text
        assert ("thrown" in article.text) == weapon.thrown
        assert weapon.count * weapon.strikes == 1 + ("Double strike" in article.text)


def test_shooting_at_zombies():
    articles, chart = RULES.pack.companions["shooting-at-zombies"].articles, shooting(RULES)
    assert articles["target-dc"].figures == {each.name: str(each.dc) for each in chart.targets.values()}
    others = [numbers_in(articles[id]) for id in ("inactive-target", "friend-in-the-way", "reloading")]
    assert others == [[chart.inactive], [chart.friend_in_the_way], [chart.reload_dc]]
    for weapon in chart.weapons.values():
        further = [weapon.further_shot, 2 * weapon.further_shot] if weapon.further_shot else []
        assert numbers_in(articles[weapon.name.replace(" ", "-")]) == [*further, weapon.capacity, *weapon.range_dc[1:]]


def test_the_exposure_clock():
    articles = RULES.pack.companions["night-of-the-dead"].articles
    for id, country in clock.countries(RULES).items():
        article, first, later = articles[f"{id}-country"], country.first, country.later
        every = clock.duration(first.minutes).removeprefix("1 ")
        assert list(article.figures.values()) == [every, f"{first.percent}%", str(parse(first.zombies))]
        chance = [] if later.percent == clock.CERTAIN else [later.percent]
        if "The same again" in article.text:
            assert later == first
        else:
            assert numbers(article.text) == numbers(*chance, later.zombies, later.minutes)
