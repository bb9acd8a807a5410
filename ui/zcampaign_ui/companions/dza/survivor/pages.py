"""The live sheet's pages for a fight, for the body and mind, for talents and for skills."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.dza.survivor import attacks, by_hand, checks, conditions, kit, rests, stress, talents, view
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign.companions.dza.survivor.record import CONDITIONS
from zcampaign_ui.companions.characters.widgets import TrackBar
from zcampaign_ui.companions.dza.survivor import forms
from zcampaign_ui.companions.dza.survivor.parts import Page, Showing, edge_chooser
from zcampaign_ui.theme import px
from zcampaign_ui.widgets.button import Button, OptionButton, more_button
from zcampaign_ui.widgets.form import tell
from zcampaign_ui.widgets.inputs import Number, tick_box
from zcampaign_ui.widgets.layout import STRETCH, column, row
from zcampaign_ui.widgets.menu import Menu
from zcampaign_ui.widgets.showing import Grid, Pager
from zcampaign_ui.widgets.text import Line, Text, caption

_ZOMBIE_AC = 8


class WeaponRow(QWidget):
    def __init__(self, page: "FightPage", weapon: view.WeaponView) -> None:
        super().__init__()
        self._name, self._about = Line(style="strong").filling(), Line(style="small", tone="muted").filling()
        self._to_hit, self._damage, self._ammo = Line(style="name"), Line(), Line(style="strong")
        for line, width in ((self._to_hit, 56), (self._damage, 160), (self._ammo, 64)):
            line.setFixedWidth(px(width))
        self._attack = Button("Attack", partial(page.attack, weapon.id, "single", False), small=True)
        self._more = more_button("", partial(page.fill, weapon.id))
        named = column(self._name, self._about, gap=0)
        self.setLayout(row((named, 1), self._to_hit, self._damage, self._ammo, self._attack, self._more))
        self.present(weapon)

    def present(self, weapon: view.WeaponView) -> None:
        self._name.say(weapon.name)
        self._about.say_or_hide(weapon.about)
        self._to_hit.say(weapon.to_hit)
        self._damage.say(weapon.damage)
        self._ammo.say(weapon.ammo, "bad" if weapon.why_not else "plain")
        self._attack.named(f"Attack with {weapon.name}").unless(words.capital(weapon.why_not))
        self._more.named(f"More for {weapon.name}").setEnabled(weapon.id != attacks.UNARMED)
        self._more.tip("Bare hands have no other use." if weapon.id == attacks.UNARMED else f"More for {weapon.name}")


class FightPage(Page):
    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self._ac, self._edge = Number("Target’s AC", _ZOMBIE_AC, checks.HIGHEST_DC, 1), edge_chooser()
        self._ticks = [tick_box(text) for text in ("Long range", "Two hands", "Braced")]
        self._weapons: Grid[view.WeaponView] = Grid(partial(WeaponRow, self), lambda weapon: weapon.id, gap=6)
        self._pager = Pager("weapons", 5, lambda: self.present(showing.figures))
        self._armour = Line(style="small", tone="muted").filling()
        initiative = Button("Roll initiative", showing.doing(checks.roll_survivor_initiative), small=True)
        aim = row(caption("Target’s AC"), self._ac, self._edge, *self._ticks, STRETCH, initiative, gap=10)
        self.setLayout(column(aim, self._weapons, row((self._armour, 1), self._pager), STRETCH, pad=11))

    def present(self, figures: Figures) -> None:
        self._weapons.present(self._pager.page_of(view.weapons(figures)))
        self._armour.say(view.protection(figures))

    def attack(self, id: int, mode: attacks.Mode, sacrifice: bool) -> None:
        long_range, two_hands, braced = (tick.isChecked() for tick in self._ticks)
        aim = attacks.Aim(self._ac.value(), self._edge.value(), mode, long_range, two_hands, braced, sacrifice)
        self.showing.doing(attacks.attack_as_survivor, id, aim)()

    def fill(self, id: int, menu: Menu) -> None:
        figures, doing = self.showing.figures, self.showing.doing
        weapon = attacks.Weapon(figures, id)
        if weapon.gear.reload:
            why_not = kit.why_not_reload(figures, weapon.item)
            menu.item("Reload", doing(kit.reload_survivor_weapon, id), why_not)
            if weapon.item.gear in figures.sheet.familiar:
                why_not = why_not or "none left" * (not figures.uses_left("weapons-familiarity"))
                menu.item("Reload as a free action", doing(kit.reload_survivor_weapon, id, True), why_not)
        if weapon.gear.burst:
            menu.item(f"Fire a burst of {weapon.gear.burst}", partial(self.attack, id, "burst", False), weapon.why_not)
        if weapon.gear.has("spray"):
            menu.item(f"Spray, DC {weapon.area_dc}", partial(self.attack, id, "spray", False), weapon.why_not)
        menu.item(
            "Attack, and shatter it to ignore its notches", partial(self.attack, id, "single", True), weapon.why_not
        )


class ConditionPage(Page):
    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        doing = showing.doing
        self._bars = {id: TrackBar(partial(self._move, id)) for id in (*CONDITIONS, "stress")}
        self._eat = Button("Eat", doing(conditions.feed_survivor, False), small=True)
        self._drink = Button("Drink", doing(conditions.feed_survivor, True), small=True)
        self._stamina = Button("Stamina check", doing(conditions.check_survivor_stamina), small=True)
        self._cure = Button("Try a cure", small=True).opening(self._fill_cure)
        buttons = {
            "hunger": self._eat,
            "thirst": self._drink,
            "fatigue": Button("Sleep", small=True).opening(self._fill_sleep),
            "temperature": Button("Weather…", partial(forms.weather, showing), small=True),
            "stress": Button("Stress…", partial(forms.change_stress, showing), small=True),
        }
        for button in buttons.values():
            button.setFixedWidth(px(130))
        time = Button("Time passes", small=True).opening(self._fill_time)
        supplies = Button("Supplies", small=True).opening(lambda menu: showing.offer(menu, "food", "water"))
        rows = [row((bar, 1), buttons[id]) for id, bar in self._bars.items()]
        self.setLayout(column(*rows, row(time, self._stamina, self._cure, supplies, STRETCH), STRETCH, pad=11))

    def present(self, figures: Figures) -> None:
        sheet = figures.sheet
        for id, bar in self._bars.items():
            track, value = figures.lists.tracks[id], sheet.tracks[id]
            ahead = track.ahead(value)
            bar.present(
                track, value, "exhausting" if id in sheet.strain else f"at {ahead.at}: {ahead.text}" if ahead else ""
            )
        self._eat.say(f"Eat ({sheet.food} left)")
        self._drink.say(f"Drink ({sheet.water} left)")
        self._eat.unless("No food. Add some under Supplies." * (not sheet.food))
        self._drink.unless("No water. Add some under Supplies." * (not sheet.water))
        dc = conditions.stamina_dc(figures)
        self._stamina.say(f"Stamina check, DC {dc}" if dc else "Stamina check")
        self._stamina.unless("None is needed while a condition is at stage 0." * (not dc))
        self._cure.unless(words.capital(stress.why_no_cure(figures)))

    def _move(self, track: str, value: int) -> None:
        self.showing.doing(by_hand.set_survivor_figure, track, value)()

    def _fill_time(self, menu: Menu) -> None:
        for time, worse in self.showing.figures.upkeep.times.items():
            text = f"{words.capital(time)}: more {words.listed(worse)}"
            menu.item(text, self.showing.doing(conditions.pass_survivor_time, time))

    def _fill_sleep(self, menu: Menu) -> None:
        menu.item("Undisturbed", self.showing.doing(rests.sleep_survivor, True))
        menu.item("Disturbed", self.showing.doing(rests.sleep_survivor, False))

    def _fill_cure(self, menu: Menu) -> None:
        cost, doing = stress.cure_cost(self.showing.figures), self.showing.doing
        menu.item(f"For goods worth {cost}", doing(stress.cure_survivor_affliction))
        menu.item("The same, with advantage", doing(stress.cure_survivor_affliction, "advantage"))


class TalentPage(Page):
    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self._slots = Line(style="strong").filling()
        self._known: Grid[view.AbilityView] = Grid(self._make_known, lambda each: each.id, gap=5)
        self._active: Grid[str] = Grid(self._make_active, str, gap=5)
        paths = ("talent_slots", "talent_dc", "talent_modifier", "inspiration")
        more = more_button("Talent figures", lambda menu: showing.offer(menu, *paths))
        self.setLayout(column(row((self._slots, 1), self._active, more), self._known, STRETCH, pad=11))

    def present(self, figures: Figures) -> None:
        self._slots.say(view.talent_figures(figures))
        self._active.present(figures.sheet.active, len(figures.sheet.active))
        self._known.present([*view.talent_views(figures), *view.feature_views(figures)], 3)

    def _make_active(self, id: str) -> QWidget:
        name = self.showing.figures.lists.talent_effects[id].name
        return Button(f"End {name}", self.showing.doing(talents.end_survivor_talent, id), "waiting", small=True)

    def _make_known(self, known: view.AbilityView) -> QWidget:
        button = OptionButton(known.name, known.cost or known.text, None).tip(known.text)
        return button.opening(partial(self._fill, known))

    def _fill(self, known: view.AbilityView, menu: Menu) -> None:
        showing = self.showing
        if known.usable:
            rule = (
                talents.use_survivor_talent
                if known.id in showing.figures.sheet.talents
                else talents.use_survivor_feature
            )
            menu.item(f"Use {known.name}", showing.doing(rule, known.id), known.why_not)
        menu.item(
            "What it does", partial(tell, self, known.name, f"{known.text}\n\n{words.capital(known.cost)}".strip())
        )


class SkillPage(Page):
    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self._skills: Grid[view.SkillView] = Grid(self._make_skill, lambda skill: skill.name, gap=5)
        self._about, self._notes = Text(), Text(style="small", tone="muted")
        self.setLayout(column(self._skills, self._about, self._notes, STRETCH, pad=11))

    def present(self, figures: Figures) -> None:
        self._skills.present(view.skills(figures), 5)
        first = f"Proficiency {words.signed(figures.level.proficiency)}", f"passive Perception {figures.passive}"
        self._about.say(
            f"{words.dotted(*first, view.progress(figures))}\n{words.dotted(*view.other_proficiencies(figures))}"
        )
        self._notes.say_or_hide(figures.sheet.notes)

    def _make_skill(self, skill: view.SkillView) -> QWidget:
        button = Button(f"{skill.name} {skill.modifier}", partial(ask_check, self.showing, skill.ability, skill.name))
        button.squeezable(left=True).lit(skill.proficient).tip("Proficient" * skill.proficient)
        return button


def ask_check(showing: Showing, ability: Ability, skill: str, title: str = "") -> None:
    forms.ask_roll(
        showing,
        f"{title or skill} check",
        lambda dc, edge: showing.submit(checks.roll_survivor_check, ability, skill, dc, edge),
    )
