"""What a road event cost and gave, in sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from sqlalchemy import select

from zcampaign import words
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.reports.gazette.phrases import clauses, number, some_of, spelt
from zcampaign.rulebook.rules import Rules
from zcampaign.season.road_events.record import Change

_RENOWN = "renown"


def upshot(state: State, changes: Sequence[Change], everyone: int) -> str:
    """Gangs that fared alike share a sentence. If they are as many as `everyone`, they are not listed."""
    by_gang: dict[int, list[Change]] = defaultdict(list)
    for change in changes:
        by_gang[change.gang_id].append(change)
    names_of = {row.id: row.name for row in state.session.execute(select(Gang.id, Gang.name))}
    alike: dict[str, list[str]] = defaultdict(list)
    for gang_id, own in by_gang.items():
        if gang_id and (fortunes := list(_fortunes(state.rules, own))):
            has_lists = any(" and " in each for each in fortunes)
            alike[clauses(fortunes) if has_lists else words.listed(fortunes)].append(names_of[gang_id])
    sentences = [
        f"{'Every gang' if 1 < len(names) == everyone else some_of(names, 'other gangs')} {fortune}."
        for fortune, names in alike.items()
    ]
    return " ".join([*sentences, *filter(None, (_sentence(state, change) for change in changes))])


def _fortunes(rules: Rules, changes: Sequence[Change]) -> Iterator[str]:
    """Of one gang. What it both gained and lost is told as the difference."""
    goods: Counter[str] = Counter()
    for change in changes:
        if change.kind in ("stores", "kit", "renown"):
            goods[_RENOWN if change.kind == "renown" else change.item] += change.amount
    gained = [_amount(rules, item, count) for item, count in goods.items() if count > 0]
    gained += [f"the {rules.name(each.item)} {each.name}" for each in changes if each.kind == "vehicle"]
    lost = [_amount(rules, item, -count) for item, count in goods.items() if count < 0]
    lost += [each.name for each in changes if each.kind == "lost-vehicle"]
    if lost:
        yield f"lost {words.listed(lost)}"
    if gained:
        yield f"gained {words.listed(gained)}"
    if met := sum(each.amount for each in changes if each.kind == "survivor"):
        yield f"met {'a survivor' if met == 1 else spelt(met, 'survivor')}"


def _amount(rules: Rules, item: str, count: int) -> str:
    return f"{count} renown" if item == _RENOWN else rules.amount(item, count)


def _sentence(state: State, change: Change) -> str:
    match change.kind:
        case "hurt":
            return f"{state.get(Member, change.row_id).name} was hurt, and out for {spelt(change.amount, 'game')}."
        case "broken":
            return f"{change.name} broke down."
        case "threat":
            return f"The night’s threat {'rose' if change.amount > 0 else 'fell'} by {number(abs(change.amount))}."
        case "scouted":
            return f"The convoy scouted {spelt(change.amount, 'stop')}."
    return ""
