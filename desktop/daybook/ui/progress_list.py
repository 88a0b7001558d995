"""Projects, each with a bar for the share of its tasks that is done."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from daybook.domain.records import Project
from daybook.ui import theme
from daybook.ui.desk import Desk
from daybook.ui.painting import ONE_LINE, fill, title_and_detail

_PROGRESS = Qt.ItemDataRole.UserRole
_VISIBLE = 7


class ProgressList(QListWidget):
    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(_Painter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for signal in (self.itemClicked, self.itemActivated):
            signal.connect(lambda item: desk.open_wanted.emit(item.data(_PROGRESS)[0].ref))

    def show_projects(self, projects: Sequence[Project], progress: Mapping[str, tuple[int, int]]) -> None:
        self.clear()
        QListWidgetItem(self.accessibleName(), self).setFlags(Qt.ItemFlag.NoItemFlags)
        for project in sorted(projects, key=lambda each: each.title.casefold()):
            done, total = progress.get(project.id, (0, 0))
            count = self.tr("{} of {}").format(done, total) if total else self.tr("no tasks")
            item = QListWidgetItem(f"{project.title}, {count}", self)
            item.setData(_PROGRESS, (project, done / max(total, 1), count))
        self.setVisible(bool(projects))
        self.setMaximumHeight(sum(map(self.sizeHintForRow, range(min(self.count(), _VISIBLE)))) + 4)


class _Painter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, option.fontMetrics.height() + (24 if index.row() else 13))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        painter.save()
        box = QRectF(option.rect).adjusted(8, 6, -8, -7)
        if shown := index.data(_PROGRESS):
            if option.state & QStyle.StateFlag.State_HasFocus:
                fill(painter, QRectF(option.rect), theme.color("tint"), 6)
            _paint_project(painter, box, *shown)
        else:
            painter.setPen(theme.color("quiet"))
            painter.drawText(box.adjusted(0, 0, 0, 5), ONE_LINE, index.data())
        painter.restore()


def _paint_project(painter: QPainter, box: QRectF, project: Project, share: float, count: str) -> None:
    title_and_detail(painter, box.adjusted(0, 0, 0, -10), project.title, count)
    bar = QRectF(box.x(), box.bottom() - 4, box.width(), 4)
    fill(painter, bar, theme.color("line"), 2)
    bar.setWidth(max(4, bar.width() * share))
    fill(painter, bar, QColor(project.color or theme.color("accent")), 2)
