"""Giving a campaign the newest version of the rules packs that it has copies of.

An upgrade is not a step of undo: Ctrl+Z after opening must still take back the club's last action. So the undo history
is pointed at the new rules packs too. What was rolled and written under the old ones stays as it is.
"""

from functools import cache, partial

import msgspec
from sqlalchemy import exists, select
from sqlalchemy.orm import Session

from zcampaign import words
from zcampaign.campaign import attachments
from zcampaign.campaign.history import Action, Line
from zcampaign.campaign.state import State
from zcampaign.campaign.storage.undo import actions
from zcampaign.campaign.storage.undo.recording import RowChange
from zcampaign.errors import Refusal
from zcampaign.rulebook.checking.checks import check
from zcampaign.rulebook.editing import changes
from zcampaign.rulebook.files import versions
from zcampaign.rulebook.house import section_of
from zcampaign.rulebook.pack import RulesPack
from zcampaign.rulebook.rules import Rules

_CHANGED_THE_CAMPAIGN = select(Action).where(Action.changes.contains('["campaign",'))


def upgrade_rules(session: Session) -> None:
    state = State(session)
    if not versions.outdated(state.rules.shipped):
        return  # another window was quicker
    history = {
        action: msgspec.json.decode(action.changes, type=list[RowChange])
        for action in session.scalars(_CHANGED_THE_CAMPAIGN)
    }
    rows = [row for each in history.values() for table, *rows in each if table == "campaign" for row in rows if row]
    newest = versions.up_to_date(state.rules.shipped)
    try:
        check(Rules(newest, state.rules.house))
    except Refusal as clash:
        _note_once(state, f"The rules were not updated, because they would clash with a house rule. {clash}")
        return
    upgraded = cache(partial(_upgraded_pack, session))
    for row in rows:
        row["pack"] = upgraded(row["pack"], row["house_rules"])
    for action, recorded in history.items():
        action.changes = msgspec.json.encode(recorded).decode()
    state.campaign.pack = upgraded(state.campaign.pack, state.campaign.house_rules)
    _note_once(state, _what_changed(state.rules, newest))


def _upgraded_pack(session: Session, pack: str, house: str) -> str:
    """The hash of the rules pack to use: the newest, unless these house rules clash with it."""
    old = attachments.fetch_rules(session, pack, house)
    newest = versions.up_to_date(old.shipped)
    try:
        check(Rules(newest, old.house))
    except Refusal:
        return pack
    return attachments.keep_rules(session, newest)


def _what_changed(old: Rules, newest: RulesPack) -> str:
    parts = [f"{about.name}: {'; '.join(versions.news(about))}." for about in versions.outdated(old.shipped)]
    kept = [
        changes.title(old, section, id)
        for section, id in old.changed
        if section_of(old.shipped, section).get(id) != section_of(newest, section).get(id)
    ]
    if kept:
        parts.append(f"The club’s own house rule still stands for {words.listed(kept)}.")
    return " ".join(["The rules are updated, from now on.", *parts])


def _note_once(state: State, text: str) -> None:
    if not state.session.scalar(select(exists().where(Line.text == text))):
        actions.write(state.session, "rules update", [actions.Note(state.day, None, None, text)], "noted")
