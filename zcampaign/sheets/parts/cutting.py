"""Things to cut out, laid edge to edge so that one cut serves two."""

from collections.abc import Sequence

from zcampaign.sheets.parts.marks import BLACK, Block, Lines, Mark, Placed

CUT_MARK = 6.5  # any longer, and four cards would not fit across a Letter page


def cut_out(pieces: Sequence[Block], across: int, piece_width: float, width: float) -> Block:
    """Pieces of one size in the middle of the page's width, with a mark at both ends of every cut."""
    height, down = pieces[0].height, -(-len(pieces) // across)
    xs = [(width - across * piece_width) / 2 + at * piece_width for at in range(across + 1)]
    ys = [CUT_MARK + at * height for at in range(down + 1)]
    marks: list[Mark] = [Placed(xs[at % across], ys[at // across], piece) for at, piece in enumerate(pieces)]
    ends = [(x, y, x, y + CUT_MARK - 1) for x in xs for y in (0, ys[-1] + 1)]
    ends += [(x, y, x + CUT_MARK - 1, y) for y in ys for x in (xs[0] - CUT_MARK, xs[-1] + 1)]
    return Block(ys[-1] + CUT_MARK, [*marks, Lines(ends, 0.5, BLACK)])
