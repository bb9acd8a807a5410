"""Initiative, turns and rounds, the creatures' attacks, and the end of a fight."""

from collections import Counter

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.fights.events import FightEnded
from zcampaign.companions.characters.fights.record import Fight, Turn
from zcampaign.companions.characters.fights.system import Fighter, FightRules, rules_of
from zcampaign.engine.calls import Play, rule

LOWEST_INITIATIVE, HIGHEST_INITIATIVE = -40, 60
_NOT_STARTED = "Roll initiative first."


def take_place(play: Play, rules: FightRules, fight: Fight, key: int) -> None:
    """Gives someone their place in the order. Creatures of one kind share a roll."""
    counts: tuple[int, ...] = ()
    if key < 0:
        kinds = {each: rules.kind_of(play, creature) for each, creature in fight.creatures.items()}
        alike = [turn.initiative for turn in fight.order if kinds.get(turn.key) == kinds[key]]
        counts = kinds[key].counts or tuple(alike[:1])
    for count in counts or (rules.roll_initiative(play, fight, key),):
        fight.place(Turn(key, count))


def why_no_start(state: State, system: str, gang_id: int) -> str:
    rules = rules_of(state, system)
    if (fight := rules.fights.of(state)).round:
        return "Initiative has already been rolled."
    sides = {each.enemy for each in rules.fighters(state, fight, gang_id).values()}
    if False not in sides:
        return f"Nobody in {state.gang(gang_id).name} has a sheet and is alive."
    return "" if True in sides else "Add a creature first."


@rule("roll_initiative", why_not=why_no_start)
def roll_initiative(play: Play, system: str, gang_id: int) -> str:
    rules = rules_of(play, system)
    with rules.fights.open(play) as fight:
        fighters = rules.fighters(play, fight, gang_id)
        for key in fighters:
            take_place(play, rules, fight, key)
        play.note("Initiative: " + ", ".join(f"{fighters[each.key].name} ({each.count})" for each in fight.order))
        fight.at = len(fight.order) - 1
        _move_on(play, rules, fight)
    return "rolling initiative"


def why_not_started(state: State, system: str) -> str:
    return "" if rules_of(state, system).fights.of(state).round else _NOT_STARTED


@rule("next_fight_turn", why_not=why_not_started)
def next_fight_turn(play: Play, system: str) -> str:
    rules = rules_of(play, system)
    with rules.fights.open(play) as fight:
        _move_on(play, rules, fight)
        if not play.notes and (fighter := rules.fighters(play, fight).get(fight.order[fight.at].key)):
            play.note(f"{fighter.name}’s turn")
    return "the next turn"


def _move_on(play: Play, rules: FightRules, fight: Fight) -> None:
    """To the next who can act. It stops after one lap, in case nobody can."""
    for _ in fight.order:
        fight.at = (fight.at + 1) % len(fight.order)
        if not fight.at:
            fight.round += 1
            play.note(f"Round {fight.round}")
        key = fight.order[fight.at].key
        _end_marks(fight, key)
        if key > 0 or key in fight.creatures:
            fighter = rules.fighters(play, fight).get(key)
            if fighter and rules.start_turn(play, fight, fighter):
                return


def _end_marks(fight: Fight, key: int) -> None:
    fight.drop_marks(lambda _, mark: mark.until_turn_of == key and mark.not_before_round <= fight.round)


def why_no_place(state: State, system: str, key: int) -> str:
    rules = rules_of(state, system)
    if not (fight := rules.fights.of(state)).round:
        return _NOT_STARTED
    return "" if key in rules.fighters(state, fight) else "They are not in the fight."


@rule("give_fight_turn", why_not=why_no_place)
def give_fight_turn(play: Play, system: str, key: int) -> str:
    """For a mistake, or an action that was held back. Nothing that starts a turn happens again."""
    rules = rules_of(play, system)
    with rules.fights.open(play) as fight:
        fight.at = next(at for at, turn in enumerate(fight.order) if turn.key == key)
        play.note(f"By hand: it is {(name := rules.name(play, fight, key))}’s turn")
    return f"giving {name} the turn"


def why_no_initiative(state: State, system: str, key: int) -> str:
    order = rules_of(state, system).fights.of(state).order
    fixed = sum(turn.key == key for turn in order) > 1
    return why_no_place(state, system, key) or ("It acts on fixed counts." if fixed else "")


@rule("set_initiative", why_not=why_no_initiative)
def set_initiative(play: Play, system: str, key: int, initiative: int) -> str:
    """It stays the turn of whoever's turn it is."""
    limits.check_number(initiative, "Initiative", HIGHEST_INITIATIVE, LOWEST_INITIATIVE)
    rules = rules_of(play, system)
    with rules.fights.open(play) as fight:
        current, moved = fight.order[fight.at], Turn(key, initiative)
        fight.order = [turn for turn in fight.order if turn.key != key]
        fight.place(moved)
        fight.at = fight.order.index(moved if current.key == key else current)
        play.note(f"{(name := rules.name(play, fight, key))}, by hand: initiative {initiative}")
    return f"setting {name}’s initiative"


def why_no_joining(state: State, system: str, member_id: int) -> str:
    rules = rules_of(state, system)
    who = rules.sheets.read(state, member_id)
    if not (rules.sheets.in_party(who.member, who.sheet) and rules.character(state, who.member, who.sheet)):
        return f"{who.name} has fallen."
    already = member_id in rules.fights.of(state).characters
    return f"{who.name} is already in the fight." if already else why_not_started(state, system)


