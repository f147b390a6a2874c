name: Inspector Crane
pronouns: he/him
concept: The man from the Ministry
badge: A dry man in a wet raincoat
groups: [Visitors]
attributes: {Offense: 3, Dexterity: 3, Stamina: 3, Charisma: 2, Intelligence: 3, Wits: 4}
abilities: {Investigation: 4, Intimidation: 3, Firearms: 3, Alertness: 2, Larceny: 2, Politics: 1}
willpower: 6
traits:
  Merits: [No magic at all, Hard to fool]
background: |
  Your department has four staff and no name. Its informant here, CURLEW, says that the machine which
  holds back the sea has stopped. Your orders are to take it for the nation.

  You were a constable on this coast in the flood of 1953, and you carried out the children. You would
  give a great deal to forget that night.
goals:
  - Identify Curlew.
  - Have two residents sign the requisition.
  - Let nobody drown, whatever your orders say.
carries: [Ministry Automatic, Warrant Card, Electric Torch]
sealed:
  - when: you learn what the Engine is paid with
    text: You could be rid of that night for ever. But it is the reason you are a decent man. Who would be left?
