name: Noor Haddad
pronouns: they/them
concept: Auditor from the College of Wardens
badge: A traveller with a locked briefcase
groups: [Visitors]
attributes: {Offense: 2, Dexterity: 2, Stamina: 2, Charisma: 4, Intelligence: 4, Wits: 3}
abilities: {Influence: 4, Etiquette: 3, Investigation: 3, Occult: 3, Ciphers: 2, Dodge: 1}
traits:
  Arts: {Mind: 3}
  Standing: {College: 3}
tracks: {Breath: 6}
background: |
  Five Wardens of Gannet Point have retired to the College infirmary. You have visited them. They are
  healthy, courteous and quite empty, and the College has never cared to ask why.

  You have come to ask. You have the authority to name a new Warden tonight, and a growing fear of what
  you would be naming them to.
goals:
  - Find out what the office does to those who hold it.
  - Name a Warden who knows the price and accepts it.
  - Bargain for better terms, if there is anyone to bargain with.
carries: [Letter of Authority, Contrary Compass]
st_notes: Mrs Garrow will take seven small memories from seven people instead of one great one, but only if asked.
