"""The command that checks a file and changes nothing."""

from pathlib import Path

import click

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.rulebook.companions import split_off_inactive
from zcampaign.rulebook.editing.changes import in_force, kept_for_later
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.files.repair_text import read_repaired
from zcampaign.rulebook.files.scenario_file import load_story
from zcampaign_ui.cli.opening import open_campaign

_TEXT_FILES = (".toml", ".zscenario", ".txt", ".json", ".md")


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path, readable=False))
def check(path: Path) -> None:
    """Check a campaign, a rules pack, a scenario file or a story."""
    if path.suffix.lower() not in _TEXT_FILES:
        _check_campaign(path)
    elif _is_scenario(path):
        _check_scenario(path)
    elif not _checked_as_story(path):
        _check_pack(path)


def _checked_as_story(path: Path) -> bool:
    from zcampaign.service.seasons import is_story_file, load_story_file

    if not is_story_file(read_repaired(path, "a rules pack or a story")[0]):
        return False
    story, remark = load_story_file(path, survival_rules())
    parts = (story.clues, "clue"), (story.advantages, "advantage"), (story.endings, "ending")
    counts = words.listed(words.counted(len(things), name) for things, name in parts)
    click.echo(f"{path.name} is a sound story: {story.about.name}, with {counts}.")
    if remark:
        click.echo(remark)
    return True


def _is_scenario(path: Path) -> bool:
    """Editors and mail change a file's ending, but JSON starts with a brace, and TOML never does."""

    if ".zscenario" in path.name.lower():
        return True
    text, _ = read_repaired(path, "a rules pack or a scenario file")
    return text.lstrip().startswith("{")


def _check_scenario(path: Path) -> None:

    chapters = load_story(path, survival_rules(), click.echo)
    click.echo(f"{path.name} is a sound scenario file: {words.listed(each.name for each in chapters)}.")


def _check_pack(path: Path) -> None:

    pack = load_house_rules_file(path, survival_rules())
    click.echo(f"{path.name} is a sound {'rules pack' if pack.whole else 'pack of house rules'}: {pack.name}.")
    if pack.remark:
        click.echo(pack.remark)
    house, aside = split_off_inactive(survival_rules().shipped, pack.house)
    for change in () if pack.whole else (*in_force(survival_rules().with_house(house)), *kept_for_later(aside)):
        click.echo(f"  {change}")


def _check_campaign(path: Path) -> None:
    from zcampaign.service.backups import backup_advice
    from zcampaign.service.checking import faults, name_and_day
    from zcampaign.service.files import why_not_writable

    with open_campaign(path) as service:
        if found := service.read(faults):
            head = f"{path.name} has {words.counted(len(found), 'fault')}:"
            raise Refusal("\n".join([head, *found, *backup_advice(path)]))
        click.echo(f"{path.name} is sound: {service.read(name_and_day)}.")
        if why_not := why_not_writable(service):
            click.echo(why_not)
