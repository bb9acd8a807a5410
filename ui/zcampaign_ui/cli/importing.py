"""The import command and its options."""

from pathlib import Path
from typing import Any, Literal

import click

from zcampaign_ui.cli.opening import open_campaign

_PATH = click.Path(path_type=Path, readable=False)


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
@click.option(
    "--skip-row", "rows_skipped", metavar="[SHEET!]ROW", multiple=True, help="Leave out a row, or rows: 7-12."
)
@click.option("--read-row", "rows_wanted", metavar="[SHEET!]ROW", multiple=True, help="Read a row that was left out.")
@click.option("--skip-sheet", "sheets_skipped", metavar="SHEET", multiple=True, help="Leave out a sheet.")
@click.option("--read-sheet", "sheets_wanted", metavar="SHEET", multiple=True, help="Read a hidden sheet.")
@click.option("--sideways/--upright", default=None, help="Whether the people run across the sheet.")
def import_roster(
    path: Path, source: Path, existing: Literal["skip", "copy"] | None, encoding: str, **said: Any
) -> None:
    """Add the gangs in a .csv, .txt, .xlsx, .xls or .ods file.

    It brings in members, stores and vehicles, and lists all that it assumed or did not read. A backup is made first,
    and the import is one undo step. On a sideways sheet, give a column's letter for a ROW.
    """
    # The spreadsheet readers are slow to load.
    from zcampaign_ui.cli.import_run import Options, run_import

    with open_campaign(path, to_change=True) as service:
        lines = run_import(service, path, source, existing, encoding, Options(**said))
    click.echo("\n".join(lines))
