- name: Hannah Thorne
  id: aunt
  pronouns: she/her
  copies: 0  # only talked about
  st_notes: |
    **The truth.** [[aunt]] died in [[aunt.their]] sleep. The will that [[lawyer]] will read leaves
    everything to [[heir]]. A later one, in the old skep, leaves the hives to [[apprentice]], who is
    [[aunt.their]] grandchild.

    **The way there.** [[cook.first]] has the pantry key. The honey-house key is in the crock in the
    pantry. In the honey house, the old skep yields to Beecraft or to the smoker.

- name: Josiah Pratt
  id: lawyer
  pronouns: he/him
  concept: The family's solicitor
  badge: Wet boots and a dry manner
  skills: {Law: 3, Locks: 1}
  background: |
    You drew up [[aunt.first]]'s will in 1902, and you are to read it at nine. Last autumn
    [[aunt.they]] asked you how many witnesses a will needs. You did not ask why.
  goals:
    - Read the true will, whichever that is.
    - Collect eleven years of unpaid fees.
  contacts:
    heir: "[[heir.They]] [[heir.has/have]] already asked you what the land would fetch."
    doctor: An old friend, who will not meet your eye tonight.
  carries: [Deed Box]
  powers: [Point of Order]

- name: Dr Miriam Oakes
  id: doctor
  pronouns: she/her
  concept: The village doctor
  badge: Smells faintly of carbolic
  skills: {Physic: 3, Locks: 2}
  goals:
    - Keep your promise, and see that the paper is found all the same.
    - Stop the talk of poison.
  background: |
    In October you and [[cook]] signed a paper for [[aunt.first]], and swore not to speak of it. You
    did not read it. [[aunt.They]] said that the bees would know where it was.
  contacts:
    apprentice: You delivered [[apprentice.them]], and you know whose child [[apprentice.they]] [[apprentice.is/are]].
  powers: [2 x A Quiet Word]

- name: Bess Mallow
  id: cook
  pronouns: she/her
  concept: Cook here for thirty years
  badge: Floury, and red about the eyes
  skills: {Beecraft: 1}
  background: |
    Nobody has told the bees that [[aunt.first]] is dead. If they are not told by midnight they will
    leave, and the luck of the house with them. It must be done by whoever they now belong to.
  goals:
    - Have the bees told, by the right person.
    - Keep your place.
  carries: [Pantry Key, Basket]
  sealed:
    when: Open this when somebody says the word "witness".
    text: You made your mark on a paper in October. [[aunt.first]] rolled it in waxed cloth.

- name: Wren Ashby
  id: apprentice
  pronouns: xe/xem
  concept: The foundling who works the hives
  badge: Young, and never stung
  skills: {Beecraft: 3}
  background: |
    You were left at this door in a skep. [[aunt.first]] taught you all that [[aunt.they]] knew, and
    last week took back your key to the honey house without saying why.
  goals:
    - Get into the honey house before the hives are sold.
    - Learn who you are.
  contacts:
    heir: "[[heir.They]] [[heir.calls/call]] you \"the help\"."
    neighbour: "[[neighbour.They]] [[neighbour.has/have]] offered you work, twice."
  powers: [A Quiet Word]

- name: Robin Fairlie
  id: neighbour
  pronouns: they/them
  concept: Owner of the orchard next door
  badge: Carries a pruning knife to funerals
  skills: {Beecraft: 2, Law: 1}
  background: |
    Without these bees your trees will not set fruit. You have forty pounds and no shame.
  goals:
    - See that the hives stay where they are, whoever owns them.
  carries: [4 x Ten-Pound Note]
