"""Distances are CIE76, in which about 2 can just be seen. Colour blindness is as in Machado et al., 2009."""

from itertools import combinations
from math import dist

import pytest

from zcampaign.art import colours

SIGHT = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}
TO_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))


def linear(colour):
    return [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colours.rgb(colour)]


def times(matrix, parts):
    return [sum(weight * part for weight, part in zip(row, parts, strict=True)) for row in matrix]


def contrast(*pair):
    dark, light = sorted(times(TO_XYZ, linear(each))[1] for each in pair)
    return (light + 0.05) / (dark + 0.05)


def lab(colour, sight):
    seen = [min(1, max(0, part)) for part in times(SIGHT[sight], linear(colour))]
    shares = [part / white for part, white in zip(times(TO_XYZ, seen), (0.95047, 1, 1.08883), strict=True)]
    x, y, z = (share ** (1 / 3) if share > 0.008856 else 7.787 * share + 16 / 116 for share in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("sight", SIGHT)
@pytest.mark.parametrize(("gangs", "least"), [(4, 25), (10, 18)])
def test_gangs_colours_stay_apart(sight, gangs, least):
    seen = [lab(colours.gang(number), sight) for number in range(gangs)]
    assert min(dist(one, other) for one, other in combinations(seen, 2)) >= least


@pytest.mark.parametrize("colour", [*colours.GANGS.values(), *colours.COUNTERS.values(), colours.gang(None)])
def test_an_icon_stands_out_three_to_one_on_every_colour(colour):
    assert contrast(colour, colours.ink_on(colour)) >= 3
