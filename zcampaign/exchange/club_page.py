"""The club's page: the whole campaign as one HTML file that needs no script and no other host."""

from base64 import b64encode
from functools import partial

from markupsafe import Markup

from zcampaign.campaign.state import State
from zcampaign.exchange.web.photos import embedded
from zcampaign.exchange.web.sprites import Sprites
from zcampaign.exchange.web.templates import environment
from zcampaign.exchange.web.typeface import typeface
from zcampaign.progress import Progress, unheard
from zcampaign.reports.club_page.page import club_page
from zcampaign.reports.gangs.members import photo

_READ, _DRAWN = 0.45, 0.7  # how much of the work is done after each step


def club_page_html(state: State, progress: Progress = unheard) -> bytes:
    page, sprites = club_page(state, lambda share: progress(_READ * share)), Sprites()
    # The body comes first, since only then is it known which pictures and letters the page needs.
    pieces = []
    for piece in environment().get_template("club/body.html").generate(page=page, sprites=sprites):
        pieces.append(piece)
        progress(_READ)
    body = "".join(pieces)
    photos = embedded(sprites.photos, partial(photo, state), lambda share: progress(_DRAWN + (1 - _DRAWN) * share))
    letters = "".join(set(body))
    letters += letters.upper() + "\"&'<>"
    faces = {weight: b64encode(typeface(bold=weight > 400).woff(letters)).decode() for weight in (400, 700)}
    whole = environment().get_template("club/page.html")
    return whole.render(page=page, body=Markup(body), sprites=sprites, photos=photos, faces=faces).encode()
