"""Painting an account for a TV. It is drawn on a stage of fixed size, which is scaled to the window."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from gm_companion.desktop import theme
from gm_companion.desktop.widgets import painting
from gm_companion.documents.account import MAX_STARS, Account, Line, Panel, Remark, Throw
from gm_companion.documents.formats import plain
from gm_companion.documents.model import Fact, spans
from gm_companion.rules.log import Mark, Tone

WAITING = "Waiting for the next bout"

_WIDTH, _HEIGHT, _MARGIN = 1280, 720, 36
_INNER = _WIDTH - 2 * _MARGIN
_FOOT = QRectF(_MARGIN, 590, _INNER, 106)
_THROW, _DIE, _STAR = 76, 62, 66
_BETWEEN_FACTS = 32
_PANEL, _BETWEEN_PANELS = 236, 14
_TALLEST_REMARK = 460
_SMALLEST = 0.62
"""How far a busy turn shrinks before its first lines scroll away."""
_WRAPPED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


def paint(painter: QPainter, area: QRectF, account: Account | None) -> None:
    colours = theme.colours()
    painter.fillRect(area, colours.window)
    painter.setRenderHint(painting.SMOOTH)
    zoom = min(area.width() / _WIDTH, area.height() / _HEIGHT)
    painter.translate(area.center())
    painter.scale(zoom, zoom)
    painter.translate(-_WIDTH / 2, -_HEIGHT / 2)
    if account is None:
        stage = QRectF(0, 0, _WIDTH, _HEIGHT)
        painting.line_of_text(painter, stage, WAITING, colours.muted, _font(48), painting.CENTRE)
        return
    _fitted(painter, QRectF(_MARGIN, 18, _INNER, 56), account.title, colours.text, 44, bold=True)
    _fitted(painter, QRectF(_MARGIN, 72, _INNER, 32), account.subtitle, colours.muted, 24)
    has_foot = bool(account.turns and (account.standing or account.stars is not None))
    body = QRectF(_MARGIN, 112, _INNER, (_FOOT.top() - 14 if has_foot else _FOOT.bottom()) - 112)
    if account.panels:
        _panels(painter, QRectF(body.left(), body.top(), body.width(), _PANEL), account.panels)
        body.setTop(body.top() + _PANEL + _BETWEEN_PANELS)
        if not account.turns:
            return
    painting.rounded(painter, body, colours.panel, radius=16)
    body.adjust(24, 12, -24, -12)
    if account.result:
        banner = QRectF(body.left(), body.bottom() - 72, body.width(), 66)
        painting.rounded(painter, banner, colours.accent, radius=12)
        _fitted(painter, banner.adjusted(20, 0, -20, 0), account.result, colours.on_accent, 38, bold=True)
        body.setBottom(banner.top() - 6)
    if account.turns:
        _turn(painter, body, account.turns[-1].heading, account.turns[-1].lines)
    else:
        _brief(painter, body, account.brief)
    if has_foot:
        _foot(painter, account)


def _panels(painter: QPainter, area: QRectF, panels: Sequence[Panel]) -> None:
    colours, step = theme.colours(), (area.width() + _BETWEEN_PANELS) / len(panels)
    for index, panel in enumerate(panels):
        card = QRectF(area.left() + index * step, area.top(), step - _BETWEEN_PANELS, area.height())
        painting.rounded(painter, card, colours.panel, colours.accent if panel.is_up else None, radius=16)
        left, top, width = card.left() + 18, card.top(), card.width() - 36
        ink = colours.notable if panel.is_up else colours.text
        _fitted(
            painter, QRectF(left, top + 10, width, 48), "▶ " * panel.is_up + panel.title, ink, 34, bold=True
        )
        each, centre = width / max(1, len(panel.figures)), Qt.AlignmentFlag.AlignHCenter
        for place, fact in enumerate(panel.figures):
            figure = QRectF(left + place * each, top + 60, each, 66)
            _fitted(painter, figure, plain.text(fact.text), colours.text, 54, bold=True, align=centre)
            _fitted(
                painter,
                QRectF(figure.left(), top + 124, each, 50),
                fact.label,
                colours.muted,
                20,
                align=centre,
            )
        _fitted(painter, QRectF(left, top + 178, width, area.height() - 186), panel.note, colours.muted, 24)


def _brief(painter: QPainter, area: QRectF, facts: Sequence[Fact]) -> None:
    colours, shown = theme.colours(), [fact for fact in facts if spans(fact.text)]
    height = min(110, area.height() / max(1, len(shown)))
    top = area.center().y() - height * len(shown) / 2
    for index, fact in enumerate(shown):
        row = QRectF(area.left(), top + index * height, area.width(), height)
        _fitted(painter, QRectF(row.left(), row.top(), 250, height), fact.label, colours.muted, 30)
        _fitted(painter, row.adjusted(270, 0, 0, 0), plain.text(fact.text), colours.text, 38, bold=True)


def _turn(painter: QPainter, area: QRectF, heading: str, lines: Sequence[Line]) -> None:
    top = QRectF(area.left(), area.top(), area.width(), 74)
    _fitted(painter, top, heading, theme.colours().notable, 48, bold=True)
    room, first = area.bottom() - top.bottom(), 0
    heights = [_height(line, area.width()) for line in lines]
    while first < len(lines) - 1 and sum(heights[first:]) * _SMALLEST > room:
        first += 1
    scale = min(1, room / max(1, sum(heights[first:])))
    painter.save()
    painter.translate(top.bottomLeft())
    painter.scale(scale, scale)
    for line, height in zip(lines[first:], heights[first:], strict=True):
        row = QRectF(0, 0, area.width() / scale, height)
        if isinstance(line, Remark):
            _fitted(painter, row, line.text, _ink(line.tone), 36, bold=line.tone is not Tone.PLAIN)
        else:
            _throw(painter, row, line)
        painter.translate(0, height)
    painter.restore()


def _height(line: Line, width: float) -> float:
    if isinstance(line, Throw):
        return _THROW
    wrapped = QFontMetricsF(_font(36, bold=True)).boundingRect(QRectF(0, 0, width, 1e5), _WRAPPED, line.text)
    return min(max(54, wrapped.height() + 10), _TALLEST_REMARK)


def _throw(painter: QPainter, row: QRectF, throw: Throw) -> None:
    colours, indent = theme.colours(), 28 * throw.follows
    _fitted(painter, QRectF(indent, 2, 340 - indent, 42), throw.who, colours.text, 34, bold=True)
    _fitted(painter, QRectF(indent, 42, 340 - indent, 30), throw.test, colours.muted, 25)
    result = QRectF(row.right() - 320, 0, 320, row.height())
    _fitted(painter, result, throw.result, _ink(throw.tone), 38, bold=True, align=Qt.AlignmentFlag.AlignRight)
    left, count = 356, len(throw.faces) + len(throw.cards)
    if not count:
        _fitted(
            painter, QRectF(left, 0, result.left() - left, row.height()), throw.reasons, colours.muted, 25
        )
    step = min(_DIE + 8, (result.left() - left) / max(1, count))
    size = step * _DIE / (_DIE + 8)
    for index, face in enumerate(throw.faces):
        place = QRectF(left + index * step, (row.height() - size) / 2, size, size)
        painting.die(painter, place, face, throw.sides, throw.marks[index : index + 1] or Mark.PLAIN)
    for index, card in enumerate(throw.cards):
        painting.card(painter, QRectF(left + index * step, (row.height() - size) / 2, size, size), card)


def _foot(painter: QPainter, account: Account) -> None:
    colours, area = theme.colours(), _FOOT.adjusted(24, 8, -8, -8)
    painting.rounded(painter, _FOOT, colours.panel, radius=16)
    if account.stars is not None:
        for index in range(MAX_STARS):
            place = QRectF(area.left() + index * _STAR, area.center().y() - _STAR / 2 + 3, _STAR, _STAR)
            painting.star(painter, place, filled=index < account.stars)
        area.setLeft(area.left() + MAX_STARS * _STAR + 28)
    facts = [(fact.label, text) for fact in account.standing if (text := plain.text(fact.text))]
    room = area.width() - _BETWEEN_FACTS * len(facts)
    size = next((size for size in range(32, 22, -2) if sum(_widths(facts, size)) <= room), 22)
    widths, left = _widths(facts, size), area.left()
    for (label, text), wanted in zip(facts, widths, strict=True):
        width = room * wanted / sum(widths)
        _fitted(painter, QRectF(left, area.top(), width, 28), label, colours.muted, 22)
        _fitted(painter, QRectF(left, area.top() + 28, width, 62), text, colours.text, size, bold=True)
        left += width + _BETWEEN_FACTS


def _widths(facts: Sequence[tuple[str, str]], size: int) -> list[float]:
    """What each label and its text need on one line. A very long text wraps instead."""
    label_font, text_font = _font(22), _font(size, bold=True)
    return [
        min(max(painting.text_width(label, label_font), painting.text_width(text, text_font)) + 2, 14 * size)
        for label, text in facts
    ]


def _ink(tone: Tone) -> QColor:
    return theme.colours().text if tone is Tone.PLAIN else theme.colours().tone(tone)


def _fitted(
    painter: QPainter,
    area: QRectF,
    text: str,
    colour: QColor,
    size: int,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    """Wrap and shrink the text to fit, down to half its size; past that, cut it short."""
    for smaller in range(size, size // 2, -2):
        font = _font(smaller, bold=bold)
        taken = QFontMetricsF(font).boundingRect(area, _WRAPPED | align, text)
        if taken.width() <= area.width() and taken.height() <= area.height():
            painter.setFont(font)
            painter.setPen(colour)
            painter.drawText(area, _WRAPPED | align, text)
            return
    align |= Qt.AlignmentFlag.AlignVCenter
    painting.line_of_text(painter, area, text, colour, _font(size * 2 // 3, bold=bold), align)


def _font(pixels: int, *, bold: bool = False) -> QFont:
    font = theme.font(bold=bold)
    font.setPixelSize(pixels)
    # Hinted widths would not survive the scaling.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font
