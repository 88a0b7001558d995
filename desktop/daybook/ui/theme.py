"""Light and dark colours, for Qt's palette and for the sheets in resources/styles."""

from __future__ import annotations

from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from daybook.bundled import RESOURCES

_LIGHT = {
    "page": "#ffffff",
    "panel": "#f5f5f7",
    "line": "#e2e3e8",
    "text": "#1d1f24",
    "quiet": "#6a707c",
    "accent": "#2f66d0",
    "on_accent": "#ffffff",
    "tint": "#e4ecfb",
    "warning": "#c0392f",
}
_DARK = {
    "page": "#1c1d21",
    "panel": "#25262b",
    "line": "#383a41",
    "text": "#e8e9ed",
    "quiet": "#9ba1ad",
    "accent": "#7aa5f7",
    "on_accent": "#10131a",
    "tint": "#2c3853",
    "warning": "#f28b82",
}
_Role = QPalette.ColorRole
_ROLES = {
    "page": (_Role.Base,),
    "panel": (_Role.Window, _Role.Button, _Role.ToolTipBase),
    "line": (_Role.Mid,),
    "text": (_Role.Text, _Role.WindowText, _Role.ButtonText, _Role.ToolTipText),
    "quiet": (_Role.PlaceholderText,),
    "accent": (_Role.Highlight, _Role.Link, _Role.Accent),
    "on_accent": (_Role.HighlightedText,),
    "tint": (_Role.AlternateBase,),
    "warning": (_Role.BrightText,),
}


def follow_system(app: QApplication) -> None:
    app.setStyle("Fusion")
    hints = app.styleHints()
    hints.colorSchemeChanged.connect(lambda scheme: apply(app, scheme == Qt.ColorScheme.Dark))
    apply(app, hints.colorScheme() == Qt.ColorScheme.Dark)


def apply(app: QApplication, dark: bool) -> None:
    colors = _DARK if dark else _LIGHT
    palette = QPalette(QColor(colors["panel"]))
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(role, QColor(colors[name]))
    for role in _ROLES["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colors["quiet"]))
    app.setPalette(palette)
    sheets = (path.read_text("utf-8") for path in sorted(RESOURCES.glob("styles/*.qss")))
    app.setStyleSheet(Template("".join(sheets)).substitute(colors))


def color(name: str) -> QColor:
    return QApplication.palette().color(_ROLES[name][0])
