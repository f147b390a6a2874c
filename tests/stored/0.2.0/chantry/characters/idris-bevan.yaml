name: Idris Bevan
pronouns: he/him
concept: Engineer who keeps his promises
badge: A big man with oil on his cuffs
groups: [Residents]
attributes: {Offense: 4, Dexterity: 2, Stamina: 4, Charisma: 2, Intelligence: 3, Wits: 2}
abilities: {Science: 4, Brawl: 3, Melee: 2, Seamanship: 2, Athletics: 2}
traits:
  Arts: {Iron: 3}
  Flaws: [Hopeless liar]
tracks: {Breath: 4}
background: |
  The Warden pulled you out of the sea in 1943 and never mentioned it again, until last night. He asked
  you to take the moon wheel out of the Engine and hide it, and to swear not to put it back.

  You locked it in the sea chest in the Boathouse and threw the key off the slip. You did not know that the
  water would rise. **Your sister lives in the lowest of the three villages.**
goals:
  - Save the villages without breaking your word.
  - Keep the man from the Ministry away from the Engine.
  - Find out why the Warden asked it of you.
carries: [Two-Foot Spanner, Oil Can]
