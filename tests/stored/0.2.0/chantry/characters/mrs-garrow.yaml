name: Mrs Garrow
npc: true
pronouns: she/her
concept: Housekeeper, and older than the house
badge: The housekeeper, drying her hands
groups: [Residents]
attributes: {Offense: 2, Dexterity: 2, Stamina: 5, Charisma: 3, Intelligence: 3, Wits: 4}
abilities: {Alertness: 4, Etiquette: 3, Occult: 3, Seamanship: 3, Intimidation: 2}
willpower: 7
traits:
  Arts: {Tide: 5}
background: |
  You are the sea's bailiff. Every seven years the Warden of this chantry winds the Tide Engine and pays
  you one true memory, and you keep the water off the coast. This time he did not pay.

  Serve tea, announce the depth of the water, and answer any direct question truthfully. Nobody has ever
  thought to ask you one.
goals:
  - Collect the rent from somebody by high water.
carries: [Ring of House Keys]
st_notes: |
  **The truth.** Warden Penhallow had one memory left worth paying: his daughter, Wenna. He stopped the
  Engine instead, and is caught inside it between two seconds. Idris hid the moon wheel for him. Hester
  reports to the Ministry, which sent Crane to seize the Engine. Anselm drugged the Warden's whisky,
  but it was never drunk.

  **The evening.** Announce the water every half hour: the causeway, the garden, the steps, the
  boathouse, the door. After the steps, have the wireless crackle. After the boathouse, ask someone
  whether there is anything they would like to ask you.

  **The ending.** To restart the Engine takes the moon wheel, the winding key and a memory, told aloud and
  given up. Whoever pays is Warden. If nobody does, the boat holds four and the sea takes three villages.
