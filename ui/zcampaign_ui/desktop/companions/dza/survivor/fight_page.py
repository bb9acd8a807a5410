"""The live sheet's page for a fight: each weapon, and how the next attack is aimed."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.companions.dza.survivor import attacks, checks, guns, usage, view
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign_ui.desktop.companions.dza.survivor.parts import Page, Showing, edge_chooser
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.inputs import Number, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, caption

_ZOMBIE_AC = 8


class WeaponRow(QWidget):
    def __init__(self, page: "FightPage", weapon: view.WeaponView) -> None:
        super().__init__()
        self._name, self._about = Line(style="strong").filling(), Line(style="small", tone="muted").filling()
        self._to_hit, self._damage, self._ammo = Line(style="strong"), Line(), Line()
        for line, width in ((self._to_hit, 92), (self._damage, 140), (self._ammo, 100)):
            line.setFixedWidth(px(width))
        self._attack = Button("Attack", partial(page.attack, weapon.id), small=True).repeating()
        self._reload = Button(
            "Reload", page.showing.doing(guns.reload_survivor_weapon, weapon.id), "waiting", small=True
        )
        for button in (self._attack, self._reload):
            button.setFixedWidth(px(64))
        self._more = more_button("", partial(page.fill, weapon.id))
        named = column(self._name, self._about, gap=0)
        figures = self._to_hit, self._damage, self._ammo
        self.setLayout(row((named, 1), *figures, self._attack, self._reload, self._more))
        self.present(weapon)

    def present(self, weapon: view.WeaponView) -> None:
        self._name.say(weapon.name)
        self._about.say_or_hide(weapon.about)
        self._to_hit.say(weapon.to_hit if weapon.by_save else f"{weapon.to_hit} to hit")
        self._damage.say(weapon.damage)
        self._ammo.say(weapon.ammo and f"ammo {weapon.ammo}", "bad" if weapon.ammo == usage.EMPTY else "plain")
        self._attack.named(f"Attack with {weapon.name}").unless(words.capital(weapon.why_not))
        self._attack.setVisible(not weapon.wants_reloading)
        self._reload.named(f"Reload {weapon.name}").setVisible(weapon.wants_reloading)
        self._more.named(f"More for {weapon.name}").setEnabled(weapon.id != attacks.UNARMED)
        self._more.tip("Bare hands have no other use." if weapon.id == attacks.UNARMED else f"More for {weapon.name}")


class FightPage(Page):
    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self._ac, self._edge = Number("Target’s AC", _ZOMBIE_AC, checks.HIGHEST_DC, 1), edge_chooser()
        self._ticks = [tick_box(text) for text in ("Long range", "Two hands", "Braced")]
        self._aiming_for = 0
        self._weapons: Grid[view.WeaponView] = Grid(partial(WeaponRow, self), lambda weapon: weapon.id, gap=6)
        self._pager = Pager("weapons", 5, lambda: self.present(showing.figures))
        self._armour = Line(style="small", tone="muted").filling()
        initiative = Button("Roll initiative", showing.doing(checks.roll_survivor_initiative), small=True)
        aim = row(caption("Target’s AC"), self._ac, self._edge, *self._ticks, STRETCH, initiative, gap=10)
        self.setLayout(column(aim, self._weapons, row((self._armour, 1), self._pager), STRETCH, pad=11))

    def present(self, figures: Figures) -> None:
        if self._aiming_for != self.showing.id:  # one survivor's aim is not the next one's
            self._aiming_for = self.showing.id
            self._edge.setCurrentIndex(0)
            for tick in self._ticks:
                tick.setChecked(False)
        self._weapons.present(self._pager.page_of(view.weapons(figures)))
        self._armour.say(view.protection(figures))

    def attack(self, id: int, mode: attacks.Mode = "single", *, sacrifice: bool = False) -> None:
        long_range, two_hands, braced = (tick.isChecked() for tick in self._ticks)
        aim = attacks.Aim(self._ac.value(), self._edge.value(), mode, long_range, two_hands, braced, sacrifice)
        self.showing.doing(attacks.attack_as_survivor, id, aim)()

    def fill(self, id: int, menu: Menu) -> None:
        figures, doing = self.showing.figures, self.showing.doing
        weapon = attacks.Weapon(figures, id)
        if weapon.gear.reload:
            menu.item("Reload", doing(guns.reload_survivor_weapon, id), guns.why_not_reload(figures, weapon.item))
        if weapon.item.gear in figures.sheet.familiar:
            why_not = guns.why_not_reload(figures, weapon.item, free=True)
            menu.item("Reload as a free action", doing(guns.reload_survivor_weapon, id, True), why_not)
        if weapon.gear.burst:
            menu.item(f"Fire a burst of {weapon.gear.burst}", partial(self.attack, id, "burst"), weapon.why_not)
        if weapon.gear.has("spray"):
            menu.item(f"Spray, DC {weapon.area_dc}", partial(self.attack, id, "spray"), weapon.why_not_fire("spray"))
        shatter = partial(self.attack, id, sacrifice=True)
        menu.item("Attack, and shatter it to ignore its notches", shatter, weapon.why_not)
