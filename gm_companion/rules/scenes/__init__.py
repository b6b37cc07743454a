"""Scenes: whatever is played that is not a bout, such as a promo on a card."""
