"""Lead times in messages: "remind me 15 minutes before the dentist"."""

from __future__ import annotations

import re
from dataclasses import replace

from daybook import dates
from daybook.assistant import describing, references, values, wording
from daybook.assistant.matching import content_words
from daybook.assistant.turn import Found, Missing, NotThere, Turn
from daybook.domain import alerts, schedule
from daybook.domain.records import Event, Kind, Task
from daybook.domain.schedule import Entry
from daybook.domain.times import When

_KINDS = (Kind.EVENT, Kind.TASK)
_BEFORE = r"(?:before(?:hand)?|prior(?: to)?|ahead(?: of(?: time)?)?|in advance(?: of)?|early|earlier)"
_ENDING = re.compile(rf"\s*\b{_BEFORE}(?: (?:it|that|this|then)(?: starts| begins| is due|'s due)?)?$", re.I)
_REMINDING = re.compile(r"\b(?:remind|alert|alarm|warn|notif|ping|nudge|heads.up|(?:tell|let) me)", re.I)
_SILENCING = re.compile(
    r"\b(?:(?:turn|switch) off|mute|silence|disable) (?:\S+ ){0,4}(?:reminder|alert|notification)|"
    r"\b(?:reminder|alert|notification)s? (?:from|off) "
    r"(?!my (?:list|cal)|to(?:day|morrow)|yesterday|last |\w+day\b|\d)",
    re.I,
)
_ADDING = re.compile(r"\b(?:also|another|too|as well|again|second reminder)\b", re.I)
_EVENING = re.compile(r"\bthe (?:night|evening) before\b", re.I)
_MOST_WORDS = 8


def split(turn: Turn) -> tuple[str, str]:
    """The request's `when` as a date and the lead that ends it. Either may be empty."""
    said = turn.request.when.split()
    if _REMINDING.search(turn.request.said) or _is_lead(turn, turn.request.when):
        for cut in range(max(0, len(said) - _MOST_WORDS), len(said)):
            date, lead = " ".join(said[:cut]).rstrip(","), " ".join(said[cut:])
            if _is_lead(turn, lead) and (not date or dates.is_date(date, turn.today)):
                return date, lead
    return turn.request.when, ""


def set_on_named(turn: Turn, titled: bool) -> bool:
    """If the request only asks for a lead on a stored thing, set it. `titled` is whether it has a title."""
    request = turn.request
    date, lead = split(turn)
    if titled:
        date, lead = (date, lead) if lead else _leading(turn)
        named = re.search(
            rf"\b(?:{_BEFORE}|about|of|for) (?:the |my |our )?{re.escape(request.title)}", request.said, re.I
        )
        if request.target or not named:
            return False
    elif request.target and _ENDING.fullmatch(date):
        raise Missing(f"How long before {turn.name(references.one(turn, _KINDS))}?", "when")
    if not lead:
        return False
    made = [ref for step in turn.steps[: turn.index] if (ref := step.picked.get("made")) and ref.kind in _KINDS]
    if made and not titled and not content_words(request.target):
        turn.step.picked["target"] = made[-1]
    target = re.sub(r"^(?:each|every) ", "", request.title if titled else request.target, flags=re.I)
    turn.step.request = request.but(target=target, title="", when=lead, on=date or request.on)
    try:
        found = references.one(turn, _KINDS)
    except NotThere:
        if not (titled and date):
            raise
        turn.step.request = request.but(when=f"{date} {lead}")
        return False
    set_on(turn, found, lead)
    return True


def set_on(turn: Turn, found: Found, lead: str) -> None:
    """It replaces the thing's reminders, unless the person asks for one more."""
    record = found.record
    assert isinstance(record, Task | Event)
    start = _entry(turn, found).start
    wanted = leads_in(turn, lead, start, found.title)
    again = any(
        edit.record.id == record.id and getattr(edit.before, "alerts", None) != record.alerts
        for edit in turn.write.edits
    )
    kept = alerts.leads(record, start) if again or _ADDING.search(turn.request.said) else ()
    saved = turn.write.update(record, replace(record, alerts=tuple(sorted({*kept, *wanted}, reverse=True))))
    leads = describing.leads(saved.alerts or (), start) + ", every time" * bool(record.repeat)
    turn.say(f"Set the reminder for {turn.name(found)} to {leads}.", promise(turn, saved))


