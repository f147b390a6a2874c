# yaml-language-server: $schema=.schemas/weapons.json
# One card is printed for each carrier and location, unless "copies" asks for more.
- name: Pendulum Rod
  bonus: +1  # +2 and +3 are exceptional
  abilities: [Melee]
  damage: 1 Bashing  # or Lethal
  range: Melee  # or 1 Turn, 2 Turns
  durability: 3 Lethal
  description: A yard of steel with a brass weight. It still wants to swing.
