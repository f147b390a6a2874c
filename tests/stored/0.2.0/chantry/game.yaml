# A mystery among magicians in 1962, for seven players and one Storyteller: about three hours, in four rooms.
# The plot and the timetable are in the st_notes of characters/mrs-garrow.yaml.
name: Low Water at Gannet Point
ruleset: d6
date: Spring tide, 1962
theme: dossier
print:
  paper: a4
rules:
  abilities:
    add: [Seamanship, Ciphers]
    remove: [Computer, Drive]
  pools:
    Notice: Wits + Alertness
glossary:
  Waterproof: It still works after a ducking.
fields:
  items: [Aura]
