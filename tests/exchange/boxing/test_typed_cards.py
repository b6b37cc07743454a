import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm_companion.exchange.boxing.typed_cards import read_cards
from gm_companion.rules.cards import DECK
from gm_companion.rules.errors import Refusal
from gm_companion.rules.steps import CardsNeed, Hand


def need(*sizes):
    return CardsNeed(tuple(Hand(who, "Rep", size) for who, size in zip(("Sal", "Ike"), sizes, strict=False)))


@pytest.mark.parametrize(
    "text",
    ["KH 10S / RJ", "kh,ts v red joker", "KH10SRJ", "K♥\ufe0f 10♠ | rj", "king of hearts, 10 spades vs. RJ"],
)
def test_cards_are_read_however_they_are_written(text):
    assert read_cards(text, need(2, 1)) == (("K♥", "10♠"), ("red joker",))


@pytest.mark.parametrize("text", ["rb/b", "red black black", "R B B", "1 0", "1 / 0", "1-0", "rb v 0"])
def test_colours_or_successes_are_enough(text):
    assert read_cards(text, need(2, 1)) == (("red", "black"), ("black",))


@pytest.mark.parametrize("text", ["1", "0 1", "/ r", "r"])
def test_an_empty_hand_may_be_left_out(text):
    assert read_cards(text, need(0, 1)) == ((), ("red",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("KH 11S 2D", "“11s” is not a card"),
        ("KH 2D", "2 cards for Sal and 1 card for Ike. That is 2 cards"),
        ("3 0", "Sal draws 2 cards, so 3 cannot be red"),
        ("KH 2D / KH", "only one K♥"),
        ("1", "2 cards for Sal"),
    ],
)
def test_a_slip_is_explained(text, message):
    with pytest.raises(Refusal, match=message):
        read_cards(text, need(2, 1))


def test_every_card_reads_as_it_is_printed():
    assert [read_cards(card, need(1))[0][0] for card in DECK] == list(DECK)


@given(st.text("0123456789rbjkhsdv /|,-♥²\x1c", max_size=12) | st.text(max_size=8))
def test_anything_gives_hands_or_a_refusal(text):
    try:
        hands = read_cards(text, need(2, 1))
    except Refusal:
        return
    assert tuple(map(len, hands)) == (2, 1)
