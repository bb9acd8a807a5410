"""The one door into a campaign. Front ends import only this package, reports, and plain values such as the rulebook."""

from zcampaign.campaign.changes import EVERYTHING, JOURNAL_ONLY, Changes
from zcampaign.engine.offers import Field, Form, Group, Offer, Offers
from zcampaign.engine.plug_ins import plugged_in
from zcampaign.engine.runner import Outcome
from zcampaign.service.campaign import Report, Service
from zcampaign.service.forms import OpenForm
from zcampaign.service.seats import OpenQuestion, Seat

__all__ = [
    "EVERYTHING",
    "JOURNAL_ONLY",
    "Changes",
    "Field",
    "Form",
    "Group",
    "Offer",
    "Offers",
    "OpenForm",
    "OpenQuestion",
    "Outcome",
    "Report",
    "Seat",
    "Service",
    "plugged_in",
]
