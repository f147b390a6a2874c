# yaml-language-server: $schema=.schemas/weapons.json
# One card is printed for each carrier and location, unless "copies" asks for more.
- name: Boat Hook
  bonus: +1
  skills: [Melee]
  damage: 2 Normal
  range: 2 steps
  qualities: [Reach, Two-handed]
  description: Seven feet of ash, and a brass beak worn bright.
