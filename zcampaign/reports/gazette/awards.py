"""A day's awards and its memorials."""

from collections.abc import Callable, Iterator, Mapping

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Member
from zcampaign.play.careers.deeds import Deeds, deeds_on
from zcampaign.play.careers.totals import career_totals
from zcampaign.reports.careers.cards import counted_since
from zcampaign.reports.careers.epitaphs import epitaph
from zcampaign.reports.gazette.facts import Day
from zcampaign.reports.gazette.gathering.people import trade_of
from zcampaign.reports.gazette.gathering.roll import Roll
from zcampaign.reports.gazette.phrases import spelt
from zcampaign.reports.gazette.views import Award, Memorial, Words

_MOST_SHARING = 2


def awards(roll: Roll, day: Day) -> tuple[Award, ...]:
    """One that three or more would share is not given."""
    deeds = deeds_on(roll.state, day.number) if day.players else {}

    def of_members(deed: str) -> dict[int, int]:
        return {id: getattr(each, deed) for id, each in deeds.items()}

    gangs = day.gangs.values()
    noise = {gang.id: gang.noise for gang in gangs} if len(day.players) > 1 else {}
    drawn = {gang.id: gang.drawn for gang in gangs if noise}
    return (
        *_award("best-haul", "Best haul", "sack", {gang.id: gang.items for gang in gangs}, roll.gang_name, "item"),
        *_award("loudest", "Loudest", "bullhorn", noise, roll.gang_name, "sound", "sound"),
        *_award("kills", "Most put down", "skull", of_members("zombies"), roll.name, "zombie"),
        *_award("finds", "Most finds", "magnify", of_members("finds"), roll.name, "find"),
        *_award("lives", "Life saver", "medical-bag", of_members("lives_saved"), roll.name, "life", "lives"),
        *_award("drawn", "Drew most zombies", "zombie", drawn, roll.gang_name, "zombie"),
    )


def memorials(roll: Roll, day: Day) -> tuple[Memorial, ...]:
    members = [roll.state.get(Member, id) for id in day.lost]
    careers = career_totals(roll.state, members) if members else {}
    return tuple(_memorial(roll, day.number, member, careers[member.id]) for member in members)


def _award(
    key: str, title: str, icon: str, figures: Mapping[int, int], name: Callable[[int], str], *noun: str
) -> Iterator[Award]:
    most = max(figures.values(), default=0)
    winners = [name(id) for id in sorted(figures) if figures[id] == most]
    if most > 0 and len(winners) <= _MOST_SHARING:
        figure = words.counted(most, *noun) + (" each" if len(winners) > 1 else "")
        yield Award(title, Badge(icon), words.listed(winners), figure, key=f"award-{key}")


def _memorial(roll: Roll, day: int, member: Member, deeds: Deeds) -> Memorial:
    assert member.fate
    gang, since = roll.gang_name(roll.gang_of(member.id, day)), roll.with_gang_since(member.id)
    stay = f"with {gang} from {'the first day' if since == 1 else f'day {since}'}"
    about = words.capital(", ".join(filter(None, (trade_of(roll, member.id).partition(" ")[2], stay)))) + "."
    if deeds.games:
        about += f" {words.capital(spelt(deeds.games, 'game'))}."
    if member.fate == "gone":
        about += " Gone from the convoy."
    text = epitaph(member, deeds, whole=not counted_since(roll.state, member.joined_day))
    words_for_them = Words(f"epitaph-{member.id}", text, text)
    return Memorial(member.id, member.name, gang, roll.portrait(member.id, day), member.fate, about, words_for_them)
