from daybook.assistant.cards import Card, Text, blocks


def shapes(reply):
    return [
        (each.number, reply.links[each.link].title, each.detail)
        if isinstance(each, Card)
        else "".join(run for run, _ in each.pieces)
        for each in blocks(reply)
    ]


def test_a_thing_in_a_sentence_or_a_list_becomes_a_card(book):
    chat = book.conversation()
    assert shapes(chat.send("remind me to call Bo [x] tomorrow")) == [
        "Added the task",
        ("", "Call Bo [x]", "due Thu 11 Mar"),
    ]
    chat.send("remind me to call Bo [x] on friday")
    listed = chat.send("delete the call task")
    assert shapes(listed)[1:] == [("1", "Call Bo [x]", "due Thu 11 Mar"), ("2", "Call Bo [x]", "due Fri 12 Mar")]
    assert len({listed.links[each.link].ref for each in blocks(listed) if isinstance(each, Card)}) == 2
    assert shapes(chat.send("2"))[0] == "Delete the task?"


def test_a_thing_that_is_only_named_stays_a_link(book):
    chat = book.conversation()
    chat.send("make a bar list with gin")
    (line,) = blocks(chat.send("add ice to it"))
    assert isinstance(line, Text) and ("Bar list", 0) in line.pieces
