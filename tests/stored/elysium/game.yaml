# A vampire court's evening for seven players and one Storyteller: about three hours, in four rooms.
# The plot and the timetable are in the Margravine's st_notes, in characters.yaml.
name: The Ninth Toast
ruleset: met
theme: gothic
print:
  paper: letter
rules:
  skills:
    add: [Heraldry]
    remove: [Drive]
  difficulties:
    Stubborn: 11
