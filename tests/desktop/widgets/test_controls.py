import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QStyle, QStyleOptionSpinBox

from tests.desktop.player import LEFT
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.inputs import Number


def part_at(number, point):
    number.initStyleOption(option := QStyleOptionSpinBox())
    return number.style().hitTestComplexControl(QStyle.ComplexControl.CC_SpinBox, option, point, number)


def test_the_ends_of_a_number_are_real_spin_box_buttons(shown):
    heard = []
    shown(number := Number("Food", 1, 2, changed=heard.append))
    minus, middle, plus = (QPoint(x, number.height() // 2) for x in (10, number.width() // 2, number.width() - 10))
    assert part_at(number, minus) == QStyle.SubControl.SC_SpinBoxDown
    assert part_at(number, plus) == QStyle.SubControl.SC_SpinBoxUp
    for point in (plus, plus, middle, minus, minus, minus):
        QTest.mouseClick(number, LEFT, pos=point)
    assert heard == [2, 1, 0]


def test_a_plus_that_is_held_down_steps_once(shown):
    shown(number := Number("Food", 0, 9))
    plus = QPoint(number.width() - 10, 10)
    QTest.mousePress(number, LEFT, pos=plus)
    QTest.qWait(number.style().styleHint(QStyle.StyleHint.SH_SpinBox_ClickAutoRepeatThreshold) + 200)
    QTest.mouseRelease(number, LEFT, pos=plus)
    assert number.value() == 1


@pytest.mark.parametrize(("whose", "ending"), [("Bin: Men", "…: Bin: Men"), ("", "…")])
def test_a_shortened_button_keeps_the_name_that_it_is_given(whose, ending):
    button = Button("", kind="waiting").squeezable(left=True)
    button.say("Meet the survivor who was found in the supermarket: Al", whose)
    button.resize(220, 30)
    text, _, _ = button.fitted_label()
    assert text.startswith("Meet the") and text.endswith(ending)
