"""The live sheet's page for the body and the mind."""

from functools import partial

from zcampaign import words
from zcampaign.companions.dza.survivor import by_hand, checks, conditions, stress
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign.companions.dza.survivor.record import CONDITIONS
from zcampaign_ui.desktop.companions.characters.widgets import TrackBar
from zcampaign_ui.desktop.companions.dza.fields import chooser_of, labelled
from zcampaign_ui.desktop.companions.dza.survivor.parts import Page, Showing
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Text


class ConditionPage(Page):
    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        doing = showing.doing
        self._bars = {id: TrackBar(partial(self._move, id)) for id in (*CONDITIONS, "stress")}
        self._eat = Button("Eat", doing(conditions.feed_survivor, False), small=True).repeating()
        self._drink = Button("Drink", doing(conditions.feed_survivor, True), small=True).repeating()
        self._stamina = Button("Stamina check", doing(conditions.check_survivor_stamina), small=True)
        self._cure = Button("Try a cure", small=True).opening(self._fill_cure)
        buttons = {
            "hunger": self._eat,
            "thirst": self._drink,
            "fatigue": Button("Rest or sleep", small=True).opening(showing.offer_rests),
            "temperature": Button("Weather…", partial(_set_weather, showing), small=True),
            "stress": Button("Stress…", partial(_change_stress, showing), small=True),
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

    def _fill_cure(self, menu: Menu) -> None:
        cost, doing = stress.cure_cost(self.showing.figures), self.showing.doing
        menu.item(f"For goods worth {cost}", doing(stress.cure_survivor_affliction))
        menu.item("The same, with advantage", doing(stress.cure_survivor_affliction, "advantage"))


def _change_stress(showing: Showing) -> None:
    def go(heals: bool) -> None:
        showing.submit(stress.stress_survivor, size.value(), heals, rolled.isChecked(), 0 if heals else dc.value())

    sizes = [
        (name, f"{name.title()}: {each.flat}" + f" or {each.dice}" * bool(each.dice))
        for name, each in showing.figures.upkeep.stress_amounts.items()
    ]
    form, size = Form(showing.parent, "Stress"), Chooser("How much", sizes)
    dc, rolled = Number("Check DC", 0, checks.HIGHEST_DC), tick_box("Roll the amount")
    form.ask(
        labelled(size, dc),
        Text("With a DC, a stress check can avoid gaining it.", "small", "muted"),
        rolled,
        buttons=[form.button("Heal it", partial(go, True)), form.button("Gain it", partial(go, False), primary=True)],
    )


def _set_weather(showing: Showing) -> None:
    def go() -> None:
        showing.submit(conditions.set_survivor_weather, baseline.value(), climate.value(), time.value())

    form, figures = Form(showing.parent, "The weather", 500), showing.figures
    stages, climates = figures.lists.tracks["temperature"].stages, figures.upkeep.climates
    baseline = Chooser("Baseline", enumerate(stages), figures.upkeep.starting_stage)
    climate, time = chooser_of("Climate", climates), chooser_of("Time", next(iter(climates.values())))
    form.ask(
        labelled(baseline, climate, time),
        Text("The referee gives the baseline, allowing for clothes and shelter.", "small", "muted"),
        buttons=[form.button("Set the temperature", go, primary=True)],
    )
