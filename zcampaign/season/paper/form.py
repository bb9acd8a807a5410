"""What the season adds to the after-action form: the stop's objectives, wounds and the vote."""

from zcampaign.season.growth.numbers import WOUNDS_TABLE, wound_numbers
from zcampaign.season.paper.stop import stops_to_print
from zcampaign.season.record import season_with
from zcampaign.season.reports import road
from zcampaign.sheets.extras import FormExtras, FormPart
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import Block
from zcampaign.sheets.parts.text import Span, tick

_WISHES = ("food", "fuel", "ammo", "a clue", "the least threat")


def extras(source: Source) -> FormExtras:
    stops = stops_to_print(source)
    return FormExtras(
        game=road.stop_outline(source.today, stops[0].day, stops[0].lane) if len(stops) == 1 else None,
        unknown_game=len(stops) > 1,
        counts_experience=season_with(source.today, "advancement") is not None,
        before_story=_wounds(source),
        last=_vote(source),
    )


def _wounds(source: Source) -> tuple[FormPart, ...]:
    if not season_with(source.today, "wounds"):
        return ()
    die, bonus = source.rules.tables[WOUNDS_TABLE].die, wound_numbers(source.rules).med_pack_bonus
    roll = Span(f"Who {'_' * 24}  {die} _____", whole=True), tick("med-pack\N{EN SPACE}")
    return (FormPart("Wounds", f"For whoever is still down. A med-pack adds {bonus}.", [Block(5), roll * 2]),)


def _vote(source: Source) -> tuple[FormPart, ...]:
    """Until the next stops are known, a gang can only say what it wants of one."""
    season = season_with(source.today, "road")
    if not season or not season.first_day <= source.state.day < season.last_day - 1:
        return ()
    if not source.ahead and (cards := road.next_stops(source.today)):
        return (FormPart("The vote", "Where next?", tuple(tick(card.name) for card in cards)),)
    wishes = (Span("The stop with"), *map(tick, _WISHES), tick("this one: ______________"))
    return (FormPart("The vote", "The app shows the next stops once the night is entered.", wishes),)
