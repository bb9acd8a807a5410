"""What the gazette, the pictures, the yearbook and the club's page hold once they leave the app."""

from sqlalchemy import func, select

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.models import GazettePhoto, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.reports.views import View


class Sharing(View, frozen=True):
    holds: tuple[Chip, ...]
    never: tuple[Chip, ...]


def sharing(state: State) -> Sharing:
    players = list(dict.fromkeys(gang.player for gang in state.gangs(retired_too=True) if gang.player))
    photos = sum(
        state.session.scalar(select(func.count(model.photo))) or 0 for model in (Member, Vehicle, GazettePhoto)
    )
    holds = {
        "account": f"Players’ names: {words.listed(players) if players else 'none has been typed in yet'}",
        "camera": f"Photos of members, vehicles and the table: {photos or 'none'} so far",
        "account-group": "The gangs, with their people, kit, stores and standings",
        "newspaper-variant-outline": "What happened each day, with players’ lines, write-ups and epitaphs",
    }
    never = {
        "eye-off": "Secret facts, unknown stops, and clues that are still to be found",
        "notebook": "The Notes of a gang or a member",
        "undo": "Anything that was undone",
        "map-marker": "Where or when a photo was taken, or where your files are",
    }
    return Sharing(
        tuple(Chip(Badge(icon, "amber"), text) for icon, text in holds.items()),
        tuple(Chip(Badge(icon, "good"), text) for icon, text in never.items()),
    )
