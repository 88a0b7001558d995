"""The editors' and the task list's changes. Each is one undo step, however many things it touches."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from daybook.assistant import describing, operations, typed_dates, wording
from daybook.assistant.turn import Action, Found, Turn
from daybook.domain import schedule
from daybook.domain.errors import BadInputError
from daybook.domain.records import Event, Ref, Task, TaskStatus
from daybook.domain.schedule import Entry
from daybook.domain.series import Scope
from daybook.domain.times import When

_SCHEDULE = frozenset({"start", "end", "repeat"})


def save_task(old: Task | None, new: Task, subtasks: Sequence[tuple[Task | None, Task | None]]) -> Action:
    """Each subtask is given before and after; None means that it is new, or removed."""

    def action(turn: Turn) -> None:
        task = _finished(turn, old, new)
        (operations.save(old, task) if old else operations.add(task))(turn)
        for before, after in subtasks:
            if before and after:
                turn.write.patch(before, _finished(turn, before, after))
            elif after:
                turn.write.add(replace(after, parent_id=task.id, project_id=task.project_id))
            elif before:
                turn.write.trash(before)
        if old and old.project_id != task.project_id:
            _refile_subtasks(turn, old, task.project_id)

    return action


def save_event(event: Event, changes: Mapping[str, Any], entry: Entry | None, scope: Scope) -> Action:
    """`changes` are to the occurrence `entry` or, with none, to the event as it is stored."""
    if not event.repeat or (scope is Scope.ALL and not changes.keys() & _SCHEDULE):
        return operations.save(event, replace(event, **changes))
    entry = entry or Entry(event, event.title, event.start, event.end, event.location, event.start)
    shown: dict[str, When | str | None] = {"start": entry.start, "end": entry.end}
    if scope is Scope.THIS:
        if "repeat" in changes:
            raise BadInputError("The repeat cannot change for this one alone. Choose “This and later” or “All”.")
        shown |= {"title": entry.title, "location": entry.location}
    return operations.save_occurrence(entry, replace(event, **{**shown, **changes}), scope)


def save_and_convert(save: Action, ref: Ref) -> Action:
    def action(turn: Turn) -> None:
        save(turn)
        turn.lines.clear()
        turn.links.clear()
        record = turn.store.live(ref)
        assert isinstance(record, Task | Event)
        operations.convert(record)(turn)

    return action


def set_status(refs: Sequence[Ref], status: TaskStatus) -> Action:
    def change(turn: Turn, task: Task) -> Task:
        return _finished(turn, task, replace(task, status=status))

    return _to_each(refs, change, f"Marked {{}} as {describing.STATUS_NAMES[status]}.")


def reschedule(refs: Sequence[Ref], words: str) -> Action:
    report = "Rescheduled {}." if words.strip() else "Took the date off {}."
    return _to_each(refs, lambda turn, task: typed_dates.rescheduled(task, words, turn.today), report)


def delete(refs: Sequence[Ref]) -> Action:
    def action(turn: Turn) -> None:
        tasks = _live(turn, refs)
        for task in tasks:
            turn.write.trash(task)
        turn.say(f"Moved {wording.count(len(tasks), 'task')} to the trash.")

    return action


def _to_each(refs: Sequence[Ref], change: Callable[[Turn, Task], Task], report: str) -> Action:
    def action(turn: Turn) -> None:
        tasks = [turn.write.update(task, change(turn, task)) for task in _live(turn, refs)]
        lone = len(tasks) == 1
        turn.say(
            report.format(describing.sentence(turn, Found(tasks[0])) if lone else wording.count(len(tasks), "task"))
        )

    return action


def _live(turn: Turn, refs: Sequence[Ref]) -> list[Task]:
    return [task for task in map(turn.store.live, refs) if isinstance(task, Task)]


def _finished(turn: Turn, old: Task | None, new: Task) -> Task:
    """A repeating task that has just been marked as done moves on to its next date."""
    if old and old.is_open and new.status is TaskStatus.DONE:
        return schedule.completed(replace(new, status=old.status), turn.today.now)
    return new


def _refile_subtasks(turn: Turn, parent: Task, project_id: str | None) -> None:
    """Those that were in their task's project follow it to the new one."""
    for subtask in turn.store.contents(parent):
        if isinstance(subtask, Task) and subtask.project_id == parent.project_id:
            turn.write.update(subtask, replace(subtask, project_id=project_id))
            _refile_subtasks(turn, subtask, project_id)
