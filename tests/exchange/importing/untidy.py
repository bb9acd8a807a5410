"""Every untidy roster, for the tests of the library, the command line and the window."""

from tests.exchange.importing.untidy_clubs import CLUBS
from tests.exchange.importing.untidy_layouts import LAYOUTS
from tests.exchange.importing.untidy_players import PLAYERS
from tests.exchange.importing.untidy_words import WORDS

UNTIDY = [*LAYOUTS, *WORDS, *CLUBS, *PLAYERS]
