"""Renown, the awards and the hall of fame in the JSON export."""

from zcampaign.campaign.state import State
from zcampaign.season.renown import hall, ledger


def renown_json(state: State) -> dict[str, object]:
    return {
        "renown": [
            {"day": day, "gang_id": line.gang_id, "cause": line.cause, "points": line.points, "about": line.about}
            for day, page in ledger.PAGES.all(state).items()
            for line in page.lines
        ],
        "hall_of_fame": [
            {
                "campaign": season.campaign,
                "story": season.story,
                "ending": season.ending,
                "won": season.won,
                "gangs": [{"name": each.name, "player": each.player, "renown": each.points} for each in season.gangs],
                "awards": [{"name": each.award, "holder": each.holder, "why": each.why} for each in season.honours],
            }
            for season in hall.all_seasons(state)
        ],
    }
