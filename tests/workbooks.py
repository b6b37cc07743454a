"""The smallest xlsx and ods files that a spreadsheet program would open."""

import io
import zipfile
from xml.sax.saxutils import escape

_SCHEMAS = "http://schemas.openxmlformats.org"
_RELATION = f"{_SCHEMAS}/officeDocument/2006/relationships"
_OASIS = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(sheets):
    """Each sheet is a list of rows, or a dictionary of cells such as {"B2": 7}."""
    numbered = list(enumerate(sheets, 1))
    listed = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>' for n, name in numbered)
    links = "".join(
        f'<Relationship Id="r{n}" Type="{_RELATION}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n, _ in numbered
    )
    book = f'<Relationship Id="r" Type="{_RELATION}/officeDocument" Target="xl/workbook.xml"/>'
    relations = f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{{}}</Relationships>'
    return zipped(
        {
            "_rels/.rels": relations.format(book),
            "xl/workbook.xml": f'<workbook xmlns:r="{_RELATION}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relations.format(links),
        }
        | {f"xl/worksheets/sheet{n}.xml": _xlsx_sheet(sheets[name]) for n, name in numbered}
    )


def _xlsx_sheet(cells):
    if isinstance(cells, list):
        cells = {f"{chr(65 + x)}{y}": cell for y, row in enumerate(cells, 1) for x, cell in enumerate(row)}
    written = (
        f'<c r="{place}" t="inlineStr"><is><t>{escape(cell)}</t></is></c>'
        if isinstance(cell, str)
        else f'<c r="{place}"><v>{cell}</v></c>'
        for place, cell in cells.items()
    )
    return f"<worksheet><sheetData><row>{''.join(written)}</row></sheetData></worksheet>"


def ods(rows, empty_rows_before_the_last=0):
    def cell(value):
        if isinstance(value, str):
            text = f"<text:p>{escape(value)}</text:p>"
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    def empty(count):
        blank = '<table:table-cell table:number-columns-repeated="1024"/>'
        return f'<table:table-row table:number-rows-repeated="{count}">{blank}</table:table-row>' * bool(
            count
        )

    *most, last = (f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    table = "".join((*most, empty(empty_rows_before_the_last), last, empty(1_000_000)))
    spaces = " ".join(f'xmlns:{name}="{_OASIS}:{name}:1.0"' for name in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Roster">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )
