"""Reading tables as a screen reader does."""


def rows(table):
    model = table.model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def choose(combo, text):
    combo.setCurrentIndex(next(at for at in range(combo.count()) if combo.itemText(at).startswith(text)))


def places_wanted(window):
    """A list that fills with wherever the window is sent."""
    wanted = []
    window.bench.place_wanted.connect(wanted.append)
    return wanted
