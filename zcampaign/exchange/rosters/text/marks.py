"""A member's lasting wounds and advances, as one cell lists them."""

from collections.abc import Iterable

from zcampaign.exchange.rosters.text.lists import at_commas
from zcampaign.exchange.rosters.text.vocabulary import Vocabulary
from zcampaign.rulebook.rules import Rules


class MarkWords:
    """An advance that gave a skill goes by the skill's name."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._sections = [Vocabulary(rules, section, section) for section in ("wounds", "advances", "skills")]

    def written(self, ids: Iterable[str]) -> str:
        return ", ".join(map(self._listed, ids))

    def read(self, text: str) -> tuple[list[str], list[str]]:
        """The ids, and the names that these rules do not have."""
        found = [(name, self._meaning(name)) for name in at_commas(text)]
        return [id for _, id in found if id], [name for name, id in found if not id]

    def _listed(self, id: str) -> str:
        name = next((each.listed(id) for each in self._sections if id in each.entries), id)
        return name if self._meaning(name) == id else id

    def _meaning(self, name: str) -> str:
        wounds = self._rules.pack.wounds
        ids = (id for section in self._sections for id in section.meanings(name))
        return next((id for id in ids if id not in wounds or wounds[id].lasts), "")
