"""The commands that write a campaign out as a PDF, a spreadsheet or JSON."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from zcampaign.errors import Refusal
from zcampaign.writing import write_file
from zcampaign_ui.cli.opening import open_campaign
from zcampaign_ui.cli.spelling import known

if TYPE_CHECKING:
    from zcampaign.service import Service

# click checks nothing here, since the library's own messages say more.
_PATH = click.Path(path_type=Path, readable=False)
_file = click.argument("path", metavar="FILE", type=_PATH)
_day = click.option("--day", type=int, metavar="N", help="The day of the gazette. By default, the latest that has one.")


@click.command("print")
@_file
@click.option("-o", "--output", "out", metavar="OUT.pdf", type=_PATH, required=True, help="The PDF to write.")
@click.option("--sheet", "sheets", metavar="NAME", multiple=True, help="Such as roster. By default, the club pack.")
@click.option("--gang", "gangs", metavar="NAME", multiple=True, help="By default, every gang that is not retired.")
@click.option("--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), help="The size of the paper.")
@click.option("--colour", is_flag=True, help="In colour, rather than black and white.")
@click.option("--blank-cards", is_flag=True, help="Add a page of blank cards to the cards.")
@_day
def print_sheets(
    path: Path,
    out: Path,
    sheets: tuple[str, ...],
    gangs: tuple[str, ...],
    paper: Literal["a4", "letter"] | None,
    colour: bool,
    blank_cards: bool,
    day: int | None,
) -> None:
    """Save sheets as a PDF.

    Give --sheet and --gang once for each that is wanted.
    """
    from zcampaign.reports.overview import overview
    from zcampaign.service.printing import SHEETS, Order, all_sheets, make_pdf, print_choices

    offered = SHEETS if set(sheets) <= SHEETS.keys() else all_sheets()
    wanted = tuple(known(sheet, offered, "sheet") for sheet in sheets)
    if blank_cards and "cards" not in wanted:
        raise Refusal("--blank-cards goes with --sheet cards.")
    if day is not None and "gazette" not in wanted:
        raise Refusal("--day goes with --sheet gazette.")
    with open_campaign(path) as service:
        tabs = service.read(overview).gangs
        names = [known(gang, [tab.name for tab in tabs], "gang") for gang in gangs]
        ids = tuple(tab.id for name in names for tab in tabs if tab.name == name)
        next_night = None if wanted else True
        wanted = wanted or service.read(print_choices).club_pack
        order = Order(
            wanted, ids or None, paper, next_night=next_night, colour=colour, blank_cards=blank_cards, day=day
        )
        pdf = make_pdf(service, order)
    write_file(out, pdf.data)
    for message in pdf.messages:
        click.echo(message, err=True)
    click.echo(f"Saved {out}.")


@click.command()
@_file
@click.option("-o", "--output", "out", metavar="OUT", type=_PATH, required=True, help="The file to write.")
@_day
def export(path: Path, out: Path, day: int | None) -> None:
    """Save as .csv, .xlsx, .json, .html or .png.

    A .csv holds the rosters, in the columns that import reads. An .xlsx has stores, vehicles and the ledger too.
    A .json holds the gangs, journal and ledger.
    An .html is the club’s page: the whole campaign in one file, for any browser.
    A .png is a day’s gazette, as one picture for a phone.
    """
    from zcampaign.service.exports import save_export

    is_picture = out.suffix.lower() == ".png"
    if day is not None and not is_picture:
        raise Refusal("--day goes with a picture, such as -o day.png.")
    with open_campaign(path) as service:
        if is_picture:
            _save_picture(service, out, day)
        else:
            save_export(service, out)
    click.echo(f"Saved {out}.")


def _save_picture(service: "Service", out: Path, day: int | None) -> None:
    from zcampaign.service.pictures import day_picture

    png = day_picture(service, day)
    write_file(out, png.data)
    for message in png.messages:
        click.echo(message, err=True)
