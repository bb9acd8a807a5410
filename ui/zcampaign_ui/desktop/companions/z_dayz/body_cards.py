"""Staying alive, being bitten, and being a Zed."""

from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.companions.z_dayz import editing, fighting, healing, infection, meals, reports, turning
from zcampaign.companions.z_dayz.character import CLARITY, GATHERED, SULKING
from zcampaign.companions.z_dayz.reports import BiteView, CharacterView
from zcampaign_ui.desktop.companions.characters.widgets import Meter, TrackBar
from zcampaign_ui.desktop.companions.z_dayz import forms
from zcampaign_ui.desktop.companions.z_dayz.parts import Acting, SheetCard, entry_row, time_button
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.inputs import tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Text, caption

_METER_MINUTES = 40  # a little past the last deadline


class SurvivalCard(SheetCard):
    def __init__(self, acting: Acting) -> None:
        super().__init__(acting)
        self._about, self._kit = Text(style="small", tone="muted"), Text(zoom=0.93)
        self._gather = Button("Forage and trap", acting.doing(meals.z_dayz_gather), small=True)
        self._treat = Button("Treat", small=True).opening(self._fill_patients)
        self._hone = Button("Hone", small=True).opening(self._fill_blades)
        self._perform = Button("Perform", acting.doing(healing.z_dayz_perform), small=True)
        self._skill, self._skill_text = Text(style="strong"), Text(style="small", tone="muted")
        self._title = caption("")
        needs = row(
            Button("Food…", lambda: forms.find_food(self, acting.client, acting.view), small=True),
            Button("Find water", small=True).opening(self.fill_waters),
            self._gather,
            Button("Sleep…", partial(acting.ask, "Hours of sleep", healing.HOURS, healing.z_dayz_sleep), small=True),
            STRETCH,
            gap=4,
        )
        skill = row((column(self._skill, self._skill_text, gap=0), 1), self._treat, self._hone, self._perform)
        edit = Button("Edit…", lambda: forms.write(self, acting.client, acting.view), "quiet", small=True)
        kit = row(caption("Kit"), STRETCH, edit.named("Edit kit and description"))
        self.setLayout(column(self._title, self._about, needs, skill, kit, self._kit, STRETCH, gap=6, pad=11))

    def present(self, view: CharacterView) -> None:
        sheet, lists = view.sheet, self.acting.lists
        lifestyle, skill, usable = lists.lifestyles[sheet.lifestyle], lists.skills[sheet.skill], view.can_use_skill
        self._title.say(lifestyle.name)
        self._about.say(reports.lifestyle_text(lifestyle))
        self._skill.say(words.dotted(skill.name, words.counted(sheet.treatments, "treatment") * bool(skill.heals)))
        self._skill_text.say(skill.text if usable else "Lost with the dominant arm.")
        self._gather.unless("Once a day." * (GATHERED in sheet.marks))
        self._treat.setVisible(usable and bool(skill.heals))
        self._hone.setVisible(usable and bool(skill.hones))
        self._perform.setVisible(usable and skill.performs)
        self._kit.say("\n".join(filter(None, [words.capital(", ".join(sheet.kit)), sheet.description])))

    def fill_waters(self, menu: Menu) -> None:
        for id, water in self.acting.lists.waters.items():
            menu.item(forms.fare_label(water), self.acting.doing(meals.z_dayz_take_water, id))

    def _fill_patients(self, menu: Menu) -> None:
        acting = self.acting
        hurt = acting.client.read(reports.patients, acting.view.gang_id)
        for patient in hurt:
            menu.item(patient.name, acting.doing(healing.z_dayz_treat, patient.id))
        if not hurt:
            menu.item("Treat", lambda: None, "nobody is hurt")
        acting.offer(menu, "treatments")

    def _fill_blades(self, menu: Menu) -> None:
        blades = self.acting.client.read(reports.dull_blades, self.acting.view.gang_id)
        for blade, weapon in blades:
            menu.item(blade.name, self.acting.doing(fighting.z_dayz_hone, blade.id, weapon))
        if not blades:
            menu.item("Hone", lambda: None, "every blade is sharp")


