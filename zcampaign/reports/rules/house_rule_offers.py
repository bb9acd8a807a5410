"""What can be done on the Rules screen.

Checking a change means checking the whole rulebook, so a screen reads one of these only when it is picked.
"""

from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Offer, form_offer, offer
from zcampaign.play.rules import house_rules
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.reports.rules.in_force import revert_verb
from zcampaign.rulebook.companions import available
from zcampaign.rulebook.house import HouseRules

MOST_MODIFIER = 99


def roll_offer(state: State, table_id: str) -> Offer:
    label = f"Roll {parse(state.rules.tables[table_id].die)}"
    return form_offer(state, label, house_rules.roll_on_table, _roll_form, table=table_id)


def edit_offer(state: State) -> Offer:
    """Its edits come from a `DraftView`."""
    return form_offer(state, "Save", house_rules.edit_rules, _edit_form)


def revert_offer(state: State, section: str, entry_id: str) -> Offer:
    return offer(state, revert_verb(state.rules, section, entry_id), Call(house_rules.revert_rule, section, entry_id))


def revert_all_offer(state: State) -> Offer:
    return form_offer(state, "Revert all…", house_rules.revert_all_rules, _confirm_revert)


def load_offer(state: State) -> Offer:
    return form_offer(state, "Load", house_rules.load_house_rules, _load_form)


def switch_offer(state: State, switch_id: str, on: bool) -> Offer:
    name = state.rules.pack.switches[switch_id].name
    return offer(state, name, Call(house_rules.set_switch, switch_id, on), ticked=state.rules.switched_on(switch_id))


def companion_offer(state: State, companion_id: str, on: bool) -> Offer:
    is_on = companion_id in state.rules.pack.companions
    return offer(state, available()[companion_id].name, Call(switch_companion, companion_id, on), ticked=is_on)


def _roll_form(state: State, table: str) -> Form:
    modifier = Field("modifier", "Modifier", "number", 0, -MOST_MODIFIER, MOST_MODIFIER)
    return Form(state.rules.title(table), (modifier,), verb="Roll")


def _edit_form(state: State) -> Form:
    return Form("Edit the rules", (Field("edits", "Entries", "custom", ()),))


def _confirm_revert(state: State) -> Form:
    text = "The rules go back to how they shipped. Profiles stay, and what is still in use is retired, not lost."
    return Form("Revert every house rule?", text=text, verb="Revert all")


def _load_form(state: State) -> Form:
    fields = (
        Field("name", "Name", "text", ""),
        Field("house", "House rules", "custom", HouseRules()),
        Field("replacing", "Drop our other house rules", "tick", False),
    )
    return Form("Load house rules", fields, verb="Load")
