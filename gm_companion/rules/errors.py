"""Errors whose message is written for the GM."""


class Refusal(Exception):
    """Something that cannot be done. The message names the place and the cause, and nothing was changed."""


class Malformed(Refusal):
    """Input that cannot be read at all."""


class Illegal(Refusal):
    """Input that can be read, but that the rules do not allow."""
