from PySide6.QtCore import Qt

from tests.desktop.player import settle
from zcampaign_ui.desktop.widgets.layout import STRETCH
from zcampaign_ui.desktop.widgets.scaling import set_scale
from zcampaign_ui.desktop.widgets.tables import Row, Table, Words


def test_a_table_tells_qt_its_headings_and_cells_as_plain_text(shown):
    shown(table := Table("Supplies"))
    table.present([Row([[Words("<b>Bin Men"), Words("4 survivors")], [Words("8")]])], (3, 1), ("Gang", "Food"))
    model = table.model()
    assert [model.headerData(at, Qt.Orientation.Horizontal) for at in range(2)] == ["Gang", "Food"]
    assert [model.index(0, at).data() for at in range(2)] == ["<b>Bin Men · 4 survivors", "8"]
    assert "&lt;b&gt;Bin Men" in model.index(0, 0).data(Qt.ItemDataRole.ToolTipRole)


def test_a_table_shows_all_its_rows_at_any_width_and_scale(shown):
    window = shown(table := Table("Notes"), STRETCH)
    table.present([Row([[Words("Short")]]), Row([[Words("A long remark. " * 8, wraps=True)]])])
    heights = []
    for width, scale in ((1200, 1), (300, 1), (300, 1.5)):
        set_scale(window, scale)
        window.resize(width, 700)
        settle()
        heights.append(table.rowHeight(1))
        assert table.rowHeight(0) + table.rowHeight(1) == table.viewport().height()
    assert heights[0] < heights[1] < heights[2]
