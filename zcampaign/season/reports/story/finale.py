"""The finale, from the last act until its ending is told: what must be done, what can be bought, and who has a seat."""

from typing import Literal

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State, read_once
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Offer, form_offer, offer
from zcampaign.play.gangs import abilities
from zcampaign.reports.views import View
from zcampaign.season.record import season_with
from zcampaign.season.renown.ledger import worth
from zcampaign.season.story import ending, finale
from zcampaign.season.story.outcome import Outcome, outcome_of
from zcampaign.season.story.record import Progress, numbers, progress_of, story_of
from zcampaign.season.story.shape import Advantage, Ending, Goal, Story
from zcampaign.season.story.terms import describe_changes

Stage = Literal["ahead", "preparing", "playing", "played"]


class GoalView(View, frozen=True):
    name: str
    text: str
    needs: str  # "Any one gang", or "2 gangs"
    met: bool


class Giver(View, frozen=True):
    gang_id: int
    name: str
    emblem: Badge
    has: int
    give: Offer


class AdvantageView(View, frozen=True):
    id: str
    name: str
    text: str
    change: str
    item: str
    share: Chip
    share_amount: int
    given: tuple[Badge, ...]  # the emblem of the gang that gave each share
    needed: int
    bought: bool
    givers: tuple[Giver, ...]


class ShortOfSeats(View, frozen=True):
    name: str  # the gang's
    emblem: Badge
    staying: str
    volunteers: tuple[Offer, ...]


class FinaleBrief(View, frozen=True):
    """What the road shows of it, which is much quicker to read than the whole."""

    icon: str
    day: int
    stage: Stage
    bought: int
    advantages: int


class FinaleView(View, frozen=True):
    name: str
    icon: str
    day: int
    stage: Stage
    plays_as: str
    table_rules: tuple[str, ...]
    goals: tuple[GoalView, ...]
    ways_to_win: tuple[str, ...]
    clues: tuple[str, ...]  # the names of those found
    advantages: tuple[AdvantageView, ...]
    renown_for_shares: str
    seats: int  # 0 when there is room for everyone
    people: int
    short_of_seats: tuple[ShortOfSeats, ...]  # once the finale is played, and only if the convoy gets away
    tell: Offer
    overrule: Offer


def is_finale_day(state: State) -> bool:
    season = season_with(state, "road")
    return season is not None and state.day == season.last_day


@read_once
def finale_brief(state: State) -> FinaleBrief | None:
    """None before the last act, and once the ending is told."""
    season = season_with(state, "road")
    if not season:
        return None
    story, progress = story_of(state), progress_of(state)
    if progress.ending or (len(progress.told) < len(story.chapters) and state.day <= season.last_day):
        return None
    bought = sum(each.id in progress.bought for each in story.advantages)
    return FinaleBrief(story.about.icon, season.last_day, _stage(state, season.last_day), bought, len(story.advantages))


def finale_view(state: State) -> FinaleView | None:
    """None whenever `finale_brief` is."""
    if not (brief := finale_brief(state)):
        return None
    story, progress, stage = story_of(state), progress_of(state), brief.stage
    outcome, gangs = outcome_of(state, story, progress), state.gangs()
    state.read_parts(gangs, "stores")
    terms, leaves_some = outcome.terms, stage == "played" and outcome.ending.won
    renown = (
        f"Each share earns {worth(state, finale.RENOWN)} renown, for a gang’s first {numbers(state).shares_for_renown}."
    )
    return FinaleView(
        name=story.about.destination,
        icon=story.about.icon,
        day=brief.day,
        stage=stage,
        plays_as=story.about.plays_as,
        table_rules=terms.table_rules,
        goals=goal_views(outcome),
        ways_to_win=tuple(filter(None, (needs_in_words(each, outcome) for each in story.endings if each.won))),
        advantages=tuple(_advantage(state, story, progress, each, gangs) for each in story.advantages),
        clues=tuple(story.clue(id).name for id in progress.found),
        renown_for_shares=renown,
        seats=outcome.seats,
        people=outcome.people,
        short_of_seats=tuple(_short(state, id, members) for id, members in outcome.unseated.items() if leaves_some),
        tell=offer(state, "Tell the ending", Call(ending.tell_ending), primary=True, icon="book-open-page-variant"),
        overrule=overrule_offer(state),
    )