class InfectionCard(SheetCard):
    def __init__(self, acting: Acting) -> None:
        super().__init__(acting)
        self._bites: Grid[BiteView] = Grid(self._make_bite, lambda bite: bite.place, gap=6)
        wait = time_button(acting.client, lambda: acting.view.gang_id, small=True)
        head = row(caption("Infection"), STRETCH, wait, Button("Outcome", small=True).opening(self._fill), gap=4)
        self.setLayout(column(head, self._bites, gap=6, pad=11))
        self.dress(border="bad")

    def present(self, view: CharacterView) -> None:
        self._bites.present(view.bites)

    def _make_bite(self, bite: BiteView) -> QWidget:
        acting, buttons, meter = self.acting, [], None
        if bite.tied or bite.can_tie:
            callback = acting.doing(infection.z_dayz_tourniquet, bite.place, not bite.tied)
            buttons.append(Button("Untie" if bite.tied else "Tourniquet", callback, small=True))
        if bite.can_amputate:
            buttons.append(Button("Amputate", acting.doing(infection.z_dayz_amputate, bite.place), small=True))
            meter = Meter()
            meter.present(structs.replace(acting.lists.clock, most=_METER_MINUTES), bite.minutes)
        more = more_button(f"More for {bite.name}", lambda menu: acting.offer(menu, f"bites.{bite.place}.minutes"))
        return box(column(entry_row(bite.name, bite.text, *buttons, more), meter, gap=3))

    def _fill(self, menu: Menu) -> None:
        acting, iced = self.acting, self.acting.view.sheet.iced is not None
        menu.item("In ice water", acting.doing(infection.z_dayz_ice, not iced), ticked=iced)
        menu.item("Cured", acting.doing(infection.z_dayz_cure))
        menu.item("Turns into a Zed", acting.doing(turning.z_dayz_turn))
        acting.offer(menu, *["iced"] * iced)


class ZedCard(SheetCard):
    def __init__(self, acting: Acting) -> None:
        super().__init__(acting)
        self._unfed, self._eaten = (TrackBar(partial(self._set, path)) for path in ("zed.unfed", "zed.eaten"))
        self._ticks = {
            mark: tick_box(text, changed=partial(self._mark, mark))
            for mark, text in {
                CLARITY: "Has clarity: survived meeting the living",
                SULKING: "Sulking, rather than on a slow roam",
            }.items()
        }
        self._senses = Text(style="small", tone="muted")
        parts = self._unfed, self._eaten, *self._ticks.values(), self._senses
        self.setLayout(column(caption("Playing as a Zed"), *parts, STRETCH, pad=11))

    def present(self, view: CharacterView) -> None:
        zed, lists = view.sheet.zed, self.acting.lists
        assert zed
        self._unfed.present(lists.unfed, zed.unfed, f"lasts {lists.unfed.most}")
        self._eaten.present(lists.zeds_eaten, zed.eaten, f"an Alpha at {lists.zeds_eaten.most}")
        for mark, tick in self._ticks.items():
            tick.setChecked(mark in view.sheet.marks)
        self._senses.say(reports.senses(self.acting.client.rules, view.sheet))

    def _set(self, path: str, value: int) -> None:
        self.acting.doing(editing.z_dayz_set_figure, path, value)()

    def _mark(self, mark: str, on: bool) -> None:
        self.acting.doing(editing.z_dayz_mark, mark, on)()


def fill_marks(acting: Acting, menu: Menu) -> None:
    view = acting.view
    for mark, name in view.marks.items():
        marked = mark in view.sheet.marks
        menu.item(name, acting.doing(editing.z_dayz_mark, mark, not marked), ticked=marked)
    menu.addSeparator()
    if view.sheet.zed:
        menu.item("One of the living again", acting.doing(turning.z_dayz_turn_back))
        return
    bitten = menu.sub("Bitten on")
    for place, name in acting.lists.places.items():
        bitten.item(words.capital(name), acting.doing(infection.z_dayz_bitten, place))
    menu.item("Turns into a Zed", acting.doing(turning.z_dayz_turn))