def turn_off(turn: Turn) -> bool:
    """If the request asks to silence a thing and not to delete it, do so."""
    if not (_SILENCING.search(turn.request.said) or _names_own_reminder(turn)):
        return False
    record = references.one(turn, _KINDS).record
    assert isinstance(record, Task | Event)
    turn.write.update(record, replace(record, alerts=()))
    turn.say(f"Turned off the reminder for the {record.kind} {turn.name(record)}.")
    return True


def _names_own_reminder(turn: Turn) -> bool:
    """ "The reminder for the dentist" is the event's own, if one was ever set for it."""
    if not (re.fullmatch("reminder|alert", turn.request.kind, re.I) and content_words(turn.request.target)):
        return False
    record = references.resolve(turn, _KINDS)[0].record
    return isinstance(record, Event) and record.alerts is not None


def leads_in(turn: Turn, lead: str, start: When, title: str) -> tuple[int, ...]:
    zone = turn.today.zone
    origin = alerts.origin(start, zone)
    moments = (alerts.origin(_moved(turn, words, origin, title), zone) for words in _each(turn, lead))
    found = {alerts.lead_for(start, moment, zone) for moment in moments}
    if max(found) > alerts.LONGEST_LEAD:
        raise Missing(f"A reminder can come up to two years ahead. How long before “{title}”?", "when")
    return tuple(sorted(found, reverse=True))


def promise(turn: Turn, record: Task | Event) -> str:
    """A sentence that says when its own leads next fire."""
    if isinstance(record, Task) and not record.is_open:
        return f"It is {describing.STATUS_NAMES[record.status]}, so I won't remind you."
    moments = sorted(filter(None, (alerts.following(record, lead, turn.today.now) for lead in record.alerts or ())))
    if not moments:
        return "That time has already passed, so I won't remind you."
    return f"I'll remind you on {wording.listed([wording.when(moment, turn.today) for moment in moments])}."


def counted_from(turn: Turn, related: Found) -> When:
    """The time for "an hour before the recital"."""
    entry, words = _entry(turn, related), turn.request.when
    return _moved(turn, words, entry.end if re.search(r"\bafter\b", words, re.I) else entry.start, related.title)


def _entry(turn: Turn, related: Found) -> Entry:
    record = related.record
    assert isinstance(record, Task | Event)
    if not (entry := related.occurrence or schedule.upcoming(record, turn.today.now)):
        raise Missing(f"{turn.name(related)} has no date ahead to count from. When should I remind you?", "when")
    return entry


def _moved(turn: Turn, words: str, origin: When, title: str) -> When:
    with values.asking_when(f"How long before “{title}”?"):
        phrase = _parsed(turn, words)
        if phrase.shift:
            phrase = replace(phrase, from_now=False)
        return dates.moved(phrase, origin, origin, turn.today).start


def _parsed(turn: Turn, words: str) -> dates.Phrase:
    words = re.sub(r"^(at .+?) (the day before)$", r"1 day before \1", words, flags=re.I)
    return dates.parse(_EVENING.sub("1 day before in the evening", words), turn.today)


def _each(turn: Turn, lead: str) -> list[str]:
    """ "A day and an hour before" is two leads, but "an hour and 10 minutes before" is one."""
    amount = re.sub(r"^for ", "", _ENDING.sub("", lead), flags=re.I)
    parts = [f"{_ENDING.sub('', part)} before" for part in re.split(r",? and |, ", amount)]
    one = re.search(r"h(?:ou)?rs? and \w+ min|and a (?:half|quarter)", amount, re.I)
    return parts if not one and all(_goes_back(turn, part) for part in parts) else [f"{amount} before"]


def _is_lead(turn: Turn, words: str) -> bool:
    from_now = words.lower().startswith("in ")
    return bool(_ENDING.search(words)) and not from_now and all(_goes_back(turn, each) for each in _each(turn, words))


def _goes_back(turn: Turn, words: str) -> bool:
    """It is an amount of time and names no day. A time of day comes first only as "at 8 the day before"."""
    try:
        phrase = _parsed(turn, words)
    except dates.UnclearDateError:
        return False
    timed = phrase.has_time and not re.match(r"at .+ the day before$|the (?:night|evening) before$", words, re.I)
    return bool(phrase.shift and not (phrase.days or phrase.rule or phrase.length or timed))


def _leading(turn: Turn) -> tuple[str, str]:
    """The date and the lead of "10 minutes before the standup on Friday", where the title came between them."""
    request = turn.request
    found = re.fullmatch(rf"(.+? {_BEFORE}) (.+)", request.when, re.I)
    if found and request.when not in request.said and _is_lead(turn, found[1]) and dates.is_date(found[2], turn.today):
        return found[2], found[1]
    return request.when, ""
