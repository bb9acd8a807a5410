"""Goes past each stated limit, in a process limited to 600 MB and 10 s of processor time, and prints the refusals."""

import resource
import sys
import zipfile
from pathlib import Path

resource.setrlimit(resource.RLIMIT_AS, (600 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def huge(name, size):
    with Path(name).open("wb") as file:
        file.truncate(size)
    return name


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def swelling(name):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as book, book.open("xl/workbook.xml", "w") as part:
        for _ in range(101):
            part.write(b" " * 1_000_000)
    return name


def nested(depth):
    table = '[tables.t{0}]\nname = "t"\ndie = "D2"\nrows = [{{ on = "1-2", gives = [{{ id = "{1}" }}] }}]\n'
    return "".join(table.format(at, f"t{at + 1}" if at < depth else "food") for at in range(1, depth + 1))


def main():
    from tests.club import Club
    from zcampaign.errors import Refusal
    from zcampaign.photos import shrink_photo
    from zcampaign.play.gangs import stores
    from zcampaign_ui.cli import main as run

    club = Club(Path("c.zcampaign"))
    gang = club.gang()
    importing = ["import", "c.zcampaign"]
    for args in (
        ["roll", "1001D6"],
        ["roll", "999999999D6"],
        ["roll", "D1001"],
        ["sample", "s.zcampaign", "--gangs", "51"],
        ["new", "n.zcampaign", "--name", "x" * 201],
        ["check", huge("big.toml", 5_000_000_000)],
        ["check", written("deep.toml", nested(21))],
        [*importing, huge("big.csv", 5_000_000_000)],
        [*importing, swelling("swelling.xlsx")],
        [*importing, written("gangs.csv", "Gang,Name\n" + "".join(f"G{at},Dee\n" for at in range(51)))],
        [*importing, written("crowd.csv", "Name\n" + "".join(f"Dee {at}\n" for at in range(201)))],
        [*importing, written("wordy.csv", "Name,Notes\nDee," + "x" * 20_001)],
    ):
        assert run(args), args
    for step in (
        lambda: club.run(stores.set_stock, gang, {"food": 1_000_001}),
        lambda: shrink_photo(Path(huge("big.jpg", 5_000_000_000))),
    ):
        try:
            step()
        except Refusal as refusal:
            print(refusal, file=sys.stderr)
    assert club.read(lambda state: len(state.gangs())) == 1


main()
