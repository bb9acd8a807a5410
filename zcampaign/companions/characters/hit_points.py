"""Hit points, which stay between nothing and their maximum."""

from msgspec import Struct

from zcampaign import limits

MOST = 999


class HitPoints(Struct):
    now: int
    most: int
    temporary: int = 0  # lost first, and never healed

    def hurt(self, amount: int) -> None:
        soaked = min(limits.check_number(amount, "Damage", limits.STOCK), self.temporary)
        self.temporary -= soaked
        self.now = max(0, self.now - (amount - soaked))

    def heal(self, amount: int) -> int:
        """Returns how many were regained."""
        gained = min(limits.check_number(amount, "Healing", limits.STOCK), max(0, self.most - self.now))
        self.now += gained
        return gained

    @property
    def bloodied(self) -> bool:
        return 2 * self.now <= self.most

    def set_most(self, most: int) -> None:
        self.most, self.now = most, min(self.now, most)

    def __str__(self) -> str:
        temporary = f" and {self.temporary} temporary" if self.temporary else ""
        return f"{self.now} of {self.most} HP{temporary}"
