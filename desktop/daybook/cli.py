"""The `daybook` command."""

from __future__ import annotations

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

import daybook
from daybook import Book, DaybookError, Reply, Status, settings
from daybook.assistant import capturing
from daybook.exchange import snapshots
from daybook.exchange.inbox import Inbox
from daybook.language.engine import ENGINES, Engine
from daybook.language.reading import MOST_CHARACTERS

SAY_CONVERSATION = capturing.AUTHOR
QUESTIONS_LAST = timedelta(minutes=5)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if options.home:
        os.environ["DAYBOOK_HOME"] = options.home
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status: int = options.run(options)
    except DaybookError as error:
        print(f"daybook: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="daybook", description="With no command, opens the window.")
    parser.set_defaults(run=_window)
    parser.add_argument("--home", metavar="FOLDER", help="the data folder, instead of DAYBOOK_HOME or the usual one")
    parser.add_argument("--tray", action="store_true", help="start in the tray, without a window")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    talking = argparse.ArgumentParser(add_help=False)
    talking.add_argument("--engine", choices=ENGINES, default="auto", help="local prepares the model if need be")
    talking.add_argument("--json", action="store_true", help="print each reply as JSON: status, text, engine")

    say = commands.add_parser("say", parents=[talking], help="send one message; successive calls are one conversation")
    say.add_argument("text", nargs="+", metavar="TEXT", help="the message, or - to read it from standard input")
    say.set_defaults(run=_say)
    commands.add_parser("chat", parents=[talking], help="talk, one message a line").set_defaults(run=_chat)
    capture = commands.add_parser("capture", parents=[talking], help="add a line at once; it never asks or changes")
    capture.add_argument("text", nargs="*", metavar="TEXT", help="- reads standard input; with none, opens the box")
    capture.set_defaults(run=_capture)
    load = commands.add_parser("import", help="add what a JSON snapshot holds")
    load.add_argument("file", type=Path, metavar="FILE.json")
    load.set_defaults(run=_import)
    export = commands.add_parser("export", help="write everything out")
    export.add_argument("--format", choices=["json"], default="json")
    export.add_argument("-o", "--output", type=Path, metavar="PATH", help="instead of standard output")
    export.set_defaults(run=_export)
    commands.add_parser("prepare", help="download and prepare the language model").set_defaults(run=_prepare)
    return parser


def _window(options: argparse.Namespace) -> int:
    return _launch("tray" if options.tray else "window")


def _launch(wish: str) -> int:
    from daybook.ui import app

    return app.run(settings.data_folder(), wish)


def _capture(options: argparse.Namespace) -> int:
    """Succeeds once the text is in the inbox: a script that tried again would add it twice."""
    if not options.text:
        return _launch("capture")
    folder = settings.data_folder()
    settings.make_private(folder)
    slip = Inbox(folder).put(_text(options), settings.system_now())
    try:
        with daybook.open(folder, options.engine, progress=_Progress()) as book:
            replies = list(book.drain_inbox()) or [book.capture_from_inbox(slip)]
            _explain_rules(book)
    except DaybookError as error:
        replies = [Reply(Status.FAILED, f"{error} The text is kept in {slip.path.parent}.")]
    for reply in replies:
        _print(reply, options.json)
    return 0


def _text(options: argparse.Namespace) -> str:
    if options.text == ["-"]:
        return sys.stdin.buffer.read(4 * MOST_CHARACTERS + 4).decode("utf-8-sig", "surrogateescape")
    return " ".join(options.text)


def _say(options: argparse.Namespace) -> int:
    text = _text(options)
    with _open(options.engine) as book:
        reply = book.conversation(SAY_CONVERSATION, QUESTIONS_LAST).send(text)
        _print(reply, options.json)
        _explain_rules(book)
    return int(reply.status is Status.FAILED)


def _chat(options: argparse.Namespace) -> int:
    failed, typing = False, sys.stdin.isatty()
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="surrogateescape")
    with _open(options.engine) as book:
        chat = book.conversation()
        book.engine.reader()
        _explain_rules(book)
        while True:
            try:
                text = input("> " if typing else "")
            except EOFError:
                return int(failed)
            if typing and text.strip().lower() in ("exit", "quit"):
                return int(failed)
            if text.strip():
                reply = chat.send(text)
                failed |= reply.status is Status.FAILED
                _print(reply, options.json)


def _import(options: argparse.Namespace) -> int:
    snapshot = snapshots.read_file(options.file)
    with _open("auto") as book:
        print(book.load(snapshot, author=SAY_CONVERSATION))
    return 0


def _export(options: argparse.Namespace) -> int:
    with _open("auto") as book:
        snapshot = book.snapshot()
        if options.output:
            snapshots.write_file(snapshot, options.output, book.folder)
        else:
            sys.stdout.buffer.write(snapshots.encoded(snapshot))
    return 0


def _prepare(_: argparse.Namespace) -> int:
    Engine("local", settings.models_folder()).load(_Progress())
    print("The language model is ready.")
    return 0


def _open(engine: str) -> Book:
    book = daybook.open(settings.data_folder(), engine, progress=_Progress())
    for reply in book.drain_inbox():
        print(f"daybook: From an earlier capture: {_printable(reply.text)}", file=sys.stderr)
    return book


def _print(reply: Reply, as_json: bool) -> None:
    plain = {"status": reply.status, "text": reply.text, "engine": reply.engine}
    print(json.dumps(plain) if as_json else _printable(reply.text), flush=True)


def _printable(text: str) -> str:
    """A note may hold escape sequences, which a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def _explain_rules(book: Book) -> None:
    if book.engine.problem:
        print(f"daybook: {book.engine.problem} Reading by rules; `daybook prepare` mends that.", file=sys.stderr)


class _Progress:
    """A line for each tenth of each stage."""

    def __init__(self) -> None:
        self._shown = ""

    def __call__(self, stage: str, share: float) -> None:
        line = f"{stage}: {int(share * 10) * 10}%"
        if line != self._shown:
            self._shown = line
            print(line, file=sys.stderr, flush=True)
