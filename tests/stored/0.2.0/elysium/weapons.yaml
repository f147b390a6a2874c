- name: Bailiff's Sabre
  bonus: +2
  skills: [Melee]
  damage: 2 Normal
  range: Arm's length
  image: images/sabre.svg
  description: The only blade allowed at court.

- name: Sword Cane
  bonus: +1
  skills: [Melee]
  damage: 1 Normal
  range: Arm's length
  qualities: [Disguised]
  description: A quarter turn of the silver hound's head, and it is no longer for walking.

- name: Hawthorn Stake
  bonus: +1
  skills: [Melee]
  damage: 1 Normal
  range: Touch
  qualities: [Paralyses]
  description: Through the heart, it stills a vampire until someone draws it out. The sheath has room for two.

- name: Muff Pistol
  bonus: +1
  skills: [Firearms]
  damage: 2 Normal
  range: 5 paces
  qualities: [One shot, Loud]
  description: Pearl-handled, and small enough to pass for bad manners.

- name: Paper Knife
  damage: 1 Normal
  range: Touch
  description: It has ended more careers than any sword in the city.

- name: Plumber's Blowlamp
  bonus: +1
  skills: [Crafts, Intimidation]
  damage: 1 Aggravated
  range: 1 pace
  qualities: [Fire]
  location: Cellar
  description: Brass, dented, half full. Everyone in the room knows just where it is pointing.
