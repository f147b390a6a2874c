# yaml-language-server: $schema=.schemas/characters.json
# Each character gets a sheet, a badge and an envelope. Only "name" is required.
- name: Ottilie Marsh
  pronouns: she/her
  concept: The apprentice who was not in the will
  badge: A young woman with a lens on a cord  # what others see at a glance
  groups: [Household]
  attributes: {Offense: 1, Dexterity: 4, Stamina: 2, Charisma: 2, Intelligence: 4, Wits: 3}
  abilities: {Alertness: 2, Larceny: 3, Science: 3}
  traits:
    Spheres: {Time: 2, Matter: 1}
  tracks: {Quintessence: 5}
  background: |
    Every clock in the house stopped when your master died.
    **One of them has started again.**
  goals:
    - Find the clock that is running.
    - Get your own designs back from the workshop.
  carries: [Fine Tweezers, 2 x Winding Key]
  powers: [Borrowed Second]
  st_notes: The running clock is counting down to midnight.  # only the binder shows this

- name: Casimir Dunn
  pronouns: he/him
  concept: Nephew, heir and creditor's favourite
  badge: A tall man in a borrowed black coat
  groups: [Household]
  attributes: {Offense: 3, Dexterity: 2, Stamina: 3, Charisma: 4, Intelligence: 2, Wits: 2}
  abilities: {Etiquette: 3, Larceny: 2, Melee: 2}
  # Whatever stands between the two markers is cut from everything players get.
  background: Your uncle wrote to you the day after he died. [ST]The letter is genuine.[/ST]
  goals:
    - Learn what the house is worth before the others do.
  carries: [Pendulum Rod]
