# A vampire court's evening for seven players and one Storyteller: about three hours, in four rooms.
# The plot and the timetable are in the Margravine's st_notes, in characters.yaml.
name: The Ninth Toast
ruleset: met
date: Midwinter Court
theme: gothic
print:
  paper: letter
rules:
  skills:
    add: [Heraldry]
    remove: [Drive]
  difficulties:
    Stubborn: 11
  pools:
    Resist frenzy: Mental + Willpower
fields:
  characters: [Line, Embraced]
glossary:
  Disguised: Passes any search. Nobody may call it a weapon until it is drawn.
  Fire: Those who see it lit must resist frenzy against 8.
  Loud: The whole floor hears it.
  One shot: Takes a minute to reload.
  Paralyses: An exceptional hit finds the heart.
