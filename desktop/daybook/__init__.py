"""Daybook's public interface: notes, projects, tasks and a calendar, kept by talking to them.

with daybook.open(folder) as book:
    reply = book.conversation().send("remind me to call Mum tomorrow at 6")
"""

from daybook.assistant.reply import Choice, Exchange, Link, Reply, Status
from daybook.book import Book, open  # noqa: A004
from daybook.conversation import Conversation
from daybook.domain.errors import BadInputError, ConflictError, DaybookError, ModelError, NewerFormatError, StoreError
from daybook.language.reading import Reading

__all__ = [
    "BadInputError",
    "Book",
    "Choice",
    "ConflictError",
    "Conversation",
    "DaybookError",
    "Exchange",
    "Link",
    "ModelError",
    "NewerFormatError",
    "Reading",
    "Reply",
    "Status",
    "StoreError",
    "open",
]
