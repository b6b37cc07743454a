import threading

import typst

from gm_companion.documents.formats import paper
from gm_companion.documents.model import Audience, Document, Paragraph


def test_a_sheet_does_not_wait_for_one_that_is_still_being_set(monkeypatch):
    began, released, real = threading.Event(), threading.Event(), typst.Compiler

    class Slow:
        def __init__(self, *arguments, **options):
            self._compiler = real(*arguments, **options)

        def compile(self, sys_inputs, **output):
            if "Endless" in sys_inputs["job"]:
                began.set()
                released.wait(30)
            return self._compiler.compile(sys_inputs=sys_inputs, **output)

    monkeypatch.setattr(typst, "Compiler", Slow)
    endless, short = (Document(title, Audience.GM, (Paragraph("Text"),)) for title in ("Endless", "Short"))
    abandoned = threading.Thread(target=paper.pdf, args=(endless, paper.Setup()))
    abandoned.start()
    assert began.wait(30)
    assert paper.pdf(short, paper.Setup()).startswith(b"%PDF")
    assert abandoned.is_alive()
    released.set()
    abandoned.join()
