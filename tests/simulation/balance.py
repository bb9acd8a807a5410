"""Prints the season's balance goals as measured: `python -m tests.simulation.balance --help`."""

from itertools import product
from typing import NamedTuple

import click
from msgspec.structs import replace

from zcampaign.autoplay.simulation.simulating import other_ways, simulate
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.autoplay.styles import CARELESS, GREEDY
from zcampaign.season.story.files import SHIPPED, shipped_story
from zcampaign_ui.cli.simulate import progress_line, read_assumptions

CLEARLY = 0.03  # of the mean of the three shortages


class Goal(NamedTuple):
    title: str
    figures: list
    least: float
    most: float
    shape: str = "{:.0%}"

    @property
    def holds(self):
        return all(self.least <= figure <= self.most for figure in self.figures)

    def __str__(self):
        wanted = f"{self.shape.format(self.least)} to {self.shape.format(self.most)}"
        measured = " ".join(map(self.shape.format, self.figures))
        return f"  {self.title:<38}{wanted:<15}{measured:<16}{'' if self.holds else 'MISSED'}"


def goals(trial, ordinary, greedy=None, careless=None):
    """Those that apply to this trial's gangs and days, and to the ways of playing that were simulated."""
    yield Goal("Hungry, in each act", [act.hungry for act in ordinary.acts], 0.08, 0.30)
    yield Goal("Stranded, in each act", [act.stranded for act in ordinary.acts], 0.05, 0.25)
    yield Goal("Guns dry, in each act", [act.dry for act in ordinary.acts], 0.10, 0.45)
    yield Goal("Gang size at the end", [ordinary.people], 5, 10, "{:.1f}")
    if greedy:
        yield Goal("The same, with greedy play", [greedy.people], 0, 12, "{:.1f}")
    yield Goal("Gangs wiped out", [ordinary.wiped_out], 0, 0.05)
    yield Goal("Clues at the finale", [ordinary.clues], 2, 4, "{:.1f}")
    if trial.gangs == 4:
        yield Goal("The half-way leader wins", [ordinary.leader_holds], 0.35, 0.60)
    if trial.days == 12:
        yield Goal("A founder’s advances", [ordinary.founder_advances], 2, 4, "{:.1f}")
    if careless:
        yield Goal("Careless play is shorter by", [careless.overall.short - ordinary.overall.short], CLEARLY, 1)


def beats(one, other):
    """Clearly less short, with no fewer clues and no fewer people."""
    clearly = one.overall.short <= other.overall.short - CLEARLY
    return clearly and one.clues >= other.clues and one.people >= other.people


def summary(results):
    short = results.overall.short
    return f"short {short:.0%}, clues {results.clues:.1f}, people {results.people:.1f}, wins {results.won:.0%}"


@click.command()
@click.option("--story", "stories", multiple=True, default=SHIPPED, show_default=True)
@click.option("--gangs", "gang_counts", multiple=True, default=(3, 4, 8), show_default=True)
@click.option("--days", "lengths", multiple=True, default=(8, 12, 16), show_default=True)
@click.option("--runs", default=40, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--assume", multiple=True, help="As for zcampaign simulate.")
@click.option(
    "--ordinary-only", is_flag=True, help="Leave out greedy and careless play, which is three times as quick."
)
@click.option("--stops", is_flag=True, help="Also vote always for each kind of stop, which is much slower.")
@click.option("--cores", type=int)
def main(stories, gang_counts, lengths, runs, seed, assume, ordinary_only, stops, cores):
    """Each of --story, --gangs and --days can be repeated. The exit code is 1 if a goal is missed."""
    missed = 0
    for story, gangs, days in product(stories, gang_counts, lengths):
        assumed = read_assumptions(assume)
        trial = Trial(seed=seed, story=shipped_story(story), gangs=gangs, days=days, runs=runs, assumed=assumed)
        styles = (
            [] if ordinary_only else [replace(trial, style=GREEDY, runs=-(-runs // 2)), replace(trial, style=CARELESS)]
        )
        kinds = {kind: each for kind, each in other_ways(trial).items() if stops and each.style.always_votes_for}
        with progress_line() as progress:
            ordinary, *rest = simulate([trial, *styles, *kinds.values()], progress, cores)
        click.echo(f"{story}, {gangs} gangs, {days} days, {runs} runs, seed {seed}")
        measured = list(goals(trial, ordinary, *rest[: len(styles)]))
        always = dict(zip(kinds, rest[len(styles) :], strict=True))
        if always:
            better = sum(beats(each, ordinary) for each in always.values())
            measured.append(Goal("Kinds of stop that are always best", [better], 0, 0, "{}"))
        click.echo("\n".join(map(str, measured)))
        ways = {"ordinary": ordinary} | dict(zip(("greedy", "careless"), rest[: len(styles)], strict=False)) | always
        click.echo("\n".join(f"    {name:<22}{summary(each)}" for name, each in ways.items()))
        click.echo(f"    endings: {', '.join(f'{id} {share:.0%}' for id, share in ordinary.endings.items())}")
        missed += sum(not goal.holds for goal in measured)
    click.echo(f"Goals missed: {missed}")
    raise SystemExit(bool(missed))


if __name__ == "__main__":
    main()
