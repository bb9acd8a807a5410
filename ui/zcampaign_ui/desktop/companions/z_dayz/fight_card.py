"""A character's weapons, and the Zeds that they face."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.companions.characters import hit_points
from zcampaign.companions.z_dayz import editing, fighting, grabs, scene, turning
from zcampaign.companions.z_dayz.reports import CharacterView, WeaponView, ZedView, zeds_facing
from zcampaign_ui.desktop.companions.z_dayz.parts import Acting, SheetCard, entry_row, submitting
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.form import ask_number, edit_number
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Text, caption


class FightCard(SheetCard):
    def __init__(self, acting: Acting) -> None:
        super().__init__(acting)
        self._weapons: Grid[WeaponView] = Grid(self._make_weapon, lambda weapon: weapon.id, gap=6)
        self._zeds: Grid[tuple[ZedView, bool]] = Grid(self._make_zed, lambda shown: shown[0].key, gap=6)
        self._strikes, self._quiet = Text(), Text("None in sight. Add one to start a fight.", tone="muted")
        self._add = Button("Add a weapon", kind="quiet", small=True).opening(self._fill_weapons)
        self._hunt = Button("Attack the living", acting.doing(turning.z_dayz_hunt), small=True)
        adders = [
            Button(f"+ {profile.name}", acting.client.doing(scene.z_dayz_add_zed, id), small=True).repeating()
            for id, profile in acting.lists.profiles.items()
        ]
        own = row(caption("Attacks"), STRETCH, self._add, self._hunt), self._weapons, self._strikes
        foes = row(caption("Zeds"), STRETCH, *adders, gap=4), self._zeds, self._quiet
        self.setLayout(column(*own, *foes, STRETCH, gap=7, pad=11))

    def present(self, view: CharacterView, zeds: Sequence[ZedView]) -> None:
        zed = view.sheet.zed
        self._weapons.present(view.weapons)
        self._zeds.present([(each, zed is None) for each in zeds])
        strikes = self.acting.lists.profiles[zed.profile].strikes if zed else ()
        self._strikes.say_or_hide(words.capital(", ".join(f"{each.name} {each.damage}" for each in strikes)))
        self._quiet.setVisible(not zeds)
        self._add.setVisible(not zed)
        self._hunt.setVisible(bool(zed))

    def _make_weapon(self, weapon: WeaponView) -> QWidget:
        recover = None
        if weapon.away:
            verb = "Pull free" if weapon.stuck else "Fetch"
            callback = self.acting.doing(fighting.z_dayz_recover_weapon, weapon.id)
            recover = Button(verb, callback, "waiting", small=True).named(f"{verb} the {weapon.name.lower()}")
        more = more_button(f"More for the {weapon.name.lower()}", partial(self._fill_weapon, weapon))
        return entry_row(words.dotted(weapon.name, weapon.away), weapon.summary, recover, more)

    def _make_zed(self, shown: tuple[ZedView, bool]) -> QWidget:
        (zed, alive), acting = shown, self.acting
        more = more_button(f"More for {zed.name}", partial(self._fill_zed, zed))
        if not alive:
            prey = Button("Attack", acting.doing(turning.z_dayz_prey_on, zed.key), small=True)
            return entry_row(zed.name, zed.text, prey.named(f"Attack {zed.name}"), more)
        free = None
        if zed.holds_them:
            free = Button("Break free", acting.doing(fighting.z_dayz_break_free, zed.key), "waiting", small=True)
            free.named(f"Break free of {zed.name}")
        attack = Button("Attack", small=True).named(f"Attack {zed.name}").opening(partial(self._fill_attacks, zed))
        turn = Button(
            f"It {zed.verb}", lambda: acting.client.run(grabs.z_dayz_zed_attacks, zed.key, acting.view.id), small=True
        ).named(f"{zed.name} {zed.verb}")
        return entry_row(zed.name, zed.text, free, attack, turn, more, tone="bad" if zed.holds_them else "muted")

    def _fill_attacks(self, zed: ZedView, menu: Menu) -> None:
        for weapon in self.acting.view.weapons:
            why_not = "" if weapon.in_hand else weapon.away
            for thrown in (False, True) if weapon.throwable else (False,):
                callback = self.acting.doing(fighting.z_dayz_attack, weapon.id, zed.key, thrown)
                menu.item(f"Throw the {weapon.name.lower()}" if thrown else weapon.name, callback, why_not)
        if not self.acting.view.weapons:
            menu.item("Attack", lambda: None, "no weapon")

    def _fill_zed(self, zed: ZedView, menu: Menu) -> None:
        def saved() -> int:
            return next((each.hp for each in client.read(zeds_facing, member_id) if each.key == zed.key), 0)

        client, member_id = self.acting.client, self.acting.view.id
        set_to = submitting(client, scene.z_dayz_set_zed, zed.key)
        menu.item("Set hit points…", partial(edit_number, self, f"{zed.name}’s HP", saved, 0, hit_points.MOST, set_to))
        menu.item("It is gone", client.doing(scene.z_dayz_set_zed, zed.key, 0))

    def _fill_weapon(self, weapon: WeaponView, menu: Menu) -> None:
        acting = self.acting
        attack = submitting(acting.client, fighting.z_dayz_attack_other, acting.view.id, weapon.id)
        ask = partial(ask_number, self, "The target’s AC", acting.lists.numbers.ac, 0, fighting.MOST_AC, attack)
        menu.item("Attack something else…", ask)
        menu.item("Remove", acting.doing(editing.z_dayz_carry, weapon.id, False))
        acting.offer(menu, f"weapons.{weapon.id}.honed")

    def _fill_weapons(self, menu: Menu) -> None:
        for id, weapon in self.acting.lists.weapons.items():
            carried = "carried" * (id in self.acting.view.sheet.weapons)
            menu.item(words.capital(weapon.name), self.acting.doing(editing.z_dayz_carry, id, True), carried)
