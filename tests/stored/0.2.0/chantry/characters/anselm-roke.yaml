name: Dr Anselm Roke
pronouns: he/him
concept: Deputy Warden, and tired of it
badge: An elderly scholar in a velvet jacket
groups: [Residents]
attributes: {Offense: 1, Dexterity: 2, Stamina: 2, Charisma: 3, Intelligence: 5, Wits: 3}
abilities: {Occult: 5, Medicine: 3, Politics: 3, Etiquette: 2, Influence: 2, Ciphers: 1}
willpower: 6
traits:
  Arts: {Hours: 3, Mind: 1}
  Flaws: [Weak heart]
tracks: {Breath: 6}
background: |
  You have been deputy for twenty-eight years and have never been told how the Engine is wound. Last
  night you poured two whiskies, put a truth draught in one, and waited up to ask. The Warden never
  came, and you dozed off.

  Or did he come, and drink, and wander into the sea? Both glasses are still in the Common Room, and
  you cannot remember how full they were. **You may have killed your oldest friend.**
goals:
  - Learn whether you are to blame.
  - Be named Warden, once you know the price.
  - Get rid of the whisky without being noticed.
carries: [Blackthorn Stick, Almanac of Drowned Hours]
st_notes: Only Anselm can read the stopped second. If his player is absent, give Noor Occult 4.
