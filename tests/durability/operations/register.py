"""The list of random operations, which each module of this package adds to."""

OPERATIONS = {}
"""Every registered operation by name, with how often it is picked."""


def operation(weight):
    def register(function):
        OPERATIONS[function.__name__] = function, weight
        return function

    return register


def any_operation(db, rng):
    functions, weights = zip(*OPERATIONS.values(), strict=True)
    rng.choices(functions, weights)[0](db, rng)
