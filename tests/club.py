"""A campaign to test on, played by scripts."""

from zcampaign.campaign import ledger
from zcampaign.campaign.file import CampaignFile
from zcampaign.dice.sources import Script
from zcampaign.play import gangs, members, stores
from zcampaign.play.days import new_campaign
from zcampaign.play.runner import Runner
from zcampaign.reports.gang import gang_view
from zcampaign.rulebook.rolling import Found


class Club:
    def __init__(self, path):
        new_campaign(path, "Route 66")
        self.path = path
        self.file = CampaignFile.open(path)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()

    def run(self, rule, *args, answers=(), **kwargs):
        """Runs a rule that must ask for exactly these dice and choices."""
        script = Script(answers)
        outcome = Runner(self.file, player=script).run(rule, *args, **kwargs)
        script.check_all_used()
        return outcome

    def read(self, report, *args, **kwargs):
        with self.file.reading() as state:
            return report(state, *args, **kwargs)

    def gang(self, name="Bin Men", base="truck", **stock):
        """A gang with its base vehicle and no members. `pistol_ammo=2` stands for “pistol-ammo”."""
        self.run(gangs.add_gang, name, base=base)
        gang = self.read(lambda state: state.gangs()[-1].id)
        if stock:
            self.run(stores.set_stock, gang, {item.replace("_", "-"): amount for item, amount in stock.items()})
        return gang

    def member(self, gang, name, background="no-background", skills=(), kit=(), age="16-40", quality="green"):
        details = members.Details(name, age, "female", quality, background, tuple(skills))
        self.run(members.add_member, gang, details, tuple(Found(item) for item in kit))
        return self.view(gang).members[-1].id

    def view(self, gang):
        return self.read(gang_view, gang)

    def stores(self, gang):
        return self.read(lambda state: ledger.stores(state, state.gang(gang)))
