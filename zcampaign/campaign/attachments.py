"""Photos and rules, kept by hash so that undo has only the hash to record."""

from hashlib import sha256

import msgspec
from sqlalchemy.orm import Session

from zcampaign.campaign.history import Attachment
from zcampaign.errors import FileTrouble, Refusal
from zcampaign.rulebook.checking.checks import check
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import RulesPack
from zcampaign.rulebook.rules import Rules

_rules: dict[tuple[str, str], Rules] = {}


def keep(session: Session, data: bytes) -> str:
    hash = sha256(data).hexdigest()
    if session.get(Attachment, hash) is None:
        session.add(Attachment(hash=hash, data=data))
        session.flush()
    return hash


def fetch(session: Session, hash: str) -> bytes:
    row = session.get(Attachment, hash)
    return checked(hash, row.data if row else None)


def checked(hash: str, data: object) -> bytes:
    if not isinstance(data, bytes) or sha256(data).hexdigest() != hash:
        raise FileTrouble("The campaign is damaged: a photo or its rules cannot be read.")
    return data


def keep_rules(session: Session, rules: RulesPack | HouseRules) -> str:
    return keep(session, msgspec.json.encode(rules))


def fetch_rules(session: Session, pack: str, house: str) -> Rules:
    if (pack, house) not in _rules:
        try:
            rules = Rules(
                msgspec.json.decode(fetch(session, pack), type=RulesPack),
                msgspec.json.decode(fetch(session, house), type=HouseRules),
            )
            check(rules)
        except (msgspec.DecodeError, Refusal) as error:
            raise FileTrouble(f"The campaign’s rules cannot be used. {error}") from None
        _rules[pack, house] = rules
    return _rules[pack, house]
