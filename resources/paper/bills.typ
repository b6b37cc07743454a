// The two sheets that are made for a wall: a show's poster and the booth's handbill.

#import "text.typ": *

// The parts from top to bottom with the spare height shared between them, or scaled down if there is none.
#let _spread(parts) = layout(room => {
  let natural = block(width: room.width, stack(spacing: 12pt, ..parts))
  let height = measure(natural).height
  if height > room.height { scale(room.height / height * 99.9%, reflow: true, natural) } else {
    block(width: 100%, height: room.height, stack(spacing: 1fr, ..parts))
  }
})

#let _rays(colour, from) = place(top + left, layout(page => {
  let (x, y) = (page.width / 2, page.height * from)
  let far(angle) = (x + 900pt * calc.cos(angle), y + 900pt * calc.sin(angle))
  for ray in range(18) {
    place(curve(fill: colour, curve.move((x, y)), curve.line(far(ray * 20deg - 5deg)), curve.line(far(ray * 20deg + 5deg)), curve.close()))
  }
}))

#let _ornament(colour, width: 100%) = box(width: width, grid(
  columns: (1fr, auto, auto, auto, 1fr),
  column-gutter: 6pt,
  align: horizon,
  line(length: 100%, stroke: 0.9pt + colour),
  ..(7pt, 12pt, 7pt).map(size => star(size, colour)),
  line(length: 100%, stroke: 0.9pt + colour),
))

#let _versus(inks, names) = names.join(text(size: 0.62em, fill: inks.gold, "  v  "))

#let _main-event(look, inks, it, size) = {
  let flag = block(inset: (x: 16pt, y: 7pt), fill: inks.flag, stroke: (y: 1.2pt + inks.gold), {
    display(look, 17pt, it.label, fill: inks.on-flag)
  })
  let count = it.sides.len()
  let side(at, each) = {
    let colour = inks.corners.at(calc.rem(at, inks.corners.len()))
    let faces = each.portraits.slice(0, calc.min(4, each.portraits.len()))
    let across = calc.min(2, calc.max(1, faces.len()))
    let edge = calc.min(size, 420pt / count / across - 4pt, if faces.len() > 2 { size / 2 } else { size })
    let face(who) = portrait(look, who, edge, inks.text, ground: if not look.save-ink { colour })
    (
      grid(columns: across, gutter: 5pt, ..faces.map(face)),
      // Every name is set at the size that the longest allows.
      layout(room => {
        let widest = calc.max(..it.sides.map(each => measure(display(look, 46pt, each.name)).width))
        let size = calc.max(if count > 2 { 20pt } else { 30pt }, calc.min(46pt, 45pt * (room.width / widest)))
        set par(leading: size * 0.24)
        display(look, size, each.name, fill: inks.text)
      }),
      caption(look, each.note, fill: inks.soft, size: 10pt),
    )
  }
  let line-up = if count in (2, 3, 4) {
    let cells = it.sides.enumerate().map(pair => side(..pair))
    grid(
      columns: ((1fr,) * count).intersperse(if count == 2 { 44pt } else { 22pt }),
      row-gutter: (14pt, 9pt),
      align: (x, y) => center + if y == 2 { top } else { horizon },
      ..cells.map(each => each.at(0)).intersperse(display(look, if count == 2 { 44pt } else { 22pt }, "v", fill: inks.gold)),
      ..cells.map(each => each.at(1)).intersperse(none),
      ..cells.map(each => each.at(2)).intersperse(none),
    )
  } else { fitted(look, 46pt, 27pt, _versus(inks, it.sides.map(each => each.name)), fill: inks.text) }
  stack(spacing: 16pt, flag, line-up, ..if it.note != "" { (text(size: 13pt, weight: 600, fill: inks.soft, it.note),) })
}

#let _undercard(look, inks, it, size) = stack(
  spacing: 8pt,
  ..if it.label != "" { (caption(look, it.label, fill: inks.gold, size: 9pt),) },
  fitted(look, size, 13pt, _versus(inks, it.sides.map(each => each.name)), fill: inks.text),
  ..if it.note != "" { (text(fill: inks.soft, it.note),) },
)

