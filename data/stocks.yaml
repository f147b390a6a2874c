# The papers, card sizes and pre-cut stocks that `print:` knows by name. Sizes are width x height.
papers:
  letter: 8.5 x 11 in
  legal: 8.5 x 14 in
  tabloid: 11 x 17 in
  a3: 297 x 420 mm
  a4: 210 x 297 mm
  a5: 148 x 210 mm

cards:
  poker: 63 x 88 mm
  bridge: 57 x 89 mm
  tarot: 70 x 120 mm
  mini: 44 x 67 mm
  business: 85 x 55 mm
  index: 5 x 3 in
  index-5x3: 5 x 3 in
  index-6x4: 6 x 4 in
  a7: 74 x 105 mm
  a6: 105 x 148 mm

# A game describes its own in the same way, under `stocks:` in game.yaml.
stocks:
  avery-5371: {paper: letter, card: 3.5 x 2 in, columns: 2, rows: 5, left: 0.75 in, top: 0.5 in}
  avery-5388: {paper: letter, card: 5 x 3 in, columns: 1, rows: 3, left: 1.75 in, top: 1 in}
  # The top margin of this one is unconfirmed: try a page on plain paper first.
  avery-5392: {paper: letter, card: 4 x 3 in, columns: 2, rows: 3, left: 0.25 in, top: 1 in}
  avery-c32011: {paper: a4, card: 85 x 54 mm, columns: 2, rows: 5, left: 15 mm, top: 13.5 mm, pitch: 95 x 54 mm}
