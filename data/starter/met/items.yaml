# yaml-language-server: $schema=.schemas/items.json
# A bonus is a wild card for the skills listed.
- name: Bent Hatpin
  bonus: +1
  skills: [Security]
  description: It has opened more doors than it has held hats.

- name: Ferry Token
  uses: 1
  copies: 4
  description: Good for one crossing. It does not say which way.

- name: Pewter Flask
  location: Wheelhouse
  description: Half full, and colder than the room.
  # A sealed note is folded: "when" shows outside and "text" is hidden.
  sealed:
    when: you drink from it
    text: River water. For the next hour you hear someone knocking under the hull.
