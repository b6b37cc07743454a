// Type, and the spans of `documents/model.py`.

#import "looks.typ": *

#let display(look, size, body, fill: auto) = text(
  ..look.display,
  size: size * look.display-scale,
  fill: if fill == auto { look.ink } else { fill },
  top-edge: "cap-height",
  bottom-edge: "baseline",
  upper(body),
)

// One line of display type, as large as the width allows. Below `least` it wraps instead.
#let fitted(look, most, least, body, fill: auto) = layout(room => {
  let natural = measure(display(look, most, body)).width
  let size = if natural > room.width { calc.max(least, most * (room.width / natural) * 0.99) } else { most }
  set par(leading: size * 0.24)
  display(look, size, body, fill: fill)
})

// A title such as "Kane v Murphy", with the "v" small, since display type is all capitals.
#let versus(title) = title.split(" v ").join(text(size: 0.65em, " v "))

#let caption(look, body, fill: auto, size: 7.5pt) = text(
  size: size,
  weight: 700,
  tracking: 0.08em,
  fill: if fill == auto { look.grey } else { fill },
  upper(body),
)

#let quiet(look, body) = text(size: 9pt, fill: look.grey, body)

#let star(size, fill, stroke: none) = box(width: size, height: size * 0.95, polygon(
  fill: fill,
  stroke: stroke,
  ..range(10).map(corner => {
    let reach = size * if calc.even(corner) { 0.52 } else { 0.22 }
    (size / 2 + reach * calc.sin(corner * 36deg), size * 0.52 - reach * calc.cos(corner * 36deg))
  }),
))

#let stars(look, count, size: 10pt) = if count < 0 { strong[Below zero] } else {
  let edge = (paint: look.ink, thickness: size / 26, join: "round")
  let each = range(5).map(place => star(size, if place < count { look.gold }, stroke: edge))
  box(baseline: size * 0.14, stack(dir: ltr, spacing: size * 0.14, ..each))
}

// Dice differ in weight and outline as well as in ground, so that they survive any printer.
#let die(look, face, mark) = {
  let (fill, stroke, ink) = if mark == "s" {
    (if not look.save-ink { luma(218) }, 0.9pt + look.ink, look.ink)
  } else if mark == "b" {
    if look.save-ink { (none, 1.9pt + black, black) } else { (look.ink, 0.9pt + look.ink, white) }
  } else if mark == "x" {
    (none, 1.1pt + look.red, look.red)
  } else { (none, 0.5pt + look.pencil, look.grey) }
  let figure = text(size: 9pt, weight: if mark == "-" { 400 } else { 700 }, fill: ink, str(face))
  let radius = if mark == "x" { 50% } else { 2.5pt }
  box(width: 13pt, height: 13pt, baseline: 3.5pt, radius: radius, fill: fill, stroke: stroke, align(
    center + horizon,
    figure,
  ))
}

#let card(look, name) = {
  let ink = if name.contains(regex("[♥♦]|^red")) { look.red } else { look.ink }
  let face = align(horizon, text(size: 9pt, weight: 600, fill: ink, name))
  box(height: 15pt, baseline: 4.5pt, inset: (x: 2pt), radius: 2pt, stroke: 0.5pt + look.pencil, face)
}

#let _spaced(pieces) = pieces.join(h(2pt, weak: true) + sym.zws)

#let write(look, it) = if type(it) == str { it } else if type(it) == array {
  for span in it { write(look, span) }
} else if it.is == "Display" {
  text(..look.display, size: (look.size + 4pt) * look.display-scale, top-edge: 0.95em, upper(versus(it.text)))
} else if it.is == "Strong" { strong(it.text) } else if it.is == "Quiet" {
  quiet(look, it.text)
} else if it.is == "Thrown" {
  let marks = it.marks.clusters()
  _spaced(it.faces.enumerate().map(((at, face)) => die(look, face, marks.at(at, default: "-"))))
} else if it.is == "Hand" { _spaced(it.cards.map(card.with(look))) } else if it.is == "Boxes" {
  let one = box(width: look.box, height: look.box, radius: 2pt, stroke: 0.6pt + look.pencil)
  box(baseline: (look.box - 6.5pt) / 2, stack(dir: ltr, spacing: 1.5pt, ..(one,) * it.count))
} else if it.is == "Gap" {
  box(width: it.letters * 0.5em, height: look.box - 2pt, baseline: 2pt, stroke: (bottom: 0.6pt + look.pencil))
} else if it.is == "Stars" { stars(look, it.count) } else if it.is == "Wrap" { linebreak() }

// The words of a text, without its marks.
#let words(it) = if type(it) == str { it } else if type(it) == array { it.map(words).sum(default: "") } else {
  it.at("text", default: "#")
}

// Facts that follow one another along a line. A short one is never split between lines.
#let run-in(look, facts) = {
  let each = facts.filter(fact => words(fact.text) != "").map(fact => {
    let whole = caption(look, fact.label) + [~~] + write(look, fact.text)
    if words(fact.text).len() < 50 { box(whole) } else { whole }
  })
  each.join(h(9pt, weak: true) + sym.zws)
}

// Whether a text, in this share of the page's width, could outgrow a page and so must be free to split.
#let is-tall(it, share) = {
  let all = words(it)
  all.len() / (share * 90) + all.matches("\n").len() > 30
}

#let portrait(look, it, size, colour, ground: auto) = box(
  width: size,
  height: size,
  radius: look.radius * 1.5,
  clip: true,
  fill: if ground == auto { tint(look, colour) } else { ground },
  stroke: calc.max(0.8pt, size / 80) + colour,
  if it.picture.len() > 0 { image(bytes(it.picture), width: size, height: size, fit: "cover") } else {
    align(center + horizon, display(look, size * 0.42, it.initials, fill: colour))
  },
)
