"""The standings, and the ledger behind them."""

from zcampaign import limits, words
from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Field, Form, Offer, form_offer
from zcampaign.play.upkeep.wording import few
from zcampaign.reports.table.enemy import ListLine
from zcampaign.reports.views import View
from zcampaign.season.record import season_with
from zcampaign.season.renown import earning, figures, ledger, underdog
from zcampaign.season.renown.ledger import renown_of as renown_of


class Share(View, frozen=True):
    """What one cause has come to."""

    badge: Badge
    name: str
    points: int


class Standing(View, frozen=True):
    gang_id: int
    name: str
    colour: int
    emblem: Badge
    points: int
    place: int  # gangs that are level share one
    place_text: str  # "2nd of 4"
    shares: tuple[Share, ...]
    searches_again: int  # tonight
    adjust: Offer


class LedgerLine(View, frozen=True):
    day: int
    badge: Badge
    text: str  # its cause
    points: int


_ABOUT = {ledger.PLAYED: "Played", ledger.KEPT_UP: "Kept up with the convoy"}


def standings(state: State) -> tuple[Standing, ...]:
    """The leader first. There are none with the road off."""
    if not season_with(state, "road"):
        return ()
    renown, totals, again = renown_of(state), ledger.totals_by_cause(state), underdog.searches_again(state)
    rows = []
    for gang in sorted(map(state.gang, renown), key=lambda gang: -renown[gang.id]):
        earned = totals.get(gang.id, {})
        shares = [
            Share(Badge(cause.icon, "amber"), cause.name, earned[id])
            for id, cause in figures.causes(state.rules).items()
            if earned.get(id)
        ]
        rows.append(
            Standing(
                gang_id=gang.id,
                name=gang.name,
                colour=gang.colour,
                emblem=badges.emblem(gang.emblem, gang.colour),
                points=renown[gang.id],
                place=place_of(renown, gang.id),
                place_text=describe_place(renown, gang.id),
                shares=tuple(shares),
                searches_again=again.get(gang.id, 0),
                adjust=form_offer(state, "Adjust…", earning.adjust_renown, _adjusting, icon="gavel", gang_id=gang.id),
            )
        )
    return tuple(rows)


def place_of(renown: dict[int, int], gang_id: int) -> int:
    return 1 + sum(points > renown[gang_id] for points in renown.values())


def describe_place(renown: dict[int, int], gang_id: int) -> str:
    level = list(renown.values()).count(renown[gang_id]) > 1
    return f"{'joint ' if level else ''}{words.ordinal(place_of(renown, gang_id))} of {len(renown)}"


def ledger_lines(state: State, gang_id: int) -> tuple[LedgerLine, ...]:
    """Every point that the gang has, the latest first."""
    if not season_with(state, "road"):
        return ()
    causes = figures.causes(state.rules)
    return tuple(
        LedgerLine(day, Badge(causes[line.cause].icon, "amber"), _describe(line, causes[line.cause]), line.points)
        for day, page in reversed(ledger.PAGES.all(state).items())
        for line in reversed(page.lines)
        if line.gang_id == gang_id
    )


def how_to_earn(state: State) -> str:
    if not season_with(state, "road"):
        return earning.why_no_adjusting(state)
    today = {cause: ledger.worth(state, cause) for cause in figures.causes(state.rules)}
    return (
        f"Today, playing earns {today['played']}, an objective {today['objective']}, a clue {today['clue']}, a tow "
        f"{today['tow']}, saving another gang’s ganger {today['rescue']} and teaching one {today['lesson']}. No gang "
        f"ends a night below {figures.numbers(state.rules).kept_up_percent}% of the best gang’s objectives and clues."
    )


def _adjusting(state: State, gang_id: int) -> Form:
    points = Field("points", "Points", "number", 1, -limits.RENOWN, limits.RENOWN, hint="A minus takes some away")
    reason = Field("reason", "Reason", "text", "", hint="It goes in the ledger")
    return Form(f"Renown for {state.gang(gang_id).name}", (points, reason), verb="Enter")


def _describe(line: ledger.Line, cause: figures.Cause) -> str:
    return _ABOUT.get(line.cause) or words.dotted(words.capital(cause.name), line.about)


def gang_place(state: State, gang: Gang) -> str:
    """For its heading."""
    if not season_with(state, "road") or gang.retired_day is not None:
        return ""
    renown = renown_of(state)
    help = "an empty search rolled again tonight" if underdog.searches_again(state).get(gang.id) else ""
    return words.dotted(f"{describe_place(renown, gang.id)}, {renown[gang.id]} renown", help)


def table_lines(state: State) -> tuple[ListLine, ...]:
    """Until the help is used."""
    helped = [state.gang(id).name for id, left in underdog.searches_again(state).items() if left]
    text = f"{few(helped)}: the next empty search is rolled again"
    return (ListLine("underdog", Badge("dice-multiple", "sky"), "Least renown", text),) if helped else ()
