# A will is read in a farmhouse, for six players and one Storyteller: two hours, in four rooms, with
# mechanics of its own. The plot is in the st_notes of characters/cast.yaml.
name: Telling the Bees
ruleset: none
date: Candlemas, 1911
theme: plain
players_on_badges: yes
large_codes_on_badges: yes
print:
  paper: a4
rules:
  skills: {add: [Beecraft, Law, Locks, Physic]}
types:
  rules: {label: How to play, colour: green}
  family: {label: Family paper, colour: blue}
  letter: {label: Letter}
