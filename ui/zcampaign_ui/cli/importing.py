"""The import command. Where the window would ask, it stops and names the option that settles it."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign_ui.cli.opening import open_campaign
from zcampaign_ui.cli.spelling import known

if TYPE_CHECKING:
    from zcampaign.exchange.books.cells import Book
    from zcampaign.exchange.rosters.reading import Question, Reading
    from zcampaign.play.gangs.importing import NewGang
    from zcampaign.rulebook.rules import Rules

_PATH = click.Path(path_type=Path, readable=False)
_MOST_QUESTIONS = 10


@click.command("import")
@click.argument("path", metavar="FILE", type=_PATH)
@click.argument("source", metavar="ROSTER", type=_PATH)
@click.option(
    "--existing",
    type=click.Choice(["skip", "copy"], case_sensitive=False),
    help="For a gang that is already there: leave it out, or add it under a numbered name. By default, stop.",
)
@click.option("--encoding", metavar="NAME", default="", help="Of a text file, such as windows-1250.")
@click.option("--column", "columns", metavar="HEADING=FIELD", multiple=True, help="Such as Lads=Name, or D=Ignore.")
@click.option("--word", "meanings", metavar="WORD=MEANING", multiple=True, help="Such as Sawbones=Medic, or Ignore.")
@click.option("--skip-row", "skipped", metavar="[SHEET!]ROW", multiple=True, help="Leave out a row, or rows: 7-12.")
@click.option("--read-row", "wanted", metavar="[SHEET!]ROW", multiple=True, help="Read a row that was left out.")
@click.option("--sideways/--upright", default=None, help="Whether the people run across the sheet.")
def import_roster(
    path: Path,
    source: Path,
    existing: Literal["skip", "copy"] | None,
    encoding: str,
    columns: tuple[str, ...],
    meanings: tuple[str, ...],
    skipped: tuple[str, ...],
    wanted: tuple[str, ...],
    sideways: bool | None,
) -> None:
    """Add the gangs in a .csv, .txt, .xlsx, .xls or .ods file.

    It brings in members, stores and vehicles, and lists all that it assumed or did not read. A backup is made first,
    and the import is one undo step.
    """
    from zcampaign.exchange.books.files import read_book
    from zcampaign.exchange.rosters import adding
    from zcampaign.exchange.rosters.choices import Choices
    from zcampaign.exchange.rosters.reader import read_rosters
    from zcampaign.exchange.rosters.remembering import remembered
    from zcampaign.reports.overview import overview

    with open_campaign(path, to_change=True) as service:
        file = service.file
        book = read_book(source, encoding)
        with file.reading() as state:
            rules, campaign, earlier = state.rules, overview(state), remembered(state, book)
        choices = Choices(
            columns=earlier.columns | _columns(book, columns),
            words=_with_meanings(earlier.words, meanings),
            rows=dict.fromkeys(_rows(book, skipped), False) | dict.fromkeys(_rows(book, wanted), True),
            turned={} if sideways is None else dict.fromkeys(range(len(book.sheets)), sideways),
        )
        reading = read_rosters(book, rules, choices)
        _stop_at_questions(reading)
        there = adding.already_there(reading, campaign)
        if there and not existing:
            raise Refusal(
                f"{path.name} already has {words.listed(there)}, so nothing was added. "
                "Use “--existing skip” to add only new gangs, or “--existing copy” to add these under numbered names."
            )
        gangs = adding.arrivals(reading, campaign, existing or "skip")
        if why_not := adding.why_not(reading, gangs, campaign):
            raise Refusal(why_not)
        adding.add_gangs(file, reading, gangs, choices)
    for gang in gangs:
        click.echo(_added(rules, reading, gang))
    if there and existing == "skip":
        click.echo(f"Left out, as already there: {words.listed(there)}.")
    if earlier != Choices():
        click.echo("Columns and words were read as for an earlier file with these headings.")
    for remark in reading.remarks:
        click.echo(remark)


def _pair(option: str, text: str) -> tuple[str, str]:
    from zcampaign.exchange.rosters.vocabulary import folded

    said, sign, meant = text.rpartition("=")
    if not (sign and said.strip() and meant.strip()):
        raise click.UsageError(f"{option} takes two things with “=” between them, not “{text}”.")
    return folded(said), meant.strip()


def _columns(book: "Book", typed: tuple[str, ...]) -> dict[str, str]:
    from zcampaign.exchange.rosters.choices import IGNORE
    from zcampaign.exchange.rosters.headings import FIELDS
    from zcampaign.exchange.rosters.vocabulary import folded

    pairs = [_pair("--column", text) for text in typed]
    texts = {folded(text) for sheet in book.sheets for text in sheet.cells.values()} if pairs else set()
    for heading, _ in pairs:
        if heading not in texts and not (heading.isalpha() and len(heading) <= 2):
            raise Refusal(f"{book.name} has no heading “{heading}”. A column with no heading goes by its letter.")
    return {heading: known(field, [*FIELDS, IGNORE], "field") for heading, field in pairs}


def _with_meanings(earlier: dict[str, str], typed: tuple[str, ...]) -> dict[str, str]:
    """A word that is typed has no section in its key, and overrules what was said of it before in any."""
    from zcampaign.exchange.rosters.choices import IGNORE

    pairs = dict(_pair("--word", text) for text in typed)
    kept = {key: meaning for key, meaning in earlier.items() if key.partition(":")[2] not in pairs}
    return kept | {word: IGNORE if meant.lower() == IGNORE.lower() else meant.lower() for word, meant in pairs.items()}


def _rows(book: "Book", typed: tuple[str, ...]) -> list[tuple[int, int]]:
    rows: list[tuple[int, int]] = []
    names = [sheet.name for sheet in book.sheets]
    for text in typed:
        sheet, _, numbers = text.rpartition("!")
        first, _, last = numbers.partition("-")
        if not (first.isdecimal() and (last or first).isdecimal()):
            raise click.UsageError(f"“{text}” is not a row. Write it like 7, 7-12 or Sheet2!7.")
        number = names.index(known(sheet, names, "sheet")) if sheet else 0
        rows += {(number, row) for row, _ in book.sheets[number].cells if int(first) <= row + 1 <= int(last or first)}
    return rows


def _stop_at_questions(reading: "Reading") -> None:
    """A word is asked about once, however often it is used."""
    first_of_each: dict[str, Question] = {}
    for question in reading.questions:
        first_of_each.setdefault(question.word or question.text, question)
    questions = list(first_of_each.values())
    lines = [
        f"{reading.source}, {question.text}" + (f" Settle it with {question.option}." if question.option else "")
        for question in questions[:_MOST_QUESTIONS]
    ]
    if lines:
        raise Refusal("\n".join(lines))


def _added(rules: "Rules", reading: "Reading", gang: "NewGang") -> str:
    from zcampaign.exchange.rosters import adding

    lost = sum(bool(member.fate) for member in gang.members)
    parts = [
        words.counted(len(gang.members) - lost, "member"),
        f"{lost} dead or gone" if lost else "",
        adding.describe_stores(rules, reading, gang),
        adding.describe_vehicles(rules, gang),
    ]
    return f"Added {gang.name}: {'; '.join(filter(None, parts))}."
