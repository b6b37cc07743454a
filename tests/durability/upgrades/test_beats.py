"""A story beat of format 1, known by its words, is given its id."""

import json
from types import SimpleNamespace

from gm_companion.campaign.storage.upgrades.format_2 import beats

WORDS = ["Gloat", "Wanted move: Big Boot", "The finish as booked"]
IDS = ["note:Gloat", "move:1:Boot", "finish"]
PLAN = {
    "notes": ["Gloat"],
    "spots": [None, {"performer": 1, "skill": "Power", "move": "Boot", "author": "player"}],
}
PEOPLE = [{"id": 1, "moves": [{"name": "Big Boot", "id": "Boot"}]}]


def test_what_was_delivered_ticked_and_missed_keeps_its_beat():
    state = {
        "booking": {"plan": PLAN, "people": PEOPLE},
        "played": [{"delivered": WORDS}, {"forgotten": WORDS}],
        "verdicts": [{"beat": words, "hit": False} for words in WORDS],
    }
    draft = {"lines": [{"consequence": {"kind": "note_missed", "beat": words}} for words in WORDS]}
    row = {"id": 1, "plan": None, "state": json.dumps(state), "draft": json.dumps(draft)}
    beats.convert("bout_bodies", row, SimpleNamespace(row=lambda *_: {"game": "wrestling"}))
    state, draft = json.loads(row["state"]), json.loads(row["draft"])
    assert state["booking"]["plan"]["notes"] == [{"text": "Gloat", "id": "Gloat"}]
    assert state["played"] == [{"delivered": IDS}, {"forgotten": IDS}]
    assert [each["beat"] for each in state["verdicts"]] == IDS
    assert [line["consequence"]["beat"] for line in draft["lines"]] == IDS
