- name: Winding Key
  durability: 4 Lethal
  Aura: Homesickness
  description: Small enough for a watch chain, and as heavy as a flat iron.

- name: Moon Wheel
  location: Boathouse
  durability: 3 Lethal
  image: images/cog.svg
  Aura: A slow pull
  description: Silver, and always wet.
  st_notes: Goes inside the box that stands for the sea chest.

- name: Creased Photograph
  bonus: +0
  durability: 1 Bashing
  description: A laughing woman on a harbour wall, holding on to her hat.
  sealed:
    - when: you take it out of its frame
      text: 'On the back, in the Warden''s hand: "Morwenna, expecting. August 1940."'

- name: Wedding Ring
  location: Lamp Room
  Aura: A gap, like a pulled tooth
  description: Thin gold, engraved "M. from J., till the sea runs dry". Someone has been using it as a washer.

- name: Contrary Compass
  bonus: +1
  abilities: [Investigation]
  image: images/compass.svg
  description: It points at what you are avoiding.

- name: Almanac of Drowned Hours
  bonus: +1
  abilities: [Occult]
  durability: 2 Bashing
  Aura: Cold salt water
  description: Tide tables for days that were left out of the calendar.

- name: Letter of Authority
  bonus: +1
  abilities: [Influence, Politics]
  Aura: Old sealing wax
  description: The College names as Warden whoever is written in the space below. The space is blank.

- name: Warrant Card
  bonus: +1
  abilities: [Intimidation]
  description: The name of the department has been left off, at some expense.

- name: One-Time Pad
  bonus: +1
  abilities: [Ciphers]
  uses: 3
  description: Rice paper, government issue. Odd, in a private house.

- name: Bent Hairpins
  bonus: +1
  abilities: [Larceny]
  durability: 1 Bashing
  description: None of them has ever been near a hairdo.

- name: Oil Can
  bonus: +1
  abilities: [Stealth, Science]
  uses: 4
  description: One drop quiets any hinge for the rest of the night.

- name: Electric Torch
  bonus: +1
  abilities: [Alertness]
  copies: 3
  location: Boathouse
  durability: 2 Bashing
  description: Rubber-cased. It works best when shaken.

- name: Ring of House Keys
  Aura: Deep water
  description: Opens any lock in the house once, if its owner lends it willingly. She will want something for it.
  st_notes: Her price is a small memory, told aloud. This is the players' best clue to the rent.

# Twins: the same name and the same open text. Only the binder tells their codes apart.
- name: Tumbler of Whisky
  id: whisky-drugged
  location: Common Room
  image: images/glass.svg
  description: Two fingers, poured last night.
  sealed:
    - when: you drink it
      text: Bitter, under the peat. Mark one box of Health. For ten minutes you cannot tell a lie.
  st_notes: Anselm's truth draught, far too strong. Untouched, which clears him.

- name: Tumbler of Whisky
  id: whisky-plain
  location: Common Room
  image: images/glass.svg
  description: Two fingers, poured last night.
  sealed:
    - when: you drink it
      text: Smoky, and rather good. Regain one Willpower. For ten minutes you do not feel the cold.
  st_notes: Harmless.

- name: Oilskin Coat
  bonus: +1 vs Brawl, Melee
  qualities: [Waterproof]
  description: Stiff as a board, and it smells of every fish that you ever landed.
