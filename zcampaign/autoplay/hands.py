"""What every part of the automatic player uses to read reports and take offers."""

from collections.abc import Iterable

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.assumptions import Assumptions
from zcampaign.autoplay.styles import Style
from zcampaign.service import Group, Offer, Service


class Hands:
    """`answers` must be the service's `player`."""

    def __init__(self, service: Service, answers: Answers, style: Style, assumed: Assumptions) -> None:
        self.service, self.answers, self.style, self.assumed = service, answers, style, assumed
        self.read, self.random = service.read, answers.random

    def take(self, offer: Offer | None, **values: object) -> bool:
        """Takes the offer if there is one and it can be taken."""
        if not offer or offer.why_not:
            return False
        self.service.laptop.take(offer, **values)
        return True


def find(rule_id: str, offers: Iterable[Offer | Group]) -> Offer | None:
    """The first offer of that rule."""
    for each in offers:
        found = find(rule_id, each.offers) if isinstance(each, Group) else each
        if found and found.id == rule_id:
            return found
    return None