def _stage(state: State, last_day: int) -> Stage:
    if state.day < last_day:
        return "ahead"
    if not ending.why_not_played(state):
        return "played"
    return "playing" if state.game else "preparing"


def goal_views(outcome: Outcome) -> tuple[GoalView, ...]:
    return tuple(
        GoalView(goal.name, goal.text, _who_must(goal, outcome), goal.id in outcome.met) for goal in outcome.terms.goals
    )


def _who_must(goal: Goal, outcome: Outcome) -> str:
    who = "Any one gang" if goal.by == "one" else f"Half the gangs ({outcome.needed[goal.id]})"
    return words.dotted(who, f"wins {words.counted(goal.seats, 'more seat')} for each gang" if goal.seats else "")


def needs_in_words(each: Ending, outcome: Outcome) -> str:
    """Nothing for an ending that needs an objective which the players do not know of."""
    names = {goal.id: goal.name for goal in outcome.terms.goals}
    if not set(each.met) <= names.keys():
        return ""
    needs = [names[id] for id in each.met]
    needs += [words.counted(each.clues, "clue")] if each.clues else []
    needs += [words.counted(each.advantages, "advantage")] if each.advantages else []
    needs += ["a seat for everyone"] if each.all_seated else []
    return words.capital(" + ".join(needs)) or "Anything else"


def _advantage(state: State, story: Story, progress: Progress, each: Advantage, gangs: list[Gang]) -> AdvantageView:
    item, amount = state.rules.item(each.item), state.rules.amount(each.item, each.share)
    givers = tuple(
        Giver(
            gang.id,
            gang.name,
            _emblem(gang),
            ledger.stock(gang, each.item),
            offer(state, f"{gang.name} give {amount}: {each.name}", Call(finale.commit_stores, gang.id, each.id)),
        )
        for gang in gangs
    )
    return AdvantageView(
        id=each.id,
        name=each.name,
        text=each.text,
        change=describe_changes(state.rules, story.finale, each.changes),
        item=each.item,
        share=Chip(badges.counter(item.icon, item.colour), amount),
        share_amount=each.share,
        given=tuple(_emblem(state.gang(id)) for id in progress.shares.get(each.id, ())),
        needed=finale.shares_needed(state),
        bought=each.id in progress.bought,
        givers=givers,
    )


def _short(state: State, gang_id: int, staying: list[Member]) -> ShortOfSeats:
    gang = state.gang(gang_id)
    volunteers = tuple(
        Offer(f"{member.name} gives up a seat", Call(ending.give_up_seat, member.id))
        for member in abilities.living(gang)
        if member not in staying
    )
    return ShortOfSeats(gang.name, _emblem(gang), words.listed(member.name for member in staying), volunteers)


def _emblem(gang: Gang) -> Badge:
    return badges.emblem(gang.emblem, gang.colour)


def overrule_offer(state: State) -> Offer:
    return form_offer(state, "Overrule the ending…", ending.overrule_ending, _overruling, icon="gavel")


def _overruling(state: State) -> Form:
    """The endings go by their rules, since their names would give them away."""
    story = story_of(state)
    outcome = outcome_of(state, story, progress_of(state))
    options = tuple(
        (each.id, f"{'Win' if each.won else 'Loss'}: {needs_in_words(each, outcome) or 'by a way that was not found'}")
        for each in story.endings
    )
    choice = Field("ending", "Ending", "choice", "", options=(("", "As the records now stand"), *options))
    return Form("Overrule the ending", (choice,), "The journal will say that the organiser ruled it.", "Tell it")
