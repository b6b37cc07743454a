"""The Designer forms in `ui/`, as `ui/compile.py` writes them out."""
