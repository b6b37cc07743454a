// The figures of `documents/figures.py` that stand among a sheet's other blocks.

#import "text.typ": *

#let verdict(look, it) = block(
  width: 100%,
  inset: (x: 11pt, y: 9pt),
  radius: look.radius,
  fill: look.wash,
  stroke: 1.2pt + look.ink,
  breakable: is-tall(it.headline, 0.5),
  grid(
    columns: (1fr, auto),
    column-gutter: 12pt,
    align: horizon,
    {
      set par(spacing: 4pt)
      par(text(size: 14pt, weight: 700, if it.headline == "" [So far] else { it.headline }))
      par(run-in(look, it.facts))
    },
    if it.stars != none { stars(look, it.stars, size: 21pt) },
  ),
)

#let _rolls(look, rolls, widths) = grid(
  columns: (1fr, ..widths),
  column-gutter: 5pt,
  row-gutter: 3.5pt,
  align: (left, right, right),
  ..for roll in rolls {
    (
      pad(top: 2pt, left: if roll.follows { 8pt } else { 0pt }, {
        roll.who + ", " + text(weight: 600, roll.test)
        if roll.reasons != "" { linebreak() + text(size: 8pt, fill: look.grey, roll.reasons) }
      }),
      write(look, roll.shown),
      pad(top: 2pt, roll.result),
    )
  },
)

#let _passage(look, it, is-scored, widths) = {
  let (rolls, remarks) = (true, false).map(wanted => it.lines.filter(line => (line.is == "Roll") == wanted))
  let told = remarks.map(remark => write(look, remark.text)).join(" ")
  let length = words(remarks.map(remark => remark.text))
  let title = if it.title != "" { text(size: 10pt, weight: 700, it.title) }
  // A long telling runs under the dice, where it has the width of the page.
  let is-beside = rolls.len() > 0 and length.len() < 110 + 45 * rolls.len()
  let body = if rolls.len() == 0 { pad(top: 2pt, text(size: 10pt, (title, told).filter(part => part != none).join(linebreak()))) } else {
    let story = (title, if is-beside { told }).filter(part => part != none).join(linebreak())
    grid(columns: (34%, 1fr), column-gutter: 9pt, pad(top: 2pt, story), _rolls(look, rolls, widths))
    if not is-beside { block(above: 4pt, told) }
  }
  block(
    width: 100%,
    spacing: 0pt,
    inset: (top: look.pad - 0.5pt, bottom: look.pad + 1pt),
    stroke: (bottom: 0.4pt + look.hair),
    breakable: rolls.len() > 18 or is-tall(length, 0.9) or is-tall(it.title, 0.25),
    grid(
      columns: (23pt, 1fr, if is-scored { 30pt } else { 0pt }),
      pad(top: 2pt, display(look, 14pt, it.number, fill: look.grey)),
      body,
      align(right, pad(top: 2pt, display(look, 14pt, it.score, fill: if it.score.starts-with("−") { look.red } else { auto }))),
    ),
  )
}

#let log(look, it) = {
  set text(size: 9pt)
  let is-scored = it.passages.any(passage => passage.score != "")
  set par(leading: 0.14em)
  // The dice and the results get the width that the longest of each needs, within reason.
  let rolls = it.passages.map(passage => passage.lines).flatten().filter(line => line.is == "Roll")
  let pieces = rolls.map(roll => roll.shown.at("faces", default: ()).len() + 1.5 * roll.shown.at("cards", default: ()).len())
  let letters = rolls.map(roll => roll.result.clusters().len())
  let widths = (calc.min(if rolls.any(roll => roll.shown.is == "Hand") { 10 } else { 7 }, calc.max(0, ..pieces)) * 15.2pt, calc.min(20, calc.max(0, ..letters)) * 4.6pt + 4pt)
  for passage in it.passages { _passage(look, passage, is-scored, widths) }
}

#let _bar(look, share) = box(width: 100%, height: 5pt, radius: 2.5pt, stroke: 0.5pt + look.pencil, if share > 0 {
  align(left, box(width: share * 100%, height: 100%, radius: 2.5pt, fill: if look.save-ink { look.pencil } else { look.accent }))
})

#let _track(look, it) = {
  let pencil = box(width: 100%, height: 17pt, radius: 2.5pt, stroke: 0.6pt + look.pencil)
  grid(
    columns: (1fr, 66pt, 32pt, 43pt),
    column-gutter: 6pt,
    align: (left + horizon, left + horizon, horizon, right + horizon),
    strong(it.label) + linebreak() + quiet(look, it.level),
    if it.share != none { stack(spacing: 3.5pt, _bar(look, it.share), text(size: 8pt, fill: look.grey, it.progress)) },
    pencil,
    if it.figure == "" { pencil } else { text(..look.display, size: 14pt, it.figure) },
    ..if it.note != "" { (grid.cell(colspan: 4, inset: (top: 1pt), text(size: 8pt, fill: look.grey, it.note)),) },
  )
}

