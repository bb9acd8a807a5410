"""A gang in a season without the road, and the steps that its tests share."""

from msgspec.structs import replace

from zcampaign.campaign.models import Member
from zcampaign.play.gangs import members
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.reports.careers.extras import card_extras
from zcampaign.season.starting import start_season


class Crew:
    def __init__(self, club, size=4, medic=False, started=True, **stock):
        self.club, self.gang = club, club.gang(**stock)
        self.walt = club.member(self.gang, "Walt")
        self.june = club.member(self.gang, "June", "medic" if medic else "no-background")
        for name in ("Ida", "Bao")[: size - 2]:
            club.member(self.gang, name)
        if started:
            self.start_season()

    def start_season(self):
        self.club.run(start_season, parts=("advancement", "wounds"))

    def leave_down(self, member=None):
        self.club.start()
        self.club.run(casualties.set_down, member or self.walt, True)
        self.club.run(ending.end_game)

    def wound(self, *answers):
        """Walt is left down, and rolls."""
        self.leave_down()
        return self.club.settle(self.gang, *answers)

    def next_day(self):
        self.club.next_day("let-off")

    def edit(self, **details):
        self.club.run(members.edit_member, self.walt, replace(self.card.details, **details))

    @property
    def card(self):
        return self.club.card(self.walt)

    @property
    def extra(self):
        return self.club.read(lambda state: card_extras(state, [state.get(Member, self.walt)])[self.walt])

    @property
    def lines(self):
        return [line.text for line in self.extra.lines]
