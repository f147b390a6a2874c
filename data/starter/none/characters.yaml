# yaml-language-server: $schema=.schemas/characters.json
# Each character gets a sheet, a badge and an envelope. Only "name" is required.
- name: Ada Finch
  id: keeper  # others mention her by this, so a recast is one edit
  pronouns: she/her
  skills: {Climbing: 2}
  background: You let the light go out for one hour last March.
  carries: [Brass Key]

- name: Tom Reed
  pronouns: he/him
  skills: {Locks: 1}
  background: Your brother's boat was lost in March. Ask [[keeper.first]] what [[keeper.they]] saw.