#let tracks(look, it) = {
  set par(leading: 0.12em)
  grid(
    columns: (1fr, 1fr),
    column-gutter: 22pt,
    inset: (y: look.pad * 0.7),
    stroke: (bottom: 0.4pt + look.hair),
    ..it.items.map(track => grid.cell(breakable: false, _track(look, track))),
  )
}

#let _pips(look, filled, count) = range(count).map(at => {
  let fill = if at < filled { if look.save-ink { look.pencil } else { look.accent } }
  box(circle(radius: 3.6pt, fill: fill, stroke: 0.6pt + look.ink))
}).join(h(2.4pt, weak: true) + sym.zws)

#let tiles(look, it) = {
  let across = if it.items.len() <= 6 { it.items.len() } else { 4 }
  let height = (34pt, 26pt, 20pt).at(look.squeeze)
  grid(
    columns: (1fr,) * across,
    gutter: 8pt,
    ..it.items.map(tile => block(width: 100%, inset: 7pt, radius: look.radius, stroke: 0.9pt + look.ink, breakable: false, {
      set block(spacing: 3pt)
      block(caption(look, tile.label))
      block(height: height, width: 100%, align(horizon, fitted(look, height * 0.85, 9pt, tile.figure)))
      if tile.pips > 0 { block(_pips(look, tile.filled, tile.pips)) }
      if tile.note != "" { block(quiet(look, tile.note)) }
    })),
  )
}

#let ruled(look, it, spare) = {
  let pitch = 19pt
  let one = block(width: 100%, height: pitch, spacing: 0pt, stroke: (bottom: 0.5pt + look.hair))
  block(above: 0pt, one * (it.lines + calc.floor(spare / pitch)))
}

// Short rules in three columns, each as near a third of the whole as the rules allow.
#let reminders(look, it) = {
  set text(size: 9pt)
  let each = it.items.map(fact => text(weight: 700, fill: look.accent, fact.label + ". ") + write(look, fact.text))
  if look.squeeze == 2 { return each.join(" ") }
  let sizes = it.items.map(fact => words(fact.text).len() + 30)
  let parts = ((), (), ())
  for (at, rule) in each.enumerate() {
    let middle = sizes.slice(0, at).sum(default: 0) + sizes.at(at) / 2
    parts.at(calc.floor(3 * middle / sizes.sum())).push(rule)
  }
  block(width: 100%, inset: 7pt, radius: look.radius, fill: look.wash, stroke: if look.save-ink { 0.5pt + look.pencil }, grid(
    columns: (1fr,) * 3,
    column-gutter: 11pt,
    ..parts.map(part => stack(spacing: 4pt, ..part)),
  ))
}

#let corners(look, it) = grid(
  columns: (1fr,) * it.boxes.len(),
  column-gutter: 12pt,
  ..it.boxes.map(each => {
    let colour = corner-colour(look, each.corner)
    let ink = if look.save-ink { black } else { white }
    block(width: 100%, stroke: 1pt + colour, radius: look.radius, clip: true, breakable: false, {
      block(width: 100%, inset: 7pt, below: 0pt, fill: if not look.save-ink { colour }, stroke: (bottom: 1pt + colour), {
        block(below: 4pt, caption(look, each.label, fill: ink))
        block(height: 14pt, align(horizon, fitted(look, 17pt, 7pt, each.name, fill: ink)))
      })
      block(inset: 7pt, above: 0pt, grid(columns: (1fr, 1fr), gutter: 6pt, align: horizon, ..each.lines.map(write.with(look))))
    })
  }),
)

