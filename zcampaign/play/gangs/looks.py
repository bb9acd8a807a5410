"""How a gang, a member and a vehicle look: colours, emblems, mottoes, stencils and photos."""

from collections.abc import Sequence
from functools import cache
from math import ceil
from zlib import crc32

import msgspec

from zcampaign import limits
from zcampaign.art import colours, icons, portraits
from zcampaign.art.portraits import Frame, Stencil
from zcampaign.campaign import attachments
from zcampaign.campaign.models import Gang, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.rulebook.files.loading import DATA


class _Suggestion(msgspec.Struct, frozen=True):
    motto: str
    gang: str = ""


@cache
def _suggestions() -> dict[str, _Suggestion]:
    return msgspec.toml.decode((DATA / "emblems.toml").read_bytes(), type=dict[str, _Suggestion])


def suggested_emblem(state: State, name: str) -> str:
    """One that no gang has had, while there is any, and that suits the name if it can. It uses no dice."""
    taken = {gang.emblem for gang in state.gangs(retired_too=True)}
    free = [emblem for emblem in _suggestions() if emblem not in taken] or list(_suggestions())
    suited = (emblem for emblem in free if name and _suggestions()[emblem].gang == name)
    return next(suited, free[_seed(name or state.campaign.name) % len(free)])


def motto_for(emblem: str) -> str:
    return _suggestions()[emblem].motto if emblem in _suggestions() else ""


def free_colours(state: State, gang: Gang | None = None, needed: int = 1) -> list[int]:
    """Those that no other active gang has. Numbers past the end of the list of colours go round it again."""
    taken = {other.colour for other in state.gangs() if other is not gang}
    count = len(colours.GANGS)
    return [colour for colour in range(count * ceil((len(taken) + needed) / count)) if colour not in taken]


def share_colours(state: State, wishes: Sequence[int | None]) -> list[int]:
    """A free colour for each of several new gangs. Wishes are met first, and the other gangs have what is left."""
    free = free_colours(state, needed=len(wishes))
    granted = {}
    for at, wish in enumerate(wishes):
        if alike := [colour for colour in free if colour % len(colours.GANGS) == wish]:
            granted[at] = alike[0]
            free.remove(alike[0])
    return [granted[at] if at in granted else free.pop(0) for at in range(len(wishes))]


def check_colour(state: State, colour: int, gang: Gang | None = None) -> int:
    for other in state.gangs():
        if other is not gang and other.colour == colour:
            raise Refusal(f"{other.name} already have that colour.")
    return limits.check_number(colour, "A colour’s number", limits.GANGS + len(colours.GANGS))


def check_emblem(emblem: str) -> str:
    if emblem not in icons.EMBLEMS:
        raise Refusal(f"There is no emblem called “{emblem}”.")
    return emblem


def stencil_of(member: Member) -> Stencil:
    return Stencil(member.age, member.gender, member.background, member.stencil)


def stencil_seed(gang: Gang, name: str, age: str, gender: str) -> int:
    """Gang mates look different. It needs no die or background, so a face can be shown while its owner is rolled."""
    mates = [Stencil(each.age, each.gender, "", each.stencil) for each in gang.members if not each.fate]
    return portraits.unlike(Stencil(age, gender, "", _seed(name)), mates).seed


def why_no_new_stencil(state: State, member_id: int) -> str:
    return "Their photo shows instead. Remove it first." if state.get(Member, member_id).photo else ""


@rule("redraw_member", why_not=why_no_new_stencil)
def redraw_member(play: Play, member_id: int) -> str:
    member = play.get(Member, member_id)
    member.stencil = stencil_seed(member.gang, str(member.stencil), member.age, member.gender)
    play.note(f"{member.name}: portrait redrawn", member.gang)
    return f"redrawing {member.name}"


@rule("set_photo")
def set_photo(play: Play, member_id: int, photo: bytes | None) -> str:
    """The photo is as `photos.shrink_photo` gives it; None removes it."""
    return _set_photo(play, play.get(Member, member_id), photo)


@rule("set_vehicle_photo")
def set_vehicle_photo(play: Play, vehicle_id: int, photo: bytes | None) -> str:
    return _set_photo(play, play.get(Vehicle, vehicle_id), photo)


@rule("frame_photo")
def frame_photo(play: Play, member_id: int, photo_hash: str, frame: Frame) -> str:
    return _frame_photo(play, play.get(Member, member_id), photo_hash, frame)


@rule("frame_vehicle_photo")
def frame_vehicle_photo(play: Play, vehicle_id: int, photo_hash: str, frame: Frame) -> str:
    return _frame_photo(play, play.get(Vehicle, vehicle_id), photo_hash, frame)


def frame_of(owner: Member | Vehicle) -> Frame:
    """A vehicle has no head to lose, so the middle of its photo shows unless it has been framed."""
    return Frame(*owner.frame) if owner.frame or isinstance(owner, Member) else Frame(down=50)


def _set_photo(play: Play, owner: Member | Vehicle, photo: bytes | None) -> str:
    owner.photo, owner.frame = attachments.keep(play.session, photo) if photo else None, []
    play.note(f"{owner.name}: photo {'added' if photo else 'removed'}", owner.gang)
    return f"photo of {owner.name}"


def _frame_photo(play: Play, owner: Member | Vehicle, photo_hash: str, frame: Frame) -> str:
    if owner.photo != photo_hash:
        raise Refusal(f"That is no longer the photo of {owner.name}.")
    places = [limits.check_number(place, "A photo’s place in its frame", 100) for place in (frame.across, frame.down)]
    owner.frame = [*places, limits.check_number(frame.zoom, "A photo’s zoom", portraits.MOST_ZOOM, 100)]
    play.note(f"{owner.name}: photo framed", owner.gang)
    return f"framing the photo of {owner.name}"


def _seed(text: str) -> int:
    return crc32(text.encode(errors="replace"))
