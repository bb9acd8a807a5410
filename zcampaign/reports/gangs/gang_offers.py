"""The ways to make a gang, and what can be done with a gang as a whole."""

from zcampaign.art import colours, icons
from zcampaign.campaign.changes import reads
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Group, Offer, Offers, form_offer, offer
from zcampaign.play.gangs import founding, looks
from zcampaign.play.gangs.looks import motto_for as motto_for


@reads(Gang)
def founding_offers(state: State) -> tuple[Offer, ...]:
    """The ways to make a gang. The first needs no form."""
    return (
        offer(state, "Roll a gang", Call(founding.roll_gang), primary=True, icon="dice-multiple"),
        form_offer(state, "Roll die by die…", founding.roll_gang, _new_gang_form, icon="dice-d10", by_hand=True),
        form_offer(state, "Type one in…", founding.add_gang, _new_gang_form, icon="keyboard"),
    )


def gang_offers(state: State, gang_id: int) -> Offers:
    if state.gang(gang_id).retired_day is None:
        retiring = offer(state, "Retire", Call(founding.retire_gang, gang_id))
    else:
        retiring = offer(state, "Bring back", Call(founding.bring_back_gang, gang_id))
    return (
        edit_gang_offer(state, gang_id),
        dice_offer(state, gang_id),
        Group("", (retiring,)),
    )


def edit_gang_offer(state: State, gang_id: int) -> Offer:
    return form_offer(state, "Name, player and notes…", founding.edit_gang, _edit_form, icon="pencil", gang_id=gang_id)


def dice_offer(state: State, gang_id: int | None = None) -> Offer:
    """The switch between real dice and the app's, for one gang or for everyone."""
    real = state.gang(gang_id).real_dice if gang_id else state.campaign.real_dice
    label = "Real dice" if gang_id else "Real dice for everyone"
    return offer(state, label, Call(founding.set_dice, not real, gang_id), ticked=real)


def _new_gang_form(state: State, by_hand: bool = False) -> Form:
    bases = founding.base_vehicles(state.rules)
    fields = (
        Field("name", "Name", "text", "", hint="Leave empty for a suggestion"),
        Field("player", "Played by", "text", ""),
        Field("base", "Base vehicle", "choice", bases[0], options=tuple((id, state.rules.title(id)) for id in bases)),
        *_look_fields(state, None),
    )
    return Form("A new gang", fields, verb="Start rolling" if by_hand else "On to its members")


def _edit_form(state: State, gang_id: int) -> Form:
    gang = state.gang(gang_id)
    fields = (
        Field("name", "Name", "text", gang.name),
        Field("player", "Played by", "text", gang.player),
        Field("notes", "Notes", "notes", gang.notes),
        *_look_fields(state, gang),
    )
    return Form(gang.name, fields)


def _look_fields(state: State, gang: Gang | None) -> tuple[Field, ...]:
    """For a new gang they hold suggestions. The colours of other gangs are not offered."""
    emblem = gang.emblem if gang else looks.suggested_emblem(state, "")
    free = looks.free_colours(state, gang)
    colour = gang.colour if gang else free[0]
    by_word = {colours.gang_word(each): each for each in (*free, colour)}
    return (
        Field("motto", "Motto", "text", gang.motto if gang else motto_for(emblem)),
        Field("emblem", "Emblem", "choice", emblem, options=tuple(icons.EMBLEMS.items())),
        Field("colour", "Colour", "choice", colour, options=tuple((each, word) for word, each in by_word.items())),
    )