#let scorecard(look, it, spare) = {
  let count = it.judges
  let extra = calc.min(spare / (it.rounds.len() + 1) / 2, 20pt)
  let corners = ("red", "blue").map(corner => look.at(corner))
  let across(side, middle) = if count == 0 { middle } else { side(0) + middle + side(1) }
  let each-judge(cells) = side => range(count).map(judge => cells(side, judge)).flatten()
  let pair(each) = each-judge((side, judge) => {
    let cell = table.cell.with(fill: tint(look, corners.at(side)))
    if each.points.len() == 0 { return (cell[], table.cell[]) }
    let points = each.points.at(judge)
    let weight = if points.at(side) > points.at(1 - side) { 900 } else { 400 }
    (cell(text(size: 12pt, weight: weight, str(points.at(side)))), quiet(look, str(each.running.at(judge).at(side))))
  })
  let total = each-judge((side, judge) => table.cell(colspan: 2, stroke: 1.2pt + look.ink, {
    let points = it.totals.at(judge, default: none)
    if points == none { box(height: 14pt) } else {
      let figure = display(look, 17pt, str(points.at(side)), fill: corners.at(side))
      box(inset: (y: 3pt), stroke: if points.at(side) > points.at(1 - side) { (bottom: 1.5pt + corners.at(side)) }, figure)
    }
  }))
  let name(side) = (table.cell(colspan: 2 * count, inset: 5pt, fill: if not look.save-ink { corners.at(side) }, {
    fitted(look, 13pt, 8pt, (it.red, it.blue).at(side), fill: if look.save-ink { black } else { white })
  }),)
  let small(words, ..options) = table.cell(inset: (y: 2pt), ..options, text(size: 7.5pt, weight: 700, fill: look.grey, upper(words)))
  table(
    columns: across(side => (26pt,) * 2 * count, (34pt, 1fr)),
    align: center + horizon,
    inset: (x: 1pt, y: look.pad + 1pt + extra),
    stroke: 0.5pt + look.pencil,
    ..if count > 0 {
      (table.header(
        ..across(name, (small("Round", rowspan: 3), small("How it went", rowspan: 3))),
        ..across(each-judge((side, judge) => small("Judge " + str(judge + 1), colspan: 2)), ()),
        ..across(each-judge((side, judge) => (small("Pts"), small("Sum"))), ()),
      ),)
    },
    ..for each in it.rounds {
      let how = table.cell(align: left + horizon, inset: (x: 5pt), breakable: false, text(size: 9pt, write(look, each.how)))
      across(pair(each), (display(look, 13pt, each.label), how))
    },
    ..if count > 0 { across(total, (table.cell(colspan: 2, stroke: 1.2pt + look.ink, display(look, 13pt, "Total")),)) },
  )
}

#let signatures(look, it) = grid(
  columns: (1fr,) * it.names.len(),
  column-gutter: 20pt,
  ..it.names.map(name => block(width: 100%, inset: (top: 48pt), breakable: false, {
    block(width: 100%, inset: (top: 4pt), stroke: (top: 0.8pt + look.ink), strong(name))
  })),
)

#let timeline(look, it) = for (at, each) in it.moments.enumerate() {
  let thread = (paint: look.accent, thickness: 1.2pt, dash: if it.is_ahead { "dashed" } else { "solid" })
  let is-solid = not (it.is_ahead or look.save-ink)
  let knot = circle(radius: 4.5pt, fill: if is-solid { look.accent } else { white }, stroke: 1.2pt + look.accent)
  block(width: 100%, spacing: 0pt, breakable: is-tall((each.title, each.text), 0.6), grid(
    columns: (112pt, 1fr, auto),
    inset: (x, y) => (y: 7pt, left: if x > 0 { 15pt } else { 0pt }, right: if x == 0 { 15pt } else { 0pt }),
    stroke: (x, y) => if x == 1 { (left: thread) },
    align(right, strong(each.when) + linebreak() + quiet(look, each.where)),
    place(dx: -19.5pt, dy: 1.5pt, knot) + text(size: 12pt, weight: 700, each.title) + if words(each.text) != "" { linebreak() + write(look, each.text) },
    if each.stars != none { stars(look, each.stars, size: 12pt) },
  ))
}

#let podium(look, it) = grid(
  columns: (1fr,) * 3,
  column-gutter: 12pt,
  ..it.places.map(each => grid(
    columns: (auto, 1fr),
    column-gutter: 8pt,
    align: horizon,
    portrait(look, each.portrait, 62pt, if each.label == it.places.first().label { look.accent } else { look.ink }),
    stack(spacing: 5pt, caption(look, each.label, fill: look.accent), fitted(look, 16pt, 11pt, each.portrait.name), quiet(look, each.note)),
  )),
)

#let belt(look, it) = block(width: 100%, sticky: true, breakable: false, {
  let (ground, plate, ink) = if look.save-ink { (none, black, black) } else { (look.ink, look.gold, white) }
  block(width: 100%, inset: 10pt, radius: look.radius * 2, fill: ground, stroke: 1.2pt + look.ink, grid(
    columns: (auto, 1fr, auto),
    column-gutter: 13pt,
    align: horizon,
    stack(dir: ltr, spacing: 5pt, ..it.holders.slice(0, calc.min(3, it.holders.len())).map(each => portrait(look, each, 76pt, plate, ground: ground))),
    stack(spacing: 7pt, caption(look, it.title, fill: plate, size: 10pt), fitted(look, 38pt, 16pt, it.champion, fill: ink), text(fill: ink, it.note)),
    star(30pt, if not look.save-ink { plate }, stroke: 1pt + plate),
  ))
})
