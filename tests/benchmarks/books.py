"""Made-up books of any size."""

from datetime import date, timedelta
from random import Random

VERBS = "call email order check fix book send review pay clean plan update".split()
NOUNS = """invoice boiler garden report supplier roof budget dentist survey contract kitchen passport printer slides
    fence insurance timetable recipe archive website lease van rota newsletter""".split()
NAMES = "Ana Bo Chidi Dev Elif Femi Gus Hana".split()


def snapshot(each, today=date(2027, 3, 10)):
    """That many notes, tasks and events, at about five of each a day, mostly in the past."""
    random = Random(each)
    projects = [f"{noun.title()} {number}" for number in range(1 + each // 2000) for noun in NOUNS[:12]]

    def title(number):
        return f"{random.choice(VERBS).title()} {random.choice(NOUNS)} {random.choice(NOUNS)} {number}"

    def day():
        return today + timedelta(random.randint(-each // 5, 30))

    def common(number):
        return {"title": title(number), "project": random.choice([*projects, *[None] * 12])}

    def task(number):
        due = day()
        done = due < today and random.random() < 0.98
        return common(number) | {
            "due": str(due),
            "status": "done" if done else "open",
            "owner": random.choice([*NAMES, None]),
        }

    def note(number):
        body = " ".join(random.choices(VERBS + NOUNS + NAMES, k=80))
        return common(number) | {"body": body, "tags": [random.choice(NOUNS)], "created": f"{min(day(), today)}T08:00"}

    def event(number):
        return common(number) | {
            "start": f"{day()}T{random.randint(8, 18):02}:00",
            "repeat": "FREQ=WEEKLY" if number < 8 else None,
        }

    return {
        "projects": [{"name": name} for name in projects],
        **{kind: list(map(make, range(each))) for kind, make in (("notes", note), ("tasks", task), ("events", event))},
    }
