"""Fusion, with roomier rows, outlines that show on dark themes, and a plain focus ring."""

from PyQt6.QtCore import QRectF, QSize, Qt
from PyQt6.QtGui import QPainter
from PyQt6.QtWidgets import (
    QProxyStyle,
    QStyle,
    QStyleHintReturn,
    QStyleOption,
    QStyleOptionComplex,
    QWidget,
)

from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import outline

_Element, _State = QStyle.PrimitiveElement, QStyle.StateFlag
_ROW_PADDING = QSize(6, 8)
_OUTLINED = (
    _Element.PE_PanelButtonCommand,
    _Element.PE_IndicatorCheckBox,
    _Element.PE_Frame,
    _Element.PE_FrameTabWidget,
    _Element.PE_FrameLineEdit,
)


class Style(QProxyStyle):
    def __init__(self) -> None:
        super().__init__("Fusion")

    def styleHint(
        self,
        hint: QStyle.StyleHint,
        option: QStyleOption | None = None,
        widget: QWidget | None = None,
        returnData: QStyleHintReturn | None = None,
    ) -> int:
        if hint is QStyle.StyleHint.SH_DialogButtonBox_ButtonsHaveIcons:
            return 0
        return super().styleHint(hint, option, widget, returnData)

    def sizeFromContents(
        self,
        kind: QStyle.ContentsType,
        option: QStyleOption | None,
        size: QSize,
        widget: QWidget | None = None,
    ) -> QSize:
        size = super().sizeFromContents(kind, option, size, widget)
        return size + _ROW_PADDING if kind is QStyle.ContentsType.CT_ItemViewItem else size

    def drawControl(
        self,
        element: QStyle.ControlElement,
        option: QStyleOption | None,
        painter: QPainter | None,
        widget: QWidget | None = None,
    ) -> None:
        if element is not QStyle.ControlElement.CE_ToolBar:  # It has the window's flat colour.
            super().drawControl(element, option, painter, widget)

    def drawComplexControl(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex | None,
        painter: QPainter | None,
        widget: QWidget | None = None,
    ) -> None:
        super().drawComplexControl(control, option, painter, widget)
        if option and painter and control is QStyle.ComplexControl.CC_SpinBox:
            _outline(painter, option)

    def drawPrimitive(
        self,
        element: QStyle.PrimitiveElement,
        option: QStyleOption | None,
        painter: QPainter | None,
        widget: QWidget | None = None,
    ) -> None:
        super().drawPrimitive(element, option, painter, widget)
        if not option or not painter:
            return
        state = option.state & (_State.State_On | _State.State_AutoRaise)
        is_chosen_tool = element is _Element.PE_PanelButtonTool and state == _State.State_On
        if element in _OUTLINED or is_chosen_tool:
            _outline(painter, option, is_chosen_tool)


def _outline(painter: QPainter, option: QStyleOption, bold: bool = False) -> None:
    colours = theme.current()
    bold = bold or bool(option.state & _State.State_HasFocus)
    enabled = option.state & _State.State_Enabled
    colour = colours.x if bold else theme.faded(colours.grid, 1 if enabled else 0.4)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    box = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5)
    outline(painter, box, colour, 2 if bold else 1, 2, Qt.PenStyle.SolidLine)
    painter.restore()
