# yaml-language-server: $schema=.schemas/game.json
# The game's settings. "cardgen check" finds mistakes, and "cardgen build" makes the PDFs.
name: The Clockmaker's Wake
ruleset: d6

print:
  paper: letter  # or a4, legal, or a size such as 200 x 280 mm
  card: poker    # or bridge, tarot, mini, business, index, avery-5371, or a size
  backs: none    # or duplex, fold

theme: gothic  # or dossier, plain

# QR codes hold the rules as plain text. Once you have published output/site,
# give its address here and they will link to it instead.
# reference_url:

# House rules. After changing them, "cardgen schema" brings your editor up to date.
# rules:
#   abilities: {add: [Horology]}
#   attributes: {cap: 6}

# Fields of your own, which print as extra rows.
# fields:
#   items: [Value]
