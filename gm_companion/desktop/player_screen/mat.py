"""The picture of two grapplers, which shows who holds whom."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF

from gm_companion.desktop.player_screen.canvas import NIGHT, PANEL, RULE, Canvas, colour_of
from gm_companion.documents.screen.model import Stance

Joints = tuple[tuple[int, int], ...]


class _Pose(NamedTuple):
    """A figure on the left who faces right, measured from the middle of the mat with y upwards."""

    head: tuple[int, int]
    trunk: Joints
    """The shoulders, then the hips."""
    arm: Joints
    """The elbow and the hand. Each leg likewise has only what lies beyond the trunk."""
    front_leg: Joints
    back_leg: Joints


_POSES = {
    Stance.READY: _Pose(
        (-92, 184),
        ((-114, 148), (-150, 90)),
        ((-84, 110), (-42, 124)),
        ((-108, 54), (-120, 0)),
        ((-172, 46), (-210, 0)),
    ),
    Stance.LOCKED: _Pose(
        (-25, 176),
        ((-56, 146), (-112, 96)),
        ((-14, 108), (44, 132)),
        ((-70, 55), (-84, 0)),
        ((-144, 50), (-186, 0)),
    ),
    Stance.HOLDING: _Pose(
        (-44, 204),
        ((-56, 162), (-84, 92)),
        ((14, 150), (14, 92), (-34, 84)),
        ((-52, 50), (-62, 0)),
        ((-120, 48), (-152, 0)),
    ),
    Stance.HELD: _Pose(
        (18, 118),
        ((-30, 116), (-104, 100)),
        ((-48, 72), (-22, 46)),
        ((-80, 52), (-106, 0)),
        ((-134, 52), (-168, 0)),
    ),
    Stance.PINNING: _Pose(
        (52, 108), ((12, 88), (-64, 72)), ((34, 56), (58, 32)), ((-44, 2), (-104, 0)), ((-104, 30), (-164, 0))
    ),
    Stance.PINNED: _Pose(
        (-24, 12),
        ((-64, 8), (-136, 8)),
        ((-88, 44), (-78, 76)),
        ((-168, 56), (-200, 0)),
        ((-186, 8), (-236, 0)),
    ),
}
_TALL, _HEAD, _TRUNK, _LIMB, _OUTLINE = 270, 23, 40, 22, 8


def paint(canvas: Canvas, area: QRectF, stances: Sequence[Stance]) -> None:
    with canvas.layer() as painter:
        scale = area.height() / _TALL
        painter.translate(area.center().x(), area.bottom() - 38 * scale)
        painter.scale(scale, -scale)
        painter.setPen(QPen(RULE, 2))
        painter.setBrush(PANEL)
        painter.drawEllipse(QPointF(0, -4), 340, 28)
        # Whoever is on top is painted last.
        for side in sorted(
            range(len(stances)), key=lambda each: stances[each] in (Stance.HOLDING, Stance.PINNING)
        ):
            with canvas.layer():
                painter.scale(-1 if side else 1, 1)
                _figure(canvas, _POSES[stances[side]], NIGHT, _OUTLINE)
                _figure(canvas, _POSES[stances[side]], colour_of(side), 0)


def _figure(canvas: Canvas, pose: _Pose, colour: QColor, thicker: int) -> None:
    painter, (shoulders, hips) = canvas.painter, pose.trunk
    limbs = (hips, *pose.back_leg), (hips, *pose.front_leg), (shoulders, *pose.arm)
    for joints, width in (*((limb, _LIMB) for limb in limbs), (pose.trunk, _TRUNK)):
        painter.setPen(QPen(colour, width + thicker, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(QPolygonF([QPointF(*joint) for joint in joints]))
    painter.setPen(QPen(NIGHT, 3))
    painter.setBrush(colour)
    painter.drawEllipse(QPointF(*pose.head), _HEAD + thicker / 2, _HEAD + thicker / 2)
