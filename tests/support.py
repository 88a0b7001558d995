from datetime import datetime
from zoneinfo import ZoneInfo

import markup
from daybook import Reading
from daybook.language.intent import Intent
from evaluate import expected

BERLIN = ZoneInfo("Europe/Berlin")


class Clock:
    """Wednesday 10 March 2027, 14:00 in Berlin, where the clocks go forward on the 28th."""

    def __init__(self):
        self.now = datetime(2027, 3, 10, 14, tzinfo=BERLIN)

    def __call__(self):
        return self.now


def one(book, kind):
    (record,) = book.snapshot()[kind]
    return record


def by_title(book, kind):
    return {record.get("title") or record["name"]: record for record in book.snapshot()[kind]}


def reading(*scored):
    """A scripted reader's result, from marked-up lines and their scores."""
    examples = [(markup.parse(line), score) for line, score in scored]
    text = examples[0][0].text
    intents = [Intent(tuple(each.but(said=text) for each in expected(example)), score) for example, score in examples]
    return Reading(text, "local", tuple(intents))


def tell(chat, line):
    return chat.apply(reading((line, 1.0)))
