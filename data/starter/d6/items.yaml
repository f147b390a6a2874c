# yaml-language-server: $schema=.schemas/items.json
# A bonus adds to the abilities listed.
- name: Fine Tweezers
  bonus: +1
  abilities: [Larceny, Science]
  durability: 1 Bashing
  description: Made for hairsprings, and good for much else.

- name: Winding Key
  uses: 1
  copies: 4
  description: It fits any clock in the house, once.

- name: Silver Watch
  location: Parlour
  description: Laid on the coffin lid, face down.
  # A sealed note is folded: "when" shows outside and "text" is hidden.
  sealed:
    when: you hold it to your ear
    text: It is not ticking. It is breathing.
