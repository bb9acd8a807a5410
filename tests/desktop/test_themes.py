from itertools import product

import pytest

from tests.art.test_colours import contrast
from zcampaign_ui.desktop import settings, theme


@pytest.mark.parametrize(("name", "least"), [("light", 4.5), ("dark", 4.5), ("contrast", 7)])
def test_every_tone_of_text_has_the_contrast_that_wcag_asks_for(name, least):
    settings.put("theme", name)
    theme.apply()
    tones = ("plain", "muted", "good", "bad", "violet", "sky", "teal", "amber")
    for pair in (*product(tones, ("page", "card")), ("dust", "side"), ("ink", "accent")):
        assert contrast(*(theme.colour(role).name() for role in pair)) >= least, pair
