"""Hit points, which stay between nothing and their maximum."""

from msgspec import Struct

from zcampaign import limits

MOST = 999


class HitPoints(Struct):
    now: int
    most: int
    temporary: int = 0  # lost first, and never healed

    def hurt(self, amount: int) -> int:
        """Gives the damage left over once they are at 0."""
        limits.check_number(amount, "Damage", limits.STOCK)
        soaked = min(amount, self.temporary)
        taken = min(amount - soaked, self.now)
        self.temporary -= soaked
        self.now -= taken
        return amount - soaked - taken

    def heal(self, amount: int) -> int:
        """Gives how many were regained."""
        gained = min(limits.check_number(amount, "Healing", limits.STOCK), max(0, self.most - self.now))
        self.now += gained
        return gained

    def set_most(self, most: int) -> None:
        self.most, self.now = most, min(self.now, most)

    def __str__(self) -> str:
        return f"{self.now} of {self.most} HP" + f" and {self.temporary} temporary" * bool(self.temporary)
