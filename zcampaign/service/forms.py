"""A form that a player is filling in, while others may change what it is about."""

from collections.abc import Callable, Mapping
from typing import Any

from zcampaign.engine.offers import Form, Offer
from zcampaign.merging import OpenEdit


class OpenForm:
    def __init__(self, offer: Offer, read: Callable[[], Form]) -> None:
        self.offer, self.form, self._read = offer, read(), read
        labels = {field.name: field.label for field in self.form.fields}
        for field in self.form.fields:
            if isinstance(field.value, dict):  # its options name its keys
                labels |= dict(field.options)
        self._edit = OpenEdit(self.form.values, labels=labels)

    def merged(self, typed: Mapping[str, Any]) -> dict[str, Any]:
        """The values to take the offer with. A field that the player left alone keeps what is saved now."""
        return self._edit.merged(self.form.values | dict(typed), self._read().values)
