"""Forms for founding and editing a gang."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from zcampaign.merging import OpenEdit
from zcampaign.play.gangs import founding
from zcampaign.reports.gangs.gang import GangView, gang_view
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.member_form import add_member
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.inputs import Chooser, line_edit, note_edit
from zcampaign_ui.desktop.widgets.menu import Callback


def ways(parent: QWidget, client: Client) -> list[tuple[str, Callback]]:
    """To make a gang; the first takes one click."""
    return [
        ("Roll a gang", client.doing(founding.roll_gang)),
        ("Roll die by die…", partial(new_gang, parent, client, rolled=True)),
        ("Type one in…", partial(new_gang, parent, client, rolled=False)),
        ("Import a roster…", partial(_import_roster, parent, client)),
    ]


def _import_roster(parent: QWidget, client: Client) -> None:
    from zcampaign_ui.desktop.spreadsheets.files import import_roster

    import_roster(parent, client)


def new_gang(parent: QWidget, client: Client, *, rolled: bool) -> None:
    window = parent.window()  # it outlasts a change of theme, which replaces the screen
    form, rules = Form(window, "A new gang"), client.rules
    name, player = line_edit("Name", hint="Leave empty for a suggestion"), line_edit("Player")
    base = Chooser("Base vehicle", [(id, rules.title(id)) for id in rules.catalogue("vehicle") if rules.items[id].base])

    def found() -> None:
        if rolled:
            client.submit(founding.roll_gang, name.text(), player.text(), base.value(), by_hand=True)
        else:
            client.submit(founding.add_gang, name.text(), player.text(), base.value())
            QTimer.singleShot(
                0, window, partial(add_member, window, client, max(gang.id for gang in client.overview.gangs))
            )

    parts = field("Name", name), field("Played by", player), field("Base vehicle", base)
    form.ask(*parts, buttons=[form.button("Start rolling" if rolled else "On to its members", found, primary=True)])
    name.setFocus()


def _details(gang: GangView) -> dict[str, str]:
    return {"name": gang.name, "player": gang.player, "notes": gang.notes}


def edit_gang(parent: QWidget, client: Client, gang: GangView) -> None:
    form = Form(parent, gang.name)
    name, player, notes = line_edit("Name", gang.name), line_edit("Player", gang.player), note_edit("Notes", gang.notes)

    edit = OpenEdit(_details(gang), labels={"player": "Played by"})

    def save() -> None:
        typed = {"name": name.text(), "player": player.text(), "notes": notes.toPlainText()}
        merged = edit.merged(typed, _details(client.read(gang_view, gang.id)))
        client.submit(founding.edit_gang, gang.id, merged["name"], merged["player"], merged["notes"])

    parts = field("Name", name), field("Played by", player), field("Notes", notes)
    form.ask(*parts, buttons=[form.button("Save", save, primary=True)])
    name.setFocus()
