"""What the locals do and how they feel, in plain words."""

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.play.table import loot
from zcampaign.play.table.locals import orders
from zcampaign.play.table.locals.orders import Step
from zcampaign.play.table.locals.side import Side
from zcampaign.rulebook.locals import MOODS, Mood

MOOD_BADGES: dict[Mood, Badge] = {
    "friendly": Badge("emoticon-happy", "good"),
    "wary": Badge("emoticon-neutral", "amber"),
    "angry": Badge("emoticon-angry", "bad"),
}
_MOST_NAMED = 3


def worst_mood(side: Side) -> Mood:
    return max((side.attitude(gang.id).mood for gang in side.gangs()), key=MOODS.index, default=side.written.mood)


def instructions(side: Side) -> list[str]:
    """A sentence for each thing that they do now, the most pressing first."""
    if side.presence == "gone":
        return ["They have left the table." if side.standing else "None of them is left."]
    if side.runner:
        return [f"Run by {side.runner}."]
    if not side.written.people:
        return [side.written.notes or "The players move them."]
    if side.presence == "coming":
        return [f"They arrive on turn {side.written.number('arrive-on-turn')}."]
    if side.presence == "leaving":
        return ["Run for the nearest table edge, and leave."]
    steps = orders.steps(side)
    last_at_gangs = next((step for step in reversed(steps) if step.gangs), None)
    sentences = [_sentence(side, step, _whom(side, step, last=step is last_at_gangs)) for step in steps]
    if side.written.notes and not side.written.orders:
        sentences[-1] = side.written.notes  # in place of a move
    return sentences


def _whom(side: Side, step: Step, *, last: bool) -> str:
    """An order about distance covers every gang that is left but their friends, so a long list can be cut short."""
    gangs = side.gangs()
    if len(step.gangs) == len(gangs) > 1:
        return "any ganger"
    if last and step.deed in ("shoot-near", "warn-near") and len(step.gangs) >= _MOST_NAMED:
        friends = [gang.name for gang in gangs if side.attitude(gang.id).mood == "friendly"]
        whom = "any ganger" if len(step.gangs) + len(friends) == len(gangs) else "anyone else"
        return f"{whom}, bar {words.listed(friends)}," if friends else whom
    return words.listed((gang.name for gang in step.gangs), "or")


def _sentence(side: Side, step: Step, gangs: str) -> str:
    places, near = words.listed(map(side.place, step.buildings)), side.written.number("shoot-within")
    match step.deed:
        case "arrive":
            return "Come on at a table edge."
        case "shoot-carrier":
            things = loot.describe(side.state, list(step.finds))
            return f"Shoot {step.finds[0].member.name} of {step.gangs[0].name}, who has their {things}."
        case "shoot-on-sight":
            return f"Shoot {gangs} on sight."
        case "shoot-loudest":
            return f"Shoot {gangs}, loudest last turn."
        case "warn":
            return f"Warn {words.listed(gang.name for gang in step.gangs)} off, without shooting."
        case "shoot-near":
            return f"Shoot {gangs} within {near} cm."
        case "warn-near":
            return f"Warn {gangs} within {near} cm."
        case "fight-zombies":
            if len(step.letters) > _MOST_NAMED:
                return "Fight the nearest pack."
            return f"Fight pack {words.listed(step.letters, 'or')} if in sight."
        case "head-for":
            return f"Head for {places}."
        case "patrol-to":
            return f"Patrol to {places}."
        case "patrol-round":
            return f"Patrol round {places}."
        case "guard":
            return f"Hold {places}."
        case "stay":
            return "Stay put."
