// Each game's type and colours. Every function in these templates takes one of these as `look`.

#let _fallbacks = ("DejaVu Sans", "Arial", "Segoe UI Symbol")

// Anton and Alfa Slab have one weight. They are asked for in bold so that a font that stands in for them is bold.
#let _wrestling = (
  body: ("Barlow", .._fallbacks),
  display: (font: ("Anton", .._fallbacks), weight: 700),
  display-scale: 1,
  ink: rgb("#17171b"),
  accent: rgb("#b3231c"),
  rule: "plain",
  figures-script: none,
  radius: 4pt,
)

#let _games = (
  grappling: (
    body: ("Zilla Slab", .._fallbacks),
    display: (font: ("Alfa Slab One", .._fallbacks), weight: 700),
    display-scale: 0.84,
    ink: rgb("#2a1c12"),
    accent: rgb("#8c2318"),
    blue: rgb("#1d5547"),
    wash: rgb("#f8f0dc"),
    rule: "double",
    figures-script: "latn",
    radius: 0pt,
  ),
  boxing: (
    display: (font: ("Barlow", .._fallbacks), weight: 900, stretch: 87.5%, style: "italic"),
    display-scale: 1.06,
    rule: "band",
    radius: 0pt,
  ),
)

// `squeeze` runs from 0, for a sheet with room to spare, to 2, for one that only just fits its page.
#let look-of(game, save-ink, squeeze: 0) = {
  let look = _wrestling + (blue: rgb("#1c4c9c"), gold: rgb("#f0b323"), wash: luma(243))
  look += _games.at(game, default: (:))
  look += (red: look.accent, grey: luma(88), hair: luma(190), pencil: luma(125))
  if save-ink {
    look += (ink: black, accent: black, red: black, blue: black, gold: black, wash: none)
  }
  look + (
    save-ink: save-ink,
    squeeze: squeeze,
    size: (10pt, 9pt, 9pt).at(squeeze),
    leading: (0.26em, 0.18em, 0.08em).at(squeeze),
    gap: (9pt, 6pt, 3.5pt).at(squeeze),
    pad: (4pt, 2.4pt, 1pt).at(squeeze),
    box: (12.5pt, 12pt, 10.5pt).at(squeeze),
  )
}

#let corner-colour(look, corner) = if corner == none { look.ink } else { look.at(corner) }

#let tint(look, colour) = if not look.save-ink { colour.lighten(90%) }
