# yaml-language-server: $schema=.schemas/game.json
# The game's settings. "cardgen check" finds mistakes, and "cardgen build" makes the PDFs.
name: The Lighthouse Supper
ruleset: none

print:
  paper: letter  # or a4, legal, or a size such as 200 x 280 mm

theme: plain  # or gothic, dossier

# Your mechanics are your own. List any ratings that sheets and gates may name.
rules:
  skills: {add: [Climbing, Locks]}
