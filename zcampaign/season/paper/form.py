"""What the season adds to the after-action form: the stop's objectives, wounds, advances and the vote."""

from zcampaign.season.growth.numbers import WOUNDS_TABLE, experience_numbers, wound_numbers
from zcampaign.season.paper.stop import stops_to_print
from zcampaign.season.record import season_with
from zcampaign.season.reports import road
from zcampaign.sheets.extras import FormExtras, FormPart
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.text import Span, tick

_WISHES = ("food", "fuel", "ammo", "a clue", "the least threat")


def extras(source: Source) -> FormExtras:
    today, rules = source.today, source.rules
    stops = stops_to_print(source)
    wounds: tuple[FormPart, ...] = ()
    advances: tuple[FormPart, ...] = ()
    if season_with(today, "wounds"):
        remark = f"For whoever is still down. A med-pack adds {wound_numbers(rules).med_pack_bonus}."
        roll = Span(f"Who ______________  {rules.tables[WOUNDS_TABLE].die} ____", whole=True), tick("med-pack\N{EM SPACE}")
        wounds = (FormPart("Wounds", remark, roll * 2),)
    if season_with(today, "advancement"):
        each = experience_numbers(rules).an_advance
        advances = (FormPart("Advances", f"The app counts experience from this form, and offers one at each {each}.", ""),)
    return FormExtras(
        game=road.stop_outline(today, stops[0].day, stops[0].lane) if len(stops) == 1 else None,
        unknown_game=len(stops) > 1,
        counts_experience=bool(advances),
        before_story=wounds + advances,
        last=_vote(source),
    )


def _vote(source: Source) -> tuple[FormPart, ...]:
    """Until the next stops are known, a gang can only say what it wants of one."""
    season = season_with(source.today, "road")
    if not season or not season.first_day <= source.state.day < season.last_day - 1:
        return ()
    if not source.ahead and (cards := road.next_stops(source.today)):
        return (FormPart("The vote", "Where next?", tuple(tick(card.name) for card in cards)),)
    wishes = (Span("The stop with"), *map(tick, _WISHES), tick("this one: ______________"))
    return (FormPart("The vote", "The app shows the next stops once the night is entered.", wishes),)