#let poster(look, document, it, footer) = {
  let night = look.ink.darken(15%)
  let inks = if look.save-ink {
    (text: black, soft: look.grey, gold: black, flag: none, on-flag: black, corners: (black,))
  } else {
    (text: rgb("#fff8ea"), soft: rgb("#d9d2c3"), gold: look.gold, flag: look.gold, on-flag: night, corners: (look.red, look.blue, rgb("#1d6b4f"), rgb("#6a3391")))
  }
  let backdrop = {
    if not look.save-ink { _rays(color.mix((night, 84%), (look.red, 16%)), 0.38) }
    place(center + horizon, rect(width: 100% - 40pt, height: 100% - 40pt, stroke: 2.4pt + inks.gold))
    place(center + horizon, rect(width: 100% - 50pt, height: 100% - 50pt, stroke: 0.6pt + inks.gold))
  }
  set page(margin: (x: 46pt, top: 50pt, bottom: 62pt), fill: if look.save-ink { white } else { night }, background: backdrop, footer: text(fill: inks.text, footer), footer-descent: 12pt)
  set align(center)
  set text(fill: inks.text)
  let head = stack(
    spacing: 13pt,
    ..if it.lead != "" { (caption(look, it.lead, fill: inks.gold, size: 11pt),) },
    fitted(look, 76pt, 38pt, document.title, fill: inks.text),
    text(size: 15pt, weight: 600, document.subtitle),
  )
  let rest = it.bouts.slice(calc.min(1, it.bouts.len()))
  let across = if rest.len() > 4 { 2 } else { 1 }
  let rows = rest.chunks(across).map(row => grid(
    columns: (1fr,) * row.len(),
    column-gutter: 18pt,
    ..row.map(each => _undercard(look, inks, each, if across == 1 { 25pt } else { 18pt })),
  ))
  _spread((
    head,
    ..if it.bouts.len() > 0 { (_main-event(look, inks, it.bouts.first(), if rows.len() > 3 { 132pt } else if rows.len() > 1 { 158pt } else { 200pt }),) },
    _ornament(inks.gold, width: 60%),
    ..rows,
    ..if it.also.len() > 0 { (text(size: 13pt, style: "italic", fill: inks.soft, it.also.join(linebreak())),) },
  ))
}

// A name on two lines, if it has words for both, so that each can be as wide as the page.
#let _in-two(name) = {
  let all = name.split()
  let cut = calc.max(1, calc.floor(all.len() / 2))
  if all.len() < 2 { (name,) } else { (all.slice(0, cut).join(" "), all.slice(cut).join(" ")) }
}

#let handbill(look, document, it, footer) = {
  let backdrop = {
    if not look.save-ink {
      place(center + horizon, block(width: 100% - 44pt, height: 100% - 44pt, clip: true, _rays(look.wash.darken(4%), 0.36)))
    }
    place(center + horizon, rect(width: 100% - 44pt, height: 100% - 44pt, stroke: if look.save-ink { 2pt } else { 7pt } + look.accent))
    place(center + horizon, rect(width: 100% - 62pt, height: 100% - 62pt, stroke: 1pt + look.ink))
    for across in (left, right) {
      for down in (top, bottom) { place(across + down, pad(38pt, star(15pt, look.accent))) }
    }
  }
  set page(margin: (x: 58pt, top: 62pt, bottom: 62pt), fill: if look.save-ink { white } else { look.wash }, background: backdrop, footer: footer, footer-descent: 10pt)
  set align(center)
  let cry(each) = if each.voice == "shout" {
    stack(spacing: 12pt, .._in-two(each.text).map(part => fitted(look, 120pt, 34pt, part, fill: look.accent)))
  } else if each.voice == "call" {
    pad(x: 14pt, fitted(look, 38pt, 18pt, each.text))
  } else if each.voice == "banner" {
    let ink = if look.save-ink { black } else { look.wash }
    block(width: 100%, inset: 11pt, fill: if not look.save-ink { look.blue }, stroke: (y: 2pt + look.ink), fitted(look, 30pt, 16pt, each.text, fill: ink))
  } else { text(size: 17pt, weight: 500, style: "italic", each.text) }
  let terms = grid(
    columns: (1fr,) * it.terms.len(),
    inset: (x: 5pt, y: 2pt),
    stroke: (x, y) => if x > 0 { (left: 0.8pt + look.ink) },
    ..it.terms.map(fact => stack(spacing: 7pt, box(height: 10pt, fitted(look, 14pt, 8pt, fact.label, fill: look.accent)), text(size: 11.5pt, weight: 500, write(look, fact.text)))),
  )
  _spread((
    ..it.cries.filter(each => each.text != "").map(cry),
    _ornament(look.accent),
    terms,
    _ornament(look.accent),
    text(size: 11.5pt, it.small_print),
    ..if document.subtitle != "" { (caption(look, document.subtitle, fill: look.ink, size: 12pt),) },
  ))
}
