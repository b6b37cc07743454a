"""The match rules of *Ten Pounds of Gold*: a worked wrestling match, scored by the crowd."""
