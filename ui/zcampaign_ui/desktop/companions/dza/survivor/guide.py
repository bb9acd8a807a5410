"""The first step of making a survivor. The rest of the choices are asked one by one, as any rule's are."""

from PySide6.QtWidgets import QWidget

from zcampaign.companions.dza.survivor import creation, view
from zcampaign.companions.dza.survivor.lists import lists_of
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters.widgets import ScorePlacer
from zcampaign_ui.desktop.companions.dza.fields import labelled
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.inputs import Chooser, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column
from zcampaign_ui.desktop.widgets.text import Text


def guide(parent: QWidget, client: Client, member_id: int) -> None:
    def describe() -> None:
        chosen = lists.backgrounds[background.value()]
        about.say(view.background_in_words(lists, chosen))
        if archetype.value() == creation.ROOKIE:
            rank.say(f"Level 0: {chosen.rookie.hit_points} + Constitution hit points, and no class or pack as yet.")
        else:
            rank.say(f"Level 1 {archetype.currentText()}: {lists.archetypes[archetype.value()].text}")

    def begin() -> None:
        scores = None if rolled.isChecked() else placer.scores()
        client.submit(creation.make_survivor, member_id, background.value(), archetype.value(), scores)

    lists, form = lists_of(client.rules), Form(parent, "A new survivor", 740)
    background = Chooser("Background", [(id, each.name) for id, each in lists.backgrounds.items()], changed=describe)
    ranks = [(id, each.name) for id, each in lists.archetypes.items()]
    archetype = Chooser("Archetype", [*ranks, (creation.ROOKIE, "None yet: a rookie")], changed=describe)
    placer = ScorePlacer(lists.making.standard_scores, describe)
    rolled = tick_box(f"Roll {lists.making.score_dice} for each score instead, in order", changed=placer.setDisabled)
    about, rank = Text(), Text(style="strong")
    card = Card(column(rank, about, STRETCH, gap=4, pad=12))
    card.setMinimumHeight(px(132))
    describe()
    form.ask(
        labelled(background, archetype),
        card,
        placer,
        rolled,
        buttons=[form.button("Choose skills and talents", begin, primary=True)],
    )
