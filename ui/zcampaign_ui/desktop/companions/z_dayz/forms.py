"""Forms: making a character, a meal, and a sheet's own words."""

from typing import Any

from PySide6.QtWidgets import QWidget

from zcampaign import limits, words
from zcampaign.companions.z_dayz import creating, editing, meals
from zcampaign.companions.z_dayz.creating import Choices
from zcampaign.companions.z_dayz.lists import Fare, lists_of
from zcampaign.companions.z_dayz.reports import CharacterView, character_view, preview
from zcampaign.engine.calls import Rule
from zcampaign.merging import OpenEdit
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters.widgets import ScorePlacer
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, line_edit, note_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.text import Text

_LOOKS = "Looks and clothes"


def fare_label(fare: Fare) -> str:
    about = words.dotted(f"{fare.calories:,} calories" * bool(fare.calories), f"{fare.risk}% illness" * bool(fare.risk))
    return words.capital(fare.name) + f" ({about})" * bool(about)


def guide(parent: QWidget, client: Client, member_id: int) -> None:
    def choices() -> Choices:
        return Choices(scores.scores(), lifestyle.value(), skill.value(), defence.value(), description.text())

    def create() -> None:
        client.submit(creating.z_dayz_create, member_id, choices())

    def show() -> None:
        for part, text in preview(lists, choices()).items():
            texts[part].say(text)

    lists, form = lists_of(client.rules), Form(parent, "A Z-Dayz character", 740)
    scores = ScorePlacer(lists.numbers.scores, show)
    lifestyle = Chooser("Lifestyle", [(id, each.name) for id, each in lists.lifestyles.items()], changed=show)
    skill = Chooser("Skill", [(id, each.name) for id, each in lists.skills.items()], changed=show)
    defences = [(id, f"{each.defence}: {each.name}") for id, each in lists.defences.items()]
    defence = Chooser("Personal defence", defences, changed=show)
    description = line_edit("Description", hint=_LOOKS)
    description.setMaxLength(limits.NOTE)
    picks = {"lifestyle": lifestyle, "skill": skill, "defence": defence}
    texts = {part: Text(style="small", tone="muted") for part in (*picks, "kit")} | {"figures": Text(style="strong")}
    show()
    for part in picks:
        texts[part].setMinimumHeight(px(48))
    form.ask(
        scores,
        row(*((column(field(each.accessibleName(), each), texts[part], STRETCH), 1) for part, each in picks.items())),
        field("Description", description),
        Card(column(texts["figures"], texts["kit"], gap=4, pad=12)),
        buttons=[form.button("Roll hit points", create, primary=True)],
    )


def find_food(parent: QWidget, client: Client, view: CharacterView) -> None:
    def take(rule: Rule[[int, str, int]]) -> None:
        client.submit(rule, view.id, food.value(), servings.value())

    form = Form(parent, f"Food for {view.name}", 520)
    food = Chooser("Food", [(id, fare_label(each)) for id, each in lists_of(client.rules).foods.items()])
    servings = Number("Servings", 1, meals.MOST_SERVINGS, 1)
    form.ask(
        row((field("Food", food), 1), field("Servings", servings)),
        Text(f"Eaten today: {view.sheet.eaten:,} of {view.calories:,} calories.", tone="muted"),
        buttons=[
            form.button("Pack it", lambda: take(meals.z_dayz_pack_food)),
            form.button("Eat it", lambda: take(meals.z_dayz_eat), primary=True),
        ],
    )


def _words_of(view: CharacterView) -> dict[str, Any]:
    return {"description": view.sheet.description, "kit": tuple(view.sheet.kit)}


def write(parent: QWidget, client: Client, view: CharacterView) -> None:
    def save() -> None:
        typed = {"description": description.toPlainText(), "kit": tuple(kit.toPlainText().splitlines())}
        merged = edit.merged(typed, _words_of(client.read(character_view, view.id)))
        client.submit(editing.z_dayz_write, view.id, merged["description"], merged["kit"])

    edit = OpenEdit(_words_of(view))
    form = Form(parent, f"{view.name}’s kit and description")
    description = note_edit("Description", view.sheet.description, _LOOKS)
    kit = note_edit("Kit", "\n".join(view.sheet.kit), height=250)
    form.ask(
        field("Kit, one piece a line", kit),
        field("Description", description),
        buttons=[form.button("Save", save, primary=True)],
    )
