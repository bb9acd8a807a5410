"""What a talent does to a creature in the fight that fails its save."""

from zcampaign import words
from zcampaign.companions.characters.fights.record import Fight, Mark
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.dza.survivor.fighting import creatures
from zcampaign.companions.dza.survivor.fighting.creatures import Foe
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.gear import Hindrance, Talent
from zcampaign.companions.dza.survivor.record import Who
from zcampaign.dice.questions import Option
from zcampaign.errors import Refusal


def saves(who: Who, foe: Foe | None, talent: Talent, ability: Ability) -> bool:
    """The rules give no talent save DC, so the app can roll the save only once one has been typed in."""
    what, dc = f"{ABILITIES[ability]} save", figures_of(who).talent_dc
    if foe and dc:
        result = creatures.save(who.play, foe, ability, dc)
        who.note(f"{foe.name} {'passes' if result.passed else 'fails'} the {what}: {result}")
        return result.passed
    options = [(True, Option("yes", "Yes")), (False, Option("no", "No"))]
    why = f"{talent.name}: does {foe.name if foe else 'the target'} pass its {what}?"
    return who.ask.choose(f"talent-save:{foe.key if foe else 0}", why, options)


def _affects(hindrance: Hindrance, foe: Foe) -> bool:
    immune = foe.is_horde or (hindrance.living_only and foe.beast.undead)
    return not immune and foe.beast.scores["int"] >= hindrance.least_intelligence


def hinder(who: Who, foe: Foe, talent: Talent) -> None:
    hindrance, fight = talent.hinders, foe.fight
    if not hindrance or foe.gone or not _affects(hindrance, foe) or saves(who, foe, talent, hindrance.save):
        return
    for name in hindrance.marks:
        lasts = (who.id, fight.round + hindrance.rounds) if hindrance.rounds and name != creatures.PRONE else (0, 0)
        fight.mark(foe.key, Mark(name, who.id, *lasts))
    who.remind(f"{foe.name} is {words.listed(name.lower() for name in hindrance.marks)}.")


def hinder_chosen(who: Who, fight: Fight, talent: Talent) -> None:
    """For a talent that needs no attack roll. Its user may choose none of the creatures, and mean someone else."""
    hindrance = talent.hinders
    foes = [foe for foe in creatures.foes_in(who.state, fight) if hindrance and _affects(hindrance, foe)]
    if not hindrance or not foes:
        return
    most = hindrance.targets + (max(0, figures_of(who).level.use_level - 1) if hindrance.more_targets else 0)
    why, options = f"{who.name}: {talent.name} on whom?", creatures.as_options(foes)
    if most == 1:
        foe = who.ask.choose("talent-target", why, [*options, (None, Option("other", "Someone else"))])
        foes = [foe] if foe else []
    else:
        foes = who.ask.pick("talent-targets", why, options, foes[:most], f"Up to {most}.")
    if len(foes) > most:
        raise Refusal(f"{talent.name} reaches {most} at most.")
    for foe in foes:
        hinder(who, foe, talent)
