"""The commands that make a campaign."""

from pathlib import Path

import click

from zcampaign import words

# click checks nothing here, since the library's own messages say more.
_PATH = click.Path(path_type=Path, readable=False)
_file = click.argument("path", metavar="FILE", type=_PATH)


def _name_stories(context: click.Context, _option: click.Parameter, wanted: bool) -> None:
    if wanted:
        from zcampaign.service.seasons import SHIPPED

        click.echo("\n".join(SHIPPED))
        context.exit()


@click.command()
@_file
@click.option("--name", help="The campaign’s name. By default, the file’s.")
@click.option("--story", metavar="NAME", help="Start a season with this story, or with a story file.")
@click.option("--days", type=int, help="The season’s length, from 6 to 16. By default, 12.")
@click.option(
    "--stories", is_flag=True, is_eager=True, expose_value=False, callback=_name_stories, help="Name the stories."
)
def new(path: Path, name: str | None, story: str | None, days: int | None) -> None:
    """Start an empty campaign: a season, or the published rules alone."""
    name = path.stem if name is None else name
    if story is not None:
        _new_season(path, name, story, days)
        return
    if days is not None:
        raise click.UsageError("--days is the length of a season, so it needs --story.")
    from zcampaign.service.files import new_campaign

    new_campaign(path, name)
    click.echo(f"Made {path}.")


def _new_season(path: Path, name: str, story_name: str, days: int | None) -> None:
    from zcampaign.rulebook.files.loading import survival_rules
    from zcampaign.service.seasons import USUAL_DAYS, find_story, new_season

    story, days = find_story(story_name, survival_rules()), USUAL_DAYS if days is None else days
    new_season(path, name, story, days)
    click.echo(f"Made {path}: {story.about.name}, a season of {days} days.")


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
