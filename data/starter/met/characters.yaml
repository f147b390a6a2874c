# yaml-language-server: $schema=.schemas/characters.json
# Each character gets a sheet, a badge and an envelope. Only "name" is required.
- name: Hester Quill
  pronouns: she/her
  concept: Ticket clerk who remembers every face
  badge: A small woman with ink on her cuffs  # what others see at a glance
  groups: [Crew]
  attributes: {Physical: 3, Social: 5, Mental: 7}
  skills: {Awareness: 3, Investigation: 4, Security: 2}
  traits:
    Disciplines: {Auspex: 2}
    Merits: [Head for Figures]
  tracks: {Blood: 10}
  background: |
    You have sold tickets for the night crossing since before the bridge was built.
    Tonight you sold **eleven**, and twelve people came aboard.
  goals:
    - Find the passenger who did not pay.
    - Keep the captain out of the ticket office.
  carries: [Bent Hatpin, 2 x Ferry Token]
  powers: [Read the Room]
  st_notes: The twelfth passenger is her sire.  # only the binder shows this

- name: Anselm Roake
  pronouns: he/him
  concept: Deckhand with a debt
  badge: A broad man who smells of tar
  groups: [Crew]
  attributes: {Physical: 7, Social: 3, Mental: 5}
  skills: {Athletics: 4, Intimidation: 2, Melee: 3}
  tracks: {Blood: 10}
  # Whatever stands between the two markers is cut from everything players get.
  background: Somebody paid you to leave a hatch unbolted. [ST]It was the captain.[/ST]
  goals:
    - Get the hatch bolted again before anyone looks.
  carries: [Boat Hook]
