"""The figures and tracks that every system has."""

from collections.abc import Callable

from zcampaign import words
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.reports.views import Figure, Menu, Meter, TrackView
from zcampaign.companions.characters.scores import ABILITIES, Ability, Scores, modifier
from zcampaign.companions.characters.tracks import Track
from zcampaign.engine.offers import Offer

_ICONS = {
    "str": "arm-flex",
    "dex": "hand-back-right",
    "con": "heart-pulse",
    "int": "brain",
    "wis": "eye",
    "cha": "chat",
}


def score_figures(scores: Scores, menu: Callable[[Ability], Menu | None] = lambda _: None) -> tuple[Figure, ...]:
    return tuple(
        Figure(
            name, str(scores[ability]), words.signed(modifier(scores[ability])), "plain", menu(ability), _ICONS[ability]
        )
        for ability, name in ABILITIES.items()
    )


def hit_point_figure(hp: HitPoints, menu: Menu | None = None) -> Figure:
    remark = f"of {hp.most}, +{hp.temporary}" if hp.temporary else f"of {hp.most}"
    return Figure("Hit points", str(hp.now), remark, "bad" if hp.bloodied else "muted", menu, "heart")


def meter(track: Track, value: int, most: int | None = None) -> Meter:
    """It is alarming from the first threshold on."""
    marks = tuple(each.at for each in track.thresholds)
    return Meter(track.name, value, most or track.most, marks, any(0 < at <= value for at in marks))


def track_view(track: Track, value: int, remark: str, set: Offer) -> TrackView:
    return TrackView(meter(track, value), words.dotted(track.stage(value), remark), set)