@rule("join_fight", why_not=why_no_joining)
def join_fight(play: Play, system: str, member_id: int) -> str:
    rules = rules_of(play, system)
    with rules.fights.open(play) as fight:
        take_place(play, rules, fight, member_id)
        play.note(f"{(name := rules.name(play, fight, member_id))} joins the fight")
    return f"{name} joining the fight"


def why_no_leaving(state: State, system: str, member_id: int) -> str:
    return why_no_place(state, system, member_id) if member_id > 0 else "Only a character can sit a fight out."


@rule("leave_fight", why_not=why_no_leaving)
def leave_fight(play: Play, system: str, member_id: int) -> str:
    """For someone who is not there, or has run. They get no share of the experience."""
    rules = rules_of(play, system)
    with rules.fights.open(play) as fight:
        play.note(f"{(name := rules.name(play, fight, member_id))} leaves the fight")
        fight.remove(member_id)
        was = [turn.key for turn in fight.order].index(member_id)
        if was == fight.at:
            _move_on_without(play, rules, fight, was)
        else:
            del fight.order[was]
            fight.at -= was < fight.at
    return f"{name} leaving the fight"


def _move_on_without(play: Play, rules: FightRules, fight: Fight, place: int) -> None:
    del fight.order[place]
    if not fight.order:
        fight.at = fight.round = 0
        return
    fight.at = place - 1
    fight.round -= not place  # coming to the top of the order counts a round, and this is still the same one
    _move_on(play, rules, fight)


def usual_target(fight: Fight, fighters: dict[int, Fighter], key: int) -> Fighter | None:
    """Whoever the creature holds, or last attacked, or else whoever is standing with the fewest creatures on them."""
    living = {each.key: each for each in fighters.values() if not each.enemy}
    if key in fight.holds and fight.holds[key].victim in living:
        return living[fight.holds[key].victim]
    choices = [each for each in living.values() if each.hp.now] or living.values()
    crowd, last = Counter(fight.targets.values()), fight.targets.get(key)
    return min(choices, key=lambda each: (each.key != last, crowd[each.key]), default=None)


def why_no_creature_attack(state: State, system: str, key: int, target: int, attack: str = "") -> str:
    rules = rules_of(state, system)
    rules.fights.of(state).creature(key)
    return rules.why_no_attack(state, key, target, attack)


@rule("creature_attacks", why_not=why_no_creature_attack)
def creature_attacks(play: Play, system: str, key: int, target: int, attack: str = "") -> str:
    """If it is the creature's turn, this ends it."""
    rules = rules_of(play, system)
    name = rules.name(play, rules.fights.of(play), key)
    rules.attack(play, key, target, attack)
    with rules.fights.open(play) as fight:
        if fight.turn and fight.turn.key == key:
            _move_on(play, rules, fight)
    return f"{name}’s attack"


def creatures_next(fight: Fight, fighters: dict[int, Fighter]) -> list[int]:
    """The creatures that act from now until the next character, or the end of the round."""
    keys = []
    for turn in fight.order[fight.at :]:
        if turn.key in fighters and turn.key > 0:
            break
        keys += [turn.key] if turn.key in fighters else []
    return keys


def why_no_creatures_turn(state: State, system: str) -> str:
    rules = rules_of(state, system)
    fight = rules.fights.of(state)
    if not (fight.turn and fight.turn.key in fight.creatures):
        return "It is not a creature’s turn."
    return "" if usual_target(fight, rules.fighters(state, fight), fight.turn.key) else "Nobody is left to attack."


@rule("play_creatures", why_not=why_no_creatures_turn)
def play_creatures(play: Play, system: str) -> str:
    """Each creature until the next character makes its usual attack on its usual target."""
    rules = rules_of(play, system)
    fight = rules.fights.of(play)
    round, keys = fight.round, creatures_next(fight, rules.fighters(play, fight))
    while fight.round == round and fight.turn and (key := fight.turn.key) in keys:
        if not (target := usual_target(fight, rules.fighters(play, fight), key)):
            break
        creature_attacks(play, system, key, target.key)
        fight = rules.fights.of(play)
    return "the creatures’ turns"


def why_no_end(state: State, system: str) -> str:
    fight = rules_of(state, system).fights.of(state)
    return "" if fight.round or fight.creatures or fight.defeated else "There is no fight."


def sharers(state: State, rules: FightRules, gang_id: int) -> list[Fighter]:
    """Those who would share the experience."""
    return [each for each in rules.fighters(state, rules.fights.of(state), gang_id).values() if not each.enemy]


@rule("end_fight", why_not=why_no_end)
def end_fight(play: Play, system: str, gang_id: int, xp: int = 0) -> str:
    """`xp` is the total to share. Any creatures that are left go away."""
    limits.check_number(xp, "Experience", limits.STOCK)
    rules = rules_of(play, system)
    party = sharers(play, rules, gang_id)
    with rules.fights.open(play) as fight:
        play.record(FightEnded(gang_id, system, fight.round, fight.defeated))
        fight.clear()
    if rules.has_experience and party and xp >= len(party):
        play.note(f"{xp:,} XP is shared by {words.counted(len(party), 'character')}", play.gang(gang_id))
        for each in party:
            rules.award(play, each.key, xp // len(party))
    return "ending the fight"
