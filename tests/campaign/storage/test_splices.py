import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.campaign.storage import splices
from gm_companion.campaign.storage.db import to_json
from gm_companion.campaign.storage.splices import Edit, Mismatch

WORDS = st.text('ab"\\,:{[ñ😀', max_size=3)
JSON = st.recursive(
    st.none() | st.integers(0, 3) | WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner)
).map(to_json)


@given(JSON | st.text(), JSON | st.text())
def test_either_text_is_made_exactly_from_the_other(old, new):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(splices, "SHORT", 1)
        edit = Edit.between(old, new)
    assert (edit.applied_to(old), edit.inverse().applied_to(new)) == (new, old)


def test_distant_changes_among_like_records_cost_only_themselves():
    spots = [{"by": 1, "text": "Slam"}] * 600
    old = to_json({"plan": spots, "mood": 1, "played": spots})
    plan = [{"by": 2, "text": "Slam"}, *spots[1:300], {"by": 3}, *spots[300:]]
    new = to_json({"plan": plan, "mood": 2, "played": [*spots, {"by": 4}], "pause": "Hurt"})
    edit = Edit.between(old, new)
    assert (edit.applied_to(old), edit.inverse().applied_to(new)) == (new, old)
    assert len(to_json(edit)) < 250


def test_an_edit_refuses_any_other_text():
    with pytest.raises(Mismatch):
        Edit.between("a slam", "a dive").applied_to("A slam")
