"""Playing whole campaigns with the automatic player, to see what a set of rules does."""

import json
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from zcampaign import limits
from zcampaign.autoplay.assumptions import MEANINGS, Assumptions, in_words
from zcampaign.autoplay.styles import STYLES
from zcampaign.errors import Refusal
from zcampaign.progress import Progress, unheard
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign_ui.cli.spelling import known

if TYPE_CHECKING:
    from zcampaign.autoplay.simulation.results import Results, Shortages
    from zcampaign.autoplay.simulation.trial import Trial

_SEEDS = 1_000_000
_ASSUMED = "\b\nWhat is assumed, by its NAME:\n" + "\n".join(
    f"  {name:<11}{text}" for name, text in in_words(Assumptions()).items()
)


@click.command(epilog=_ASSUMED)
@click.option("--story", metavar="NAME", help="A season with this story or file. By default, the published rules.")
@click.option("--pack", metavar="FILE", type=click.Path(path_type=Path, readable=False), help="A club’s house rules.")
@click.option("--days", default=12, show_default=True, help=f"6 to 16 in a story; else up to {limits.SIMULATED_DAYS}.")
@click.option("--gangs", default=4, show_default=True, help=f"Up to {limits.GANGS}.")
@click.option("--runs", default=100, show_default=True, help=f"How many campaigns are played, up to {limits.RUNS:,}.")
@click.option("--play", "style", type=click.Choice(list(STYLES)), default="ordinary", show_default=True)
@click.option("--seed", type=int, help="The same seed gives the same result.")
@click.option("--assume", metavar="NAME=N", multiple=True, help="Change an assumption, as in down=2. Can be repeated.")
@click.option("--compare", is_flag=True, help="Also play carelessly, and always voting for each kind of stop. Slow.")
@click.option("--cores", type=int, help="By default, all of them.")
@click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
def simulate(
    story: str | None,
    pack: Path | None,
    days: int,
    gangs: int,
    runs: int,
    style: str,
    seed: int | None,
    assume: tuple[str, ...],
    compare: bool,
    cores: int | None,
    as_json: bool,
) -> None:
    """Play many campaigns, and show how supplies hold out."""
    if compare and story is None:
        raise click.UsageError("--compare is about votes on the road, so it needs --story.")
    assumed, house = read_assumptions(assume), _house_rules(pack)
    from zcampaign.autoplay.simulation import simulating
    from zcampaign.autoplay.simulation.trial import Trial
    from zcampaign.service.seasons import find_story

    trial = Trial(
        seed=random.randrange(_SEEDS) if seed is None else seed,
        story=None if story is None else find_story(story, survival_rules()),
        house=house,
        days=days,
        gangs=gangs,
        runs=runs,
        style=STYLES[style],
        assumed=assumed,
    )
    others = simulating.other_ways(trial) if compare else {}
    with progress_line() as progress:
        results, *rest = simulating.simulate([trial, *others.values()], progress, cores)
    compared = dict(zip(others, rest, strict=True))
    click.echo(json.dumps(_plain(trial, results, compared)) if as_json else "\n".join(_lines(trial, results, compared)))


def read_assumptions(typed: Sequence[str]) -> Assumptions:
    figures = {}
    for each in typed:
        name, _, figure = each.partition("=")
        name = known(name.strip(), MEANINGS, "assumption")
        try:
            figures[name] = float(figure.removesuffix("%")) / (100 if figure.endswith("%") else 1)
        except ValueError:
            raise Refusal(f"The assumption “{name}” needs a number, as in {name}=0.5.") from None
    return Assumptions(**figures)


@contextmanager
def progress_line() -> Iterator[Progress]:
    """Only a terminal gets one."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield unheard
        return
    line = "\rPlaying: {:4.0%}  Ctrl+C stops it."
    try:
        yield lambda share: click.echo(line.format(share), nl=False, err=True)
    finally:
        click.echo(f"\r{' ' * len(line)}\r", nl=False, err=True)


def _house_rules(path: Path | None) -> HouseRules:
    if path is None:
        return HouseRules()
    from zcampaign.rulebook.files.house_rules_file import load_house_rules_file

    loaded = load_house_rules_file(path, survival_rules())
    if loaded.remark:
        click.echo(loaded.remark, err=True)
    return loaded.house


def _plain(trial: "Trial", results: "Results", compared: dict[str, "Results"]) -> dict[str, Any]:
    asked = {
        "story": trial.story and trial.story.about.name,
        "gangs": trial.gangs,
        "runs": trial.runs,
        "play": trial.style.name,
        "seed": trial.seed,
        "assumptions": trial.assumed,
    }
    plain: dict[str, Any] = msgspec.to_builtins(results) | msgspec.to_builtins(asked)
    return plain | ({"compared": msgspec.to_builtins(compared)} if compared else {})


def _lines(trial: "Trial", results: "Results", compared: dict[str, "Results"]) -> Iterator[str]:
    from zcampaign.autoplay.simulation.wording import at_the_end, what_was_played

    def row(title: str, short: "Shortages", more: str = "", width: int = 18) -> str:
        return f"{title:<{width}}{short.hungry:>7.0%}{short.stranded:>10.0%}{short.dry:>10.0%}{more}"

    heads = f"{'Hungry':>7}{'Stranded':>10}{'Guns dry':>10}{'People':>8}"
    yield from (what_was_played(trial), "", f"{'':<18}{heads}")
    yield from (row(f"Day {day.day}", day, f"{day.people:>8.1f}") for day in results.days)
    if trial.story:
        yield ""
        yield from (row(f"Act {act.act}, days {act.first_day}–{act.last_day}", act) for act in results.acts)
    yield ""
    yield from (f"{title:<26}{figure:>5}" for title, figure in at_the_end(results).items())
    if results.endings:
        yield f"Endings: {', '.join(f'{id} {share:.0%}' for id, share in results.endings.items())}"
    if compared:
        yield from ("", f"{'Over all days':<28}{heads}{'Wins':>6}")
        ways = {f"{name} play" if name in STYLES else f"always {name}": each for name, each in compared.items()}
        for name, each in ({f"{trial.style.name} play": results} | ways).items():
            yield row(name, each.overall, f"{each.people:>8.1f}{each.won or 0:>6.0%}", 28)
    yield from ("", "Hungry and Stranded are shares of gangs, before any towing.")
    yield "The fighting is assumed. Change it with --assume NAME=N:"
    yield from (f"  {name:<11}{text}" for name, text in in_words(trial.assumed).items())
