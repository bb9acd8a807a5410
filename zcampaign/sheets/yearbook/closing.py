"""The end of the yearbook: the awards and the memorial."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.careers.cards import NOT_IN_FORMAT_1
from zcampaign.reports.careers.member_story import BADGES
from zcampaign.reports.gangs.members import MemberView
from zcampaign.sheets.extras import Honour
from zcampaign.sheets.gazette import pieces
from zcampaign.sheets.gazette.pieces import ON_PAPER
from zcampaign.sheets.parts.marks import Block, Style, gap
from zcampaign.sheets.parts.pages import Room
from zcampaign.sheets.parts.tables import Column, Table
from zcampaign.sheets.parts.text import PROSE, Content, Span, bold, heading, lines, quiet, quoted, run_together
from zcampaign.sheets.yearbook.year import Year

_SIZES, _VERDICT = ON_PAPER[1], Style(20, bold=True)
# For each deed, its record and what is counted.
_RECORDS = {
    "zombies": ("Most put down", ("zombie",)),
    "finds": ("Most finds", ("find",)),
    "objectives": ("Most objectives", ("objective",)),
    "lives_saved": ("Most lives saved", ("life", "lives")),
    "lessons_given": ("Most lessons given", ("lesson",)),
    "injuries": ("Most often hurt", ("injury", "injuries")),
}
_MOST_TIED = 3
_FEW_FALLEN = 4  # who each get the whole width of the page


def awards(year: Year, room: Room) -> list[Block]:
    width, season = room.width, year.season
    blocks = [Block(6)]
    if season.verdict:
        blocks += lines([Span(run_together(season.verdict), _VERDICT), Span(season.reason, PROSE)], width)
    title, honours = ("The season’s awards", season.honours) if season.honours else ("Records", tuple(_records(year)))
    if honours:
        blocks += [
            *heading(title, width, icon="medal"),
            gap(2),
            *pieces.grid(honours, partial(_honour, year), width, 2, 9),
        ]
    blocks += _standings(year, width)
    return blocks if len(blocks) > 1 else [*blocks, *lines(Span("Nothing has been won yet.", PROSE), width)]


def _records(year: Year) -> Iterator[Honour]:
    """One that many share is no record."""
    people = [(each, gang.name) for gang in year.gangs for each in (*gang.members, *gang.fallen)]
    since = next((each.career.since for each, _ in people if each.career.since), None)
    for deed, (title, noun) in _RECORDS.items():
        most = max((getattr(each.career.deeds, deed) for each, _ in people), default=0)
        best = [(each, gang) for each, gang in people if getattr(each.career.deeds, deed) == most]
        if most and len(best) <= _MOST_TIED:
            count = words.counted(most, *noun) + (" each" if len(best) > 1 else "")
            count += f" since day {since}" if since and deed in NOT_IN_FORMAT_1 else ""
            names, gangs = (each.label for each, _ in best), dict.fromkeys(gang for _, gang in best)
            yield Honour(title, BADGES[deed], best[0][0].portrait, words.listed(names), words.listed(gangs), count)


def _honour(year: Year, honour: Honour, width: float) -> list[Block]:
    text: Content = [
        Span(honour.title.upper(), _SIZES.label, badge=honour.badge),
        Span(run_together(honour.holder), Style(13, bold=True)),
        Span(run_together(honour.gang), _SIZES.quiet),
        Span(honour.why, _SIZES.body),
    ]
    return pieces.with_picture(honour.picture, year.photos, 54, text, width)


def _standings(year: Year, width: float) -> list[Block]:
    """The last gazette's, and then who won each night's awards."""
    if not year.gazettes or not (last := year.gazettes[-1]).standings:
        return []
    columns = (
        Column("Place", 9, "centre"),
        Column("Gang", 49),
        Column(last.score_title, 26, "right"),
        Column("People", 16, "right"),
    )
    blocks = Table(width, columns, "Standings", f"After day {last.day}.", icon="podium").filled(
        [bold(str(each.place)), bold(run_together(each.name), each.emblem), bold(str(each.score)), str(each.people)]
        for each in last.standings
    )
    winners: dict[tuple[str, Badge], dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for gazette in year.gazettes:
        for award in (each for each in gazette.awards if each.winner):
            winners[award.title, award.badge][run_together(award.winner)].append(gazette.day)
    rows: list[list[Content]] = [
        [
            bold(title, badge),
            tuple(span for each in sorted(won.items(), key=lambda each: -len(each[1])) for span in _won(*each)),
        ]
        for (title, badge), won in winners.items()
    ]
    nightly = Table(
        width, (Column("", 22), Column("", 78)), "Night by night", "The gazette’s awards.", icon="newspaper-variant"
    )
    return blocks + (nightly.filled(rows) if rows else [])


def _won(winner: str, days: list[int]) -> tuple[Span, Span]:
    return Span(winner, whole=True), quiet(f"({'days' if len(days) > 1 else 'day'} {', '.join(map(str, days))})")


def memorial(year: Year, room: Room) -> list[Block]:
    """An epitaph is as the gazette had it, since the organiser may have changed it there, or left it out."""
    fallen = sorted(
        ((each, gang.name) for gang in year.gangs for each in gang.fallen),
        key=lambda each: (each[0].fate_day, each[0].id),
    )
    changed = {each.key: each.text for gazette in year.gazettes for each in gazette.changed}
    across, sizes, side = (1, ON_PAPER[0], 96) if len(fallen) <= _FEW_FALLEN else (2, _SIZES, 62)
    places = {gazette.day: gazette.place for gazette in year.gazettes}

    def stone(lost: tuple[MemberView, str], width: float) -> list[Block]:
        member, gang = lost
        end = f"{'Died' if member.fate == 'dead' else 'Left'} on day {member.fate_day}"
        text: Content = [
            Span(run_together(member.label), Style(13, bold=True)),
            Span(f"{member.background.name}, {run_together(gang)}", sizes.body),
            Span(words.dotted(end, run_together(places.get(member.fate_day or 0, ""))), sizes.quiet),
            Span(member.career.line, sizes.quiet),
            Block(3),
            Span(quoted(changed.get(f"epitaph-{member.id}", member.career.epitaph)), Style(sizes.lead)),
        ]
        return pieces.framed(pieces.with_picture(member.portrait, year.photos, side, text, width - 18), width, 9)

    opening = Span("They came this far with us." if fallen else "Nobody has fallen.", Style(12))
    return [Block(8), *lines(opening, room.width), Block(8), *pieces.grid(fallen, stone, room.width, across, 12)]
