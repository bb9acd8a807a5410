"""The ways in which the automatic player plays."""

from msgspec import Struct


class Style(Struct, frozen=True):
    name: str
    buildings: int = 2  # that a gang visits in a game
    searches: int = 2  # of each
    takes_everyone: bool = False  # every survivor, whether or not it can seat and feed them
    strips: bool = True  # the vehicles that it has no use for; otherwise it parks them
    careless: bool = False  # it votes and chooses at random
    always_votes_for: str = ""  # a kind of stop, whenever there is one


ORDINARY = Style("ordinary")
GREEDY = Style("greedy", buildings=3, searches=3, takes_everyone=True)
CARELESS = Style("careless", careless=True)
STYLES = {style.name: style for style in (ORDINARY, GREEDY, CARELESS)}
