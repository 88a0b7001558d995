"""Reminders that fire: the timer, and the notice that it shows."""

from daybook.ui.reminders.watch import Reminders

__all__ = ["Reminders"]
