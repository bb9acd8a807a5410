"""The print command's colour and blank cards."""

from tests.sheets.paper import Paper, coloured_pages


def test_colour_and_blank_cards(cli, club, gang, tmp_path):
    out = tmp_path / "out.pdf"
    cli("print", club.path, "-o", out, "--sheet", "cards")
    assert coloured_pages(Paper(out.read_bytes())) == [False]
    cli("print", club.path, "-o", out, "--sheet", "cards", "--colour", "--blank-cards")
    paper = Paper(out.read_bytes())
    assert coloured_pages(paper)[0] and "Blank cards" in paper.texts[1]
