"""The samples' gangs and days, and the marks that say which benchmarks use the large ones."""

import pytest

SIZES = {"usual": (4, 12), "120-days": (4, 120), "40-gangs": (40, 12)}

at_each_size = pytest.mark.parametrize("size", SIZES)
headline = pytest.mark.headline
