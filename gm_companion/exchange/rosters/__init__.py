"""Rosters in and out of spreadsheets.

An import has three stages, each of which the preview can redo: `sources` turns a file into sheets of cells,
`layout` finds the header and what each column means, and `merging` applies the rows to the roster.
"""
