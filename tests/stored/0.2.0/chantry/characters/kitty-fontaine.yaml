name: Kitty Fontaine
pronouns: she/her
concept: Stage conjuror and occasional thief
badge: A glamorous motorist, stranded
groups: [Visitors]
attributes: {Offense: 2, Dexterity: 5, Stamina: 2, Charisma: 4, Intelligence: 2, Wits: 3}
abilities: {Larceny: 4, Performance: 4, Stealth: 3, Dodge: 2, Influence: 2, Melee: 1}
willpower: 4
traits:
  Arts: {Seeming: 2}
tracks: {Breath: 4}
background: |
  There is nothing wrong with your car. Your sister Morwenna married a lighthouse keeper in 1939 and died
  two years later, having his child. He wrote to you every Christmas until 1955. Then he replied to
  your card that he had never been married.

  You came to take back her ring and spit in his eye. You were told the baby had died too, but **the
  girl who opened the door has your sister's chin.**
goals:
  - Recover Morwenna's ring.
  - Be certain about the girl before you say anything.
  - Get her off this rock.
carries: [Bent Hairpins, Throwing Knives]
