"""A copy of the club's page that is written again and again, but never over anything else."""

import os
from hashlib import sha256
from pathlib import Path

from zcampaign.errors import FileTrouble
from zcampaign.progress import Progress, unheard
from zcampaign.service.campaign import Service
from zcampaign.writing import explained_writing, write_file


def refresh_page(service: Service, path: Path, token: str, progress: Progress = unheard) -> None:
    """The page ends in a seal made from its bytes and `token`. Only a file whose seal is whole is replaced."""
    from zcampaign.exchange.club_page import club_page_html  # Jinja2 and Pillow are slow to load

    _check(path, token)
    page = service.read(club_page_html, progress)
    progress(1)
    _check(path, token)  # again, since making the page takes a while
    write_file(path, page + _seal(page, token))


def is_own_page(path: Path, token: str) -> bool:
    """Whether the file is just as `refresh_page` left it."""
    with explained_writing(path):
        data, length = path.read_bytes() if path.is_file() else b"", len(_seal(b"", token))
    return data[-length:] == _seal(data[:-length], token)


def _check(path: Path, token: str) -> None:
    with explained_writing(path):
        if not path.parent.is_dir():
            raise FileTrouble(f"The folder {path.parent} has gone, or its drive is not connected.")
        if os.path.lexists(path) and not is_own_page(path, token):
            raise FileTrouble(f"{path} was changed or put there by something else, and has been left as it is.")


def _seal(page: bytes, token: str) -> bytes:
    return f"\n<!-- {sha256(token.encode() + page).hexdigest()} -->\n".encode()
