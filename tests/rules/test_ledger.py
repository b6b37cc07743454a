from gm_companion.rules.ledger import Change, Posting, balances, corrections


def cash(*amounts):
    return tuple(Posting(at, Change(1, "Cash", amount)) for at, amount in enumerate(amounts))


def test_an_account_that_runs_out_leaves_no_debt():
    assert balances({"Cash": 2}, cash(-5, 3)) == {"Cash": 3}


def test_a_correction_is_measured_from_what_the_gm_sees():
    (change,) = corrections(1, {"Cash": 2}, cash(-5), {"Cash": 4}, "Found it")
    assert (change.amount, change.text) == (4, "Found it")
