"""Menus for a member and for a piece of kit."""

from functools import partial

from msgspec import structs
from PySide6.QtWidgets import QWidget

from zcampaign import limits, words
from zcampaign.engine.sockets import member_offers
from zcampaign.play.gangs import kit, members, recruiting
from zcampaign.play.wrap_up import casualties
from zcampaign.play.wrap_up.casualties import Outcome
from zcampaign.reports.gangs.gang import gang_view
from zcampaign.reports.gangs.members import KitView, MemberView, Person, alike
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.member_form import add_member, edit_member
from zcampaign_ui.desktop.gangs.stock_form import fill_catalogue
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.widgets.form import ask_number, file_to_open
from zcampaign_ui.desktop.widgets.menu import Menu


def change_member(client: Client, member: Person, **changes: object) -> None:
    client.run(members.edit_member, member.id, structs.replace(member.details, **changes))


def fill_recruits(parent: QWidget, client: Client, gang_id: int, menu: Menu) -> None:
    menu.item("Roll a recruit", client.doing(recruiting.recruit, gang_id, False))
    menu.item("Roll die by die", client.doing(recruiting.recruit, gang_id, True))
    menu.item("Type one in…", partial(add_member, parent, client, gang_id))


def fill_outcomes(parent: QWidget, client: Client, member: Person, menu: Menu) -> None:
    def injure(days: int) -> None:
        client.submit(casualties.record_outcome, member.id, Outcome("injured", days))

    for outcome in casualties.USUAL_OUTCOMES:
        menu.item(str(outcome), client.doing(casualties.record_outcome, member.id, outcome))
    menu.item(
        "Injured for longer…",
        partial(ask_number, parent, f"Days that {member.name} misses", 4, 1, limits.TURNS, injure),
    )


def fill_add_kit(client: Client, gang_id: int, member_id: int | None, menu: Menu) -> None:
    fill_catalogue(
        client.rules,
        menu,
        ("weapon", "enhancement", "armour"),
        lambda item: client.run(kit.add_kit, gang_id, member_id, item),
    )


def fill_member_menu(parent: QWidget, client: Client, gang_id: int, member: MemberView, menu: Menu) -> None:
    gang = client.read(gang_view, gang_id)
    menu.item("Edit…", partial(edit_member, parent, client, member))
    fill_outcomes(
        parent, client, member, menu.sub("Bring back, or change the outcome" if member.fate else "Injure or retire")
    )
    if member.fate:
        menu.item("Change the day…", partial(_date_loss, parent, client, member))
    menu.addSeparator()
    for name, (piece, *_) in alike(member.kit).items():
        menu.sub(words.capital(name)).filled_on_opening(partial(fill_kit_menu, client, gang_id, piece, member.id))
    if not member.fate:
        for piece, *_ in list(alike(gang.spare).values())[:12]:
            menu.item(f"Take the spare {piece.name}", client.doing(kit.hand_over, piece.id, member.id))
        fill_add_kit(client, gang_id, member.id, menu.sub("Add kit"))
    menu.addSeparator()
    fill_menu(parent, client, menu, client.read(member_offers, member.id))
    for item in sockets.member_items(client.rules):
        menu.item(item.text, partial(item.open, parent.window(), client, member.id))
    menu.item("Photo of the miniature…", partial(_choose_photo, parent.window(), client, member))
    if member.photo:
        menu.item("Remove the photo", client.doing(members.set_photo, member.id, None))


def fill_kit_menu(client: Client, gang_id: int, piece: KitView, holder: int | None, menu: Menu) -> None:
    if holder:
        menu.item("Put with the spare kit", client.doing(kit.hand_over, piece.id, None))
    for member in client.read(gang_view, gang_id).members:
        if member.id != holder:
            menu.item(f"Hand to {member.name}", client.doing(kit.hand_over, piece.id, member.id))
    menu.addSeparator()
    for weapon in piece.takers:
        menu.item(f"Fit to {weapon.name}", client.doing(kit.fit_enhancement, piece.id, weapon.id))
    for part in piece.fitted:
        menu.item(f"Take off the {client.rules.name(part)}", client.doing(kit.take_off_enhancement, piece.id, part))
    menu.item("Remove", client.doing(kit.lose_kit, piece.id))


def _date_loss(parent: QWidget, client: Client, member: MemberView) -> None:
    title = f"The day on which {member.name} {'died' if member.fate == 'dead' else 'left'}"

    def save(day: int) -> None:
        client.submit(casualties.date_loss, member.id, day)

    ask_number(parent, title, member.fate_day or 1, 1, client.overview.day, save)


def _choose_photo(parent: QWidget, client: Client, member: MemberView) -> None:
    from zcampaign.photos import shrink_photo  # Pillow is slow to import.

    if path := file_to_open(
        parent, "Photo of the miniature", "Pictures (*.jpg *.jpeg *.png *.webp *.bmp *.gif *.tif *.tiff)"
    ):
        client.attempt(lambda: client.submit(members.set_photo, member.id, shrink_photo(path)))
