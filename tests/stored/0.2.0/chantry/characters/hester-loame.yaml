name: Hester Loame
pronouns: she/her
concept: Wireless operator with two employers
badge: A brisk woman with a pencil in her hair
groups: [Residents]
attributes: {Offense: 1, Dexterity: 3, Stamina: 2, Charisma: 3, Intelligence: 4, Wits: 4}
abilities: {Ciphers: 4, Alertness: 3, Stealth: 2, Science: 2, Politics: 2, Firearms: 1}
traits:
  Arts: {Mind: 2, Weather: 1}
tracks: {Breath: 5}
background: |
  For nine years you have sent the Ministry a weekly report, signed CURLEW. It kept your brother out of
  prison and seemed to harm nobody. This morning you reported that the Engine had stopped, and by
  teatime there was an inspector on the doorstep.

  He does not know which resident is Curlew. **Your carbons are still in the signals cabinet,** and
  someone has changed its padlock. [ST]Mrs Garrow did, out of tidiness.[/ST]
goals:
  - Destroy the carbons, or confess before they are read.
  - Warn the villages.
  - Stop the Ministry from taking the house.
carries: [One-Time Pad, Flare Pistol]
