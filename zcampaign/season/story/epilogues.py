"""Each gang's epilogue. It is worked out from the records whenever it is read, so corrections keep it true."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from zcampaign import words
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.rulebook.files.shipped_data import DATA, read_toml
from zcampaign.season.record import Season
from zcampaign.season.renown.ledger import renown_of
from zcampaign.season.story.outcome import is_child
from zcampaign.season.story.placeholders import filled
from zcampaign.season.story.shape import Ending, Story

_NAMES_LISTED = 5


class Epilogue(NamedTuple):
    gang: Gang
    renown: int
    place: str  # "joint 2nd"
    through: list[Member]
    stayed: list[Member]
    lost: list[Member]
    text: str


@cache
def _record_lines() -> dict[str, list[str]]:
    return read_toml(DATA / "stories" / "records.toml")


def epilogues(state: State, season: Season, story: Story, ending: Ending, stayed_ids: Sequence[int]) -> list[Epilogue]:
    """The gang with the most renown comes first."""
    gangs, renown = state.gangs(), renown_of(state)
    state.read_parts(gangs, "members")
    lines = _record_lines() | {
        "after": ending.epilogues or (story.epilogues.won if ending.won else story.epilogues.lost)
    }
    # Where the dealing starts follows from the records, so a story that is played again reads differently.
    start, dealt = sum(renown.values()), Counter[str]()

    def deal(kind: str) -> str:
        dealt[kind] += 1
        return lines[kind][(start + dealt[kind]) % len(lines[kind])]

    told = []
    for gang in sorted(gangs, key=lambda gang: -renown[gang.id]):
        alive, lost = _alive_and_lost(gang, season)
        through = [member for member in alive if member.id not in stayed_ids]
        stayed = [member for member in alive if member.id in stayed_ids]
        kinds = ["after" if through else "all_stayed" if stayed else "wiped_out"]
        kinds += ["stayed"] if through and stayed else []
        kinds += ["losses" if lost else "no_losses"] if alive else []
        kinds += [_standing(renown[gang.id], list(renown.values())) if alive else "remembered"]
        place = _place(renown[gang.id], list(renown.values()))
        values = {"gang": gang.name, "place": place, "lost": _names(lost), "stayed": _names(stayed)}
        values["survivor"] = _best_known(through).name if through else ""
        text = " ".join(filled(deal(kind), values) for kind in kinds)
        told.append(Epilogue(gang, renown[gang.id], place, through, stayed, lost, text))
    return told


def _alive_and_lost(gang: Gang, season: Season) -> tuple[list[Member], list[Member]]:
    """As the season ended, even if the club has played on. Those who walked away are neither."""
    members = [member for member in gang.members if member.joined_day <= season.last_day]
    alive = [member for member in members if not member.fate or (member.fate_day or 0) > season.last_day]
    return alive, [member for member in members if member.fate == "dead" and member not in alive]


def _best_known(members: list[Member]) -> Member:
    """A grown-up if there is one, since an epilogue may have them drive or teach."""
    return min(members, key=lambda member: (is_child(member), -member.experience, member.joined_day, member.id))


def _names(members: list[Member]) -> str:
    names = [member.name for member in members]
    if len(names) > _NAMES_LISTED + 1:
        names[_NAMES_LISTED:] = [f"{len(names) - _NAMES_LISTED} others"]
    return words.listed(names)


def _standing(points: int, everyone: list[int]) -> str:
    return "first" if points == max(everyone) else "last" if points == min(everyone) else "middle"


def _place(points: int, everyone: list[int]) -> str:
    place = words.ordinal(1 + sum(other > points for other in everyone))
    return f"joint {place}" if everyone.count(points) > 1 else place
