"""What became of one member in the game."""

from functools import partial
from typing import NamedTuple

from msgspec import structs

from zcampaign import limits
from zcampaign.reports.careers.extras import CardExtra
from zcampaign.reports.gangs.member_offers import edit_offer
from zcampaign.reports.wrap_up.one_pass import Part
from zcampaign.reports.wrap_up.outcomes import MemberResult, outcome_offers
from zcampaign.service import Group
from zcampaign_ui.desktop.careers.extras import ExtraView
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferButton, fill_menu
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.inputs import Number
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line
from zcampaign_ui.desktop.wrap_up.kills import KillsField


class MemberNight(NamedTuple):
    result: MemberResult
    part: Part


class MemberCard(Card):
    def __init__(self, client: Client, night: MemberNight) -> None:
        super().__init__()
        result, self._part = night
        self._client, self._member = client, result.person
        self._portrait, self._name = PortraitLabel(client, 48), Line(style="name").filling()
        self._outcome = Button("", small=True).squeezable(left=True, pictured=True).opening(self._fill_outcomes)
        self._kills = KillsField(client, result.kills)
        self._quality = Button("", small=True).squeezable().opening(self._fill_qualities)
        self._experience = Number("", 0, limits.STOCK, changed=lambda experience: self._change(experience=experience))
        self._notes = Button("", self._edit, "quiet", icon="pencil", small=True).tip("Notes")
        self._typed = box(row(Line("Experience", "small", "muted").whole(), self._experience, gap=4))
        self._played = OfferButton(client, small=True)
        self._finds = Number("", 0, limits.FINDS, changed=self._set_finds)
        self._paper = box(row(self._played, STRETCH, Line("Finds", "small", "muted").whole(), self._finds, gap=4))
        self._extra = ExtraView(client)
        lines = column(
            STRETCH,
            row((self._name, 1), self._quality, Line("Kills", "small", "muted").whole(), self._kills, gap=4),
            row((self._outcome, 1), self._notes, self._typed, (self._extra, 1), gap=4),
            self._paper,
            STRETCH,
            gap=3,
        )
        self.setLayout(row(self._portrait, (lines, 1), pad=3, gap=6))
        self.present(night)

    def present(self, night: MemberNight) -> None:
        result, self._part = night
        self._member = member = result.person
        self.dress(*(("card", "accent", 2) if member.down else ("card", "line", 1)))
        self._portrait.present(member.portrait, member.label)
        self._name.say(member.label, "muted" if member.fate else "bad" if member.down else "plain")
        for button, chip in ((self._outcome, result.outcome), (self._quality, result.quality)):
            button.say(chip.text)
            button.show_icon(chip.badge or "")
        self._outcome.dress("primary" if member.down else "plain")
        self._outcome.named(f"Outcome for {member.label}").tip(result.outcome.text)
        self._quality.named(f"Quality of {member.label}").tip(result.quality.text)
        self._notes.named(f"Notes on {member.label}")
        self._kills.show_kills(result.kills, f"Kills by {member.label}")
        self._experience.setAccessibleName(f"Experience of {member.label}")
        self._experience.present(member.details.experience)
        self._present_part(self._part, member.label)

    def _present_part(self, part: Part, whose: str) -> None:
        """The app has counted the finds of a game that it ran, so there they are only in the menu."""
        set_visible(self._typed, not part.bar)
        self._extra.present(CardExtra(part.bar), whose)
        set_visible(self._paper, part.on_paper)
        self._played.present(part.played).lit(False).named(f"{whose} {'played' if part.played.ticked else 'sat out'}")
        self._played.show_icon("checkbox-marked" if part.played.ticked else "checkbox-blank-outline")
        self._finds.setAccessibleName(f"Finds by {whose}")
        self._finds.present(part.finds)

    def _set_finds(self, finds: int) -> None:
        if not self._client.take(self._part.set_finds, finds=finds):
            self._finds.present(self._part.finds)

    def _change(self, **changes: object) -> None:
        self._client.service.catch_up()  # so that another window's changes to their other details are kept
        edit = self._client.read(edit_offer, self._member.id)
        self._client.take(edit, details=structs.replace(self._member.details, **changes))

    def _fill_outcomes(self, menu: Menu) -> None:
        outcomes = self._client.read(outcome_offers, self._member.id)
        fill_menu(self, self._client, menu, (*outcomes, Group("", self._part.offers)))

    def _fill_qualities(self, menu: Menu) -> None:
        for id, quality in self._client.rules.pack.qualities.items():
            promote = partial(self._change, quality=id)
            menu.item(quality.name, promote, ticked=id == self._member.details.quality)

    def _edit(self) -> None:
        from zcampaign_ui.desktop.gangs.member_form import edit_member  # the form is loaded on first use

        edit_member(self, self._client, self._client.read(edit_offer, self._member.id), focus_notes=True)
