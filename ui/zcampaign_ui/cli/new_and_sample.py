"""The commands that make a campaign."""

from pathlib import Path

import click

from zcampaign import words

# click checks nothing here, since the library's own messages say more.
_PATH = click.Path(path_type=Path, readable=False)
_file = click.argument("path", metavar="FILE", type=_PATH)


@click.command()
@_file
@click.option("--name", help="The campaign’s name. By default, the file’s.")
def new(path: Path, name: str | None) -> None:
    """Start an empty campaign."""
    from zcampaign.service.files import new_campaign

    new_campaign(path, path.stem if name is None else name)
    click.echo(f"Made {path}.")


@click.command()
@_file
@click.option("--gangs", default=4, show_default=True, help="How many gangs play.")
@click.option("--days", default=12, show_default=True, help="The last day is left in the middle of its game.")
@click.option("--seed", type=int, help="The same seed plays the same campaign.")
def sample(path: Path, gangs: int, days: int, seed: int | None) -> None:
    """Play a sample campaign to try things on."""
    from zcampaign.autoplay.sample import make_sample

    make_sample(path, gangs, days, seed)
    click.echo(f"Made {path}: {words.counted(gangs, 'gang')}, in the game of day {days}.")
