"""The command that checks a file and changes nothing."""

from pathlib import Path

import click

from zcampaign import words
from zcampaign.errors import FileTrouble, Refusal
from zcampaign_ui.cli.opening import backup_advice, open_campaign


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path, readable=False))
def check(path: Path) -> None:
    """Check a campaign, or a rules pack (.toml)."""
    (_check_pack if path.suffix.lower() == ".toml" else _check_campaign)(path)


def _check_pack(path: Path) -> None:
    from zcampaign.rulebook.changes import in_force, waiting
    from zcampaign.rulebook.companions import set_aside
    from zcampaign.rulebook.house_pack import load_house_pack
    from zcampaign.rulebook.loading import survival_rules

    pack = load_house_pack(path, survival_rules())
    click.echo(f"{path.name} is a sound {'rules pack' if pack.whole else 'pack of house rules'}: {pack.name}.")
    house, aside = set_aside(survival_rules().shipped, pack.house)
    for change in () if pack.whole else (*in_force(survival_rules().with_house(house)), *waiting(aside)):
        click.echo(f"  {change}")


def _check_campaign(path: Path) -> None:
    from zcampaign.campaign.checking import faults

    with open_campaign(path) as file:
        with file.reading() as state:
            if found := faults(state):
                head = f"{path.name} has {words.counted(len(found), 'fault')}:"
                raise Refusal("\n".join([head, *found, *backup_advice(path)]))
            click.echo(f"{path.name} is sound: {state.campaign.name}, day {state.day}.")
        try:
            file.check_writable()
        except FileTrouble as trouble:
            click.echo(trouble)
