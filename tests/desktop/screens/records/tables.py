"""Reading tables as a screen reader does."""


def rows(table):
    """Each row's cells, joined into one line."""
    model = table.model()
    columns = range(model.columnCount())
    return [
        " · ".join(filter(None, (model.index(row, at).data() for at in columns)))
        for row in range(model.rowCount())
    ]


def choose(combo, text):
    combo.setCurrentIndex(next(at for at in range(combo.count()) if combo.itemText(at).startswith(text)))


def places_wanted(window):
    """A list that fills with wherever the window is sent."""
    wanted = []
    window.bench.place_wanted.connect(wanted.append)
    return wanted
