"""A simulation's results in words, for the command line and the window alike."""

from zcampaign import words
from zcampaign.autoplay.simulation.results import Results
from zcampaign.autoplay.simulation.trial import Trial


def percent(share: float) -> str:
    return f"{share:.0%}"


def what_was_played(trial: Trial) -> str:
    return words.dotted(
        trial.story.about.name if trial.story else "The published rules",
        words.counted(trial.gangs, "gang"),
        words.counted(trial.days, "day"),
        f"{trial.style.name} play",
        words.counted(trial.runs, "run"),
        f"seed {trial.seed}",
    )


def at_the_end(results: Results) -> dict[str, str]:
    """Each figure that these rules have, by its title."""
    figures = (
        ("Gang size at the end", results.people, "{:.1f}"),
        ("Gangs wiped out", results.wiped_out, "{:.0%}"),
        ("Clues at the finale", results.clues, "{:.1f}"),
        ("The convoy wins", results.won, "{:.0%}"),
        ("The half-way leader wins", results.leader_holds, "{:.0%}"),
        ("A founder’s advances", results.founder_advances, "{:.1f}"),
    )
    return {title: shape.format(figure) for title, figure, shape in figures if figure is not None}
