// The plain blocks of `documents/model.py`, which are all that a new document needs.

#import "text.typ": *

#let section(look, title) = {
  let size = (13pt, 11pt, 9.5pt).at(look.squeeze)
  let name = display.with(look, size, title)
  let ruled = block.with(width: 100%, inset: (bottom: look.pad), stroke: (bottom: 1pt + look.ink))
  if look.rule == "double" {
    let rules = stack(spacing: 2pt, ..(1.3pt, 0.4pt).map(weight => line(length: 100%, stroke: weight + look.ink)))
    grid(columns: (auto, 1fr), column-gutter: 6pt, align: horizon, name(fill: look.accent), rules)
  } else if look.rule == "band" and not look.save-ink {
    let tab = box(fill: look.ink, inset: (left: 5pt, right: 7pt, y: 3.2pt), name(fill: white))
    ruled(inset: 0pt, tab)
  } else { ruled(name()) }
}

#let facts(look, items) = {
  let shown = items.filter(fact => words(fact.text) != "")
  if look.squeeze == 2 {
    return run-in(look, shown)
  }
  // A label may be someone's name.
  let is-long = shown.any(fact => fact.label.len() > 26)
  grid(
    columns: (if is-long { 28% } else { auto }, 1fr),
    column-gutter: 10pt,
    row-gutter: look.pad,
    ..for fact in shown {
      // The empty box gives the label the line of the text beside it.
      (box(height: 0.8em) + caption(look, fact.label), write(look, fact.text))
    },
  )
}

#let bullets(look, items) = list(
  marker: text(fill: look.accent, weight: 700)[•],
  spacing: look.pad + 1pt,
  ..items.map(write.with(look)),
)

#let _cells(look, it, row, extra) = {
  let total = it.columns.map(column => column.width).sum()
  for (at, cell) in row.enumerate() {
    let covered = it.columns.slice(at, if at == row.len() - 1 { none } else { at + 1 })
    let column = covered.first()
    let is-alone = covered.len() == 1
    // A form's empty cell is there to be written in, and so needs the height of handwriting.
    let body = if it.form and words(cell) == "" { box(height: look.box) } else { write(look, cell) }
    (table.cell(
      colspan: covered.len(),
      align: if column.centred and is-alone { center } else { left } + if it.form or it.grows { horizon } else { top },
      fill: if column.corner != none and is-alone { tint(look, corner-colour(look, column.corner)) },
      inset: (y: look.pad + extra),
      breakable: is-tall(cell, covered.map(each => each.width).sum() / total),
      body,
    ),)
  }
}

#let _head(look, it, column) = {
  let colour = corner-colour(look, column.corner)
  let is-filled = not look.save-ink and column.corner != none
  table.cell(
    align: bottom + if column.centred { center } else { left },
    fill: if is-filled { colour } else if it.form { look.wash },
    inset: (y: calc.max(2pt, look.pad - 1pt), x: if column.centred { 1pt } else { 4pt }),
    stroke: (bottom: 0.9pt + look.ink),
    text(tracking: 0.03em, size: 7.5pt, weight: 700, fill: if is-filled { white } else { look.grey }, upper(column.title)),
  )
}

// `spare` is the height that the table's rows may share out.
#let rows(look, it, spare) = {
  let has-head = it.columns.any(column => column.title != "")
  let extra = calc.min(spare / it.rows.len() / 2, 22pt)
  table(
    columns: it.columns.map(column => column.width * 1fr),
    inset: (x: if look.squeeze == 2 { 3pt } else { 4pt }, y: look.pad),
    stroke: if it.form { 0.5pt + look.pencil } else { (x, y) => (bottom: 0.4pt + look.hair) },
    ..if has-head { (table.header(..it.columns.map(_head.with(look, it))),) },
    ..for row in it.rows {
      if type(row) == array { _cells(look, it, row, extra) } else {
        let band = table.cell(colspan: it.columns.len(), fill: look.wash, strong(write(look, row.text)))
        (table.header(level: 2, repeat: false, band),)
      }
    },
  )
}
