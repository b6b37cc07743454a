// The two charts of `documents/figures.py`.

#import "text.typ": *

#let _at(x, y, body) = place(dx: x - 20pt, dy: y - 10pt, box(width: 40pt, height: 20pt, align(center + horizon, body)))

#let climb(look, it) = layout(room => {
  let (height, margin) = ((110pt, 88pt, 72pt).at(look.squeeze), 44pt)
  let values = (0, ..it.points.map(point => point.value), ..it.guides.map(guide => guide.value))
  let (low, high) = (calc.min(..values), calc.max(1, ..values))
  let step = (room.width - margin - 10pt) / calc.max(it.length, it.points.len())
  let y(value) = 8pt + (height - 16pt) * (high - value) / (high - low)
  let path = ((margin, y(0)), ..it.points.enumerate(start: 1).map(((at, point)) => (margin + at * step, y(point.value))))
  let reach = calc.min(6.5pt, step * 0.46)
  block(width: 100%, height: height, breakable: false, {
    place(polygon(stroke: none, fill: tint(look, look.gold.darken(10%)), ..path, (path.last().first(), y(0))))
    let labelled = height
    for guide in it.guides {
      let dotted = (paint: look.pencil, thickness: 0.5pt, dash: "dotted")
      place(line(start: (margin, y(guide.value)), end: (room.width, y(guide.value)), stroke: dotted))
      if labelled - y(guide.value) > 7pt {
        labelled = y(guide.value)
        place(dy: labelled - 4pt, text(size: 8pt, fill: look.grey, guide.label))
      }
    }
    place(line(start: (margin, y(0)), end: (room.width, y(0)), stroke: 0.6pt + look.pencil))
    if it.points.any(point => point.bad) {
      let key = box(rotate(45deg, square(size: 5pt, stroke: 1pt + look.red))) + [~~] + it.bad_means
      place(bottom + right, dy: 3pt, text(size: 8pt, fill: look.grey, key))
    }
    let stroke = (paint: look.ink, thickness: 1.6pt, join: "round")
    place(curve(stroke: stroke, curve.move(path.first()), ..path.slice(1).map(curve.line)))
    for (point, (x, y)) in it.points.zip(path.slice(1)) {
      let (fill, ink) = if point.bad or look.save-ink { (white, if point.bad { look.red } else { black }) } else { (look.ink, white) }
      let edge = 1.2pt + if point.bad { look.red } else { look.ink }
      _at(x, y, if point.bad { rotate(45deg, square(size: reach * 1.8, fill: fill, stroke: edge)) } else {
        circle(radius: reach, fill: fill, stroke: edge)
      })
      if reach > 5pt { _at(x, y, text(size: 7.5pt, weight: 700, fill: ink, point.label)) }
    }
  })
})

#let tussle(look, it) = layout(room => {
  let (half, margin) = ((38pt, 28pt, 22pt).at(look.squeeze), 84pt)
  let most = calc.max(it.scale, ..it.bars.map(bar => calc.max(bar.red, bar.blue)))
  let step = (room.width - margin) / calc.max(it.length, it.bars.len())
  let width = calc.min(step * 0.78, 34pt)
  let (middle, gap) = (half + 16pt, 6.5pt)
  block(width: 100%, height: 2 * middle, breakable: false, {
    for (name, corner, top) in ((it.red, "red", 0pt), (it.blue, "blue", middle)) {
      let name = fitted(look, 12pt, 7pt, name, fill: look.at(corner))
      place(dy: top, box(width: margin - 8pt, height: middle, clip: true, align(horizon, name)))
    }
    for edge in (-gap, gap) {
      place(line(start: (margin, middle + edge), end: (room.width, middle + edge), stroke: 0.5pt + look.pencil))
    }
    let every = calc.ceil(13pt / step)
    for (at, bar) in it.bars.enumerate() {
      let x = margin + (at + 0.5) * step
      if calc.rem(at, every) == 0 { _at(x, middle, text(size: 7.5pt, weight: 600, bar.label)) }
      for (corner, sign) in (("red", -1), ("blue", 1)) {
        let height = (half - 4pt) * bar.at(corner) / most
        let paint = if look.save-ink { (stroke: 0.8pt + black) } else { (fill: look.at(corner)) }
        let top = if sign < 0 { middle - gap - height } else { middle + gap }
        if height > 0pt { place(dx: x - width / 2, dy: top, rect(width: width, height: height, ..paint)) }
        if bar.noted == corner { _at(x, middle + sign * (gap + height + 6pt), text(size: 8pt, weight: 700, bar.note)) }
      }
    }
  })
})
