// Sets any document. It arrives as JSON from `documents/formats/paper.py`, so no text of the GM's is ever code.

#import "text.typ": *
#import "blocks.typ"
#import "bills.typ"
#import "charts.typ"
#import "figures.typ"

#let job = json(bytes(sys.inputs.job))

#let _bills = (Poster: bills.poster, Handbill: bills.handbill)
#let _figures = (
  Belt: figures.belt,
  Climb: charts.climb,
  Corners: figures.corners,
  Log: figures.log,
  Podium: figures.podium,
  Reminders: figures.reminders,
  Signatures: figures.signatures,
  Timeline: figures.timeline,
  Tiles: figures.tiles,
  Tracks: figures.tracks,
  Tussle: charts.tussle,
  Verdict: figures.verdict,
)

#let section(look, title) = block(
  above: look.gap * 1.7,
  below: look.pad + 1pt,
  sticky: true,
  heading(level: 2, blocks.section(look, title)),
)

#let _grows(it) = it.is == "Ruled" or it.at("grows", default: false)

// The last form or ruled space of a one-page sheet takes up the `spare` height.
#let flow(look, all, spare: 0pt) = {
  let growers = all.enumerate().filter(((_, it)) => _grows(it))
  for (at, it) in all.enumerate() {
    let spare = if growers.len() > 0 and growers.last().first() == at { spare } else { 0pt }
    if it.is == "Section" { section(look, it.title) } else if it.is == "Paragraph" { par(write(look, it.text)) } else if it.is == "Spoiler" {
      for line in it.lines { par(write(look, line)) }
    } else if it.is == "Bullets" { block(blocks.bullets(look, it.items)) } else if it.is == "Facts" {
      block(blocks.facts(look, it.items))
    } else if it.is == "Table" { blocks.rows(look, it, spare) } else if it.is == "Ruled" {
      if it.title != "" { section(look, it.title) }
      figures.ruled(look, it, spare)
    } else if it.is == "Scorecard" { figures.scorecard(look, it, spare) } else if it.is == "Beside" {
      let parts = it.parts.map(flow.with(look))
      block(above: look.gap * 1.7, grid(columns: (1fr,) * parts.len(), column-gutter: 22pt, ..parts))
    } else { block(width: 100%, sticky: it.is == "Belt", above: look.gap * if it.is == "Belt" { 2 } else { 1 }, _figures.at(it.is)(look, it)) }
  }
}

#let stamp(look) = box(inset: (x: 5pt, y: 2.5pt), stroke: 1pt + look.accent, caption(look, job.stamp, fill: look.accent))

#let masthead(look, it) = {
  let size = (32pt, 24pt, 17pt).at(look.squeeze)
  let name = if it.sides.len() != 2 { versus(it.title) } else {
    text(fill: look.red, it.sides.first()) + text(size: 0.6em, " v ") + text(fill: look.blue, it.sides.last())
  }
  // A blank character sheet has a line for the name.
  let title = if it.title == "" { box(width: 100%, height: size, stroke: (bottom: 0.8pt + look.ink)) } else {
    heading(level: 1, fitted(look, size, 15pt, name))
  }
  let is-tight = look.squeeze == 2
  let kind = caption(look, it.kind, fill: look.accent, size: 8.5pt) + if is-tight { "   " + it.subtitle }
  let lines = stack(
    spacing: look.gap * 0.9,
    grid(columns: (1fr, auto), align: horizon, kind, if it.audience == "gm" { stamp(look) }),
    title,
    ..if it.subtitle != "" and not is-tight { (text(size: look.size + 1pt, weight: 500, it.subtitle),) },
  )
  let tally = if it.tally != none {
    pad(left: 18pt, align(right, stack(
      spacing: 6pt,
      caption(look, it.tally.label),
      if it.tally.figure == "" { box(width: 76pt, height: 30pt, radius: 2.5pt, stroke: 0.6pt + look.pencil) } else {
        display(look, 26pt, it.tally.figure)
      },
      ..if it.tally.stars != none { (stars(look, it.tally.stars, size: 13pt),) },
      ..if it.tally.note != "" { (quiet(look, it.tally.note),) },
    )))
  }
  let face = if it.portrait != none { pad(right: 15pt, portrait(look, it.portrait, (88pt, 70pt, 54pt).at(look.squeeze), look.accent)) }
  block(below: look.gap * 1.3, grid(columns: (auto, 1fr, auto), align: horizon, face, lines, tally))
}

#let typeset(look, body) = {
  let stretch = if look.squeeze == 2 { 87.5% } else { 100% }
  set text(font: look.body, size: look.size, fill: look.ink, stretch: stretch, number-type: "lining")
  set text(top-edge: 0.8em, bottom-edge: -0.2em)
  set par(leading: look.leading, spacing: look.gap, linebreaks: "simple")
  show heading: it => it.body
  show heading: set text(size: look.size, weight: 400)
  // Zilla Slab gives its lining figures only to Latin text, which a bare number is not known to be.
  if look.figures-script == none { body } else {
    show regex("[0-9]+"): set text(script: look.figures-script)
    body
  }
}

#let footer(look, it) = context {
  set text(font: look.body, size: 8pt, fill: look.grey, number-type: "lining")
  grid(
    columns: (1fr, auto),
    column-gutter: 12pt,
    box(height: 1.1em, clip: true, inset: (top: 2pt), (it.title, it.kind).filter(part => part != "").join(" · ")),
    pad(top: 2pt, {
      if it.audience == "gm" { strong(job.stamp) + " · " }
      [Page #counter(page).display() of #counter(page).final().first()]
    }),
  )
}

#let whole(look, it, spare: 0pt) = typeset(look, masthead(look, it) + flow(look, it.blocks, spare: spare))

// A sheet is squeezed until it fits. If nothing in it can then take up the spare height, its type is enlarged.
#let on-one-page(look-at, it) = layout(room => {
  let spare-with(look) = room.height - measure(whole(look, it), width: room.width).height - 1pt
  let has-log = it.blocks.any(each => each.is == "Log")
  for squeeze in range(3) {
    let look = look-at(squeeze: squeeze)
    let spare = spare-with(look)
    // A log shrinks too little for it to be worth measuring again, once it is far over.
    if has-log and spare < -room.height / 2 { return whole(look, it) }
    if spare < 0pt { continue }
    if spare > 50pt and not has-log and not it.blocks.any(_grows) {
      for more in (2pt, 1.5pt, 1pt, 0.5pt) {
        let larger = look + (size: look.size + more, pad: look.pad + more / 4, gap: look.gap + more)
        if spare-with(larger) >= 0pt { return whole(larger, it) }
      }
    }
    return whole(look, it, spare: spare)
  }
  whole(look-at(squeeze: 1), it)
})

#let sheet(it) = {
  let look-at = look-of.with(it.game, job.save_ink)
  let look = look-at()
  if it.blocks.len() == 1 and it.blocks.first().is in _bills {
    let bill = it.blocks.first()
    let warning = if it.audience == "gm" { align(center, text(size: 8pt, job.stamp)) }
    return typeset(look, _bills.at(bill.is)(look, it, bill, warning))
  }
  page(margin: (x: 34pt, top: 30pt, bottom: 38pt), footer: footer(look, it), footer-descent: 8pt, {
    if it.one_page { on-one-page(look-at, it) } else { whole(look, it) }
  })
}

#set document(title: job.sheets.first().title)
#set page(paper: job.paper)
#for each in job.sheets { sheet(each) }
