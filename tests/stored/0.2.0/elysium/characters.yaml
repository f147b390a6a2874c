- name: Ottoline Vasse
  npc: true
  pronouns: she/her
  concept: Margravine of the city, and your hostess
  badge: The Margravine, in grey silk
  image: images/crest.svg
  groups: [Household]
  line: Regents
  embraced: 1741
  attributes: {Physical: 5, Social: 9 (Charisma), Mental: 7}
  skills: {Leadership: 5, Intimidation: 4, Subterfuge: 4, Heraldry: 3, Empathy: 2, Melee: 2}
  willpower: 7
  traits:
    Gifts: {Command: 4, Second Sight: 1}
    Flaws: [Cannot refuse a toast]
  tracks: {Blood: 14 (2 a turn)}
  background: |
    You have ruled for ninety-nine years, and the Charter gave you exactly that many. Only your steward
    Ambrose remembered. He meant to read it aloud tonight, so you had him put away, and you have
    mourned him beautifully.

    Stay in the Ballroom. Call a toast every twenty minutes. Promise everyone something.
  goals:
    - Reach the ninth toast with the Charter unread.
    - Failing that, have four guests vote to keep you.
  carries: [Seal of the City]
  st_notes: |
    **The truth.** Ambrose Quill is not destroyed. Casimir staked him on the Margravine's order and
    hid him in the cold room; the urn holds hearth ash. The true Charter is in the safe. Perpetua forged
    the one on show. Lucian has doctored a glass.

    **The evening.** Toast 1: the Margravine announces the death. Toast 3: she offers a favour for the
    killer's name. Toast 5: she accuses Juno. Toast 7: if the safe is still shut, the head waiter lets
    slip who last opened it. Toast 9: midnight.

    **The ending.** If the true Charter has been read aloud, the seven guests vote and four votes make a
    ruler. Ambrose, if woken, breaks a deadlock. Otherwise she reigns for ever.

- name: Casimir Dray
  pronouns: he/him
  concept: Bailiff of the court
  badge: A broad man who watches the doors
  groups: [Household]
  line: Wardens
  embraced: 1916
  attributes: {Physical: 8 (Strength), Social: 4, Mental: 3}
  skills: {Melee: 4, Athletics: 4, Brawl: 3, Intimidation: 3, Awareness: 2, Investigation: 1}
  traits:
    Gifts: {Might: 3, Stone Skin: 2}
    Merits: [Unshakeable]
  tracks: {Blood: 10}
  background: |
    You have never asked the Margravine for a reason. On Tuesday she told you to stake Ambrose Quill,
    who taught you to read, and you did. She also told you to burn him. **You did not.** He lies in the
    cold room, behind a door you bent shut with your hands.

    Tonight she will order you to find his killer.
  goals:
    - Learn what Ambrose did to deserve it.
    - See that nobody innocent is punished for your work.
    - Decide, before midnight, whose servant you are.
  carries: [Bailiff's Sabre, Hawthorn Stake, Iron Manacles, Mail Waistcoat]
  sealed:
    - when: you see Ambrose's face again
      text: He did not struggle. You remember now what he whispered. "Look after the girl."
  st_notes: The Margravine believes Ambrose was burnt. If she learns otherwise, she turns on Casimir.

- name: Perpetua Oyelaran
  pronouns: she/her
  concept: Notary, and keeper of every debt
  badge: A precise woman with inky cuffs
  groups: [Household]
  line: Seers
  embraced: 1893
  attributes: {Physical: 3, Social: 5, Mental: 8 (Intelligence)}
  skills: {Academics: 4, Heraldry: 4, Crafts (Calligraphy): 3, Investigation: 3, Subterfuge: 2, Linguistics: 2}
  traits:
    Gifts: {Second Sight: 2, Command: 1}
    Merits: [Perfect Recall]
    Standing: {Favours owed to you: 4}
  tracks: {Blood: 10, Favours: 4}
  background: |
    You were a clerk at the harbour office in 1887 when you noticed that one shipowner had been signing
    for cargo, in the same hand, for a hundred and forty years. You wrote him a polite letter about it.
    He came to see you after dark, and was so pleased with your ledgers that he decided they should
    never stop.

    Since then you have kept the Book of Debts. When one of the court saves another from the sun, or
    looks away at the right moment, or lends a hunting ground for a winter, they come to you and you
    write it down. There is no other law. Creatures who would tear out each other's throats over a
    seat at the opera will hand over a fortune because a line in your book says they must. They do it
    because in all these years you have never written a thing that was not so.

    That was true until last Monday.

    The Margravine sent for you at four in the morning. The Charter of the city, she said, had been
    spoilt by damp, and she wanted a fair copy to display at the feast. She would dictate. You asked to
    see the original and she asked after your great-great-niece, who is eleven, and lives on Alder
    Street, and walks home from choir practice alone. You had believed that nobody knew about the child.
    You sat down and cut a pen.

    It is the best work you have ever done. You baked the vellum, ground the ink from oak galls and
    copied seven dead signatures from your own files. It hangs in the Ballroom now. But you have drawn
    up enough contracts to hear where a clause has been lifted out, as a tongue finds a missing tooth.
    Between the third article and the fourth, she paused.

    On Tuesday evening Ambrose Quill stopped at your desk. He was the steward, and the nearest thing you
    had to a friend: you had disagreed about commas for a century. He looked at the ink on your cuff
    for some time. Then he asked you to enter a debt, a great one, from himself to someone named Juno
    Tran, "for a life, taken without asking". He said that he would be giving a reading at the feast, and
    that you were not to blame yourself. By dawn he was a heap of ash in a silver urn.

    You have not slept a day since. You have gone through the Book instead, and this is what it tells you:

    - **Barnaby Pell** owes you for a night in 1974, and can open anything.
    - **Lucian Ashgrove** has borrowed from everyone, all of it due tomorrow. He seems to expect a change in his fortunes.
    - **Casimir Dray** has never owed anybody anything, yet on Wednesday he asked you how one repays the dead.
    - **Sister Agnethe** is the only one left, besides the Margravine, who saw the Charter signed.

    If the true Charter is found, anyone who lays it beside yours will know what you did, and every line
    you ever wrote will be doubted. If it is not found, Ambrose died for nothing and the Margravine will
    have other things to dictate. There may be a narrow way between: a confession, made at the right
    moment, to a ruler who owes you their chair.

    You have brought the Book, a clean pen and your best gloves. Four favours are yours to call in
    tonight. Tick one off each time you do, and write it down.
  goals:
    - Read the article that was left out.
    - Get a promise of safety for the child from whoever rules at dawn.
    - Tell Juno Tran what she is owed.
  carries: [Book of Debts, Jeweller's Loupe, Paper Knife]

- name: Lucian Ashgrove
  pronouns: he/him
  concept: Heir apparent for sixty years
  badge: A beautiful young man, overdressed
  groups: [Household]
  line: Regents
  embraced: 1822
  attributes: {Physical: 4, Social: 8 (Appearance), Mental: 4}
  skills: {Subterfuge: 4, Performance: 3, Empathy: 3, Melee: 2, Heraldry: 2, Science: 1}
  willpower: 5
  traits:
    Gifts: {Allure: 3, Swiftness: 1}
    Flaws: [Deep in debt]
  tracks: {Blood: 10}
  background: |
    She made you, named you her heir, and then neglected to die. You have borrowed against the throne
    from everyone who would lend, and it all falls due tomorrow.

    So you have put dead man's blood in one of the two crystal goblets in the Ballroom. It will drop her
    for an hour: long enough. Unfortunately **a waiter has since moved the tray.**
    [ST]Lucian cannot tell the goblets apart. Second Sight or the Assay Kit can.[/ST]
  goals:
    - Find out which goblet is which, without saying why.
    - Hold the Seal of the City at the ninth toast.
    - Have three votes promised, in case it comes to that.
  carries: [Sword Cane, Empty Phial, Invitation]

- name: Sister Agnethe
  pronouns: she/her
  concept: Anchoress, woken for the occasion
  badge: A barefoot nun, grey with dust
  groups: [Guests]
  line: Seers
  embraced: 1658
  attributes: {Physical: 3, Social: 5, Mental: 8 (Perception)}
  skills: {Occult: 5, Lore: 4, Animal Ken: 3, Empathy: 2, Medicine: 2, Linguistics: 2}
  willpower: 7
  traits:
    Gifts: {Second Sight: 3, Beast Speech: 2}
    Flaws: [Baffled by machines]
  tracks: {Blood: 8}
  background: |
    You witnessed the Charter, had yourself walled up, and asked Ambrose to wake you "when it is time".
    Last week he knocked. Now he is gone, and a long sleep has taken the memory of what it is time *for*.

    You know one thing. You always feel it when one of the old ones ends, and this week you felt nothing.
  goals:
    - Remember what you swore to do tonight.
    - Find Ambrose, or what is left of him.
    - Let no blood be spilt under this roof.
  carries: [Bone Rosary, Storm Lantern]
  sealed:
    - when: the sixth toast is drunk
      text: It comes back to you. The reign was for ninety-nine years, and you swore to call the vote.
  st_notes: Only Agnethe can break the salt line. If her player is absent, give Dorotéia Occult 4.

- name: Juno Tran
  pronouns: she/they
  concept: Paramedic, dead since March
  badge: A newcomer in a borrowed jacket
  groups: [Guests]
  line: None that will own her
  embraced: Last spring
  attributes: {Physical: 5, Social: 4, Mental: 6 (Wits)}
  skills: {Medicine: 4, Computer: 3, Science: 2, Athletics: 2, Empathy: 2, Streetwise: 1}
  traits:
    Gifts: {Swiftness: 1}
    Merits: [Still Warm]
  tracks: {Blood: 10}
  background: |
    You stopped the ambulance for an old man lying in the road. He has been apologising ever since.
    Ambrose made you without the Margravine's leave, which is death for you both, and hid you in his flat.

    On Tuesday he went to work and did not come back. He left an invitation with your name on it.
    You know nobody here, and **you do not know which fork to use.**
  goals:
    - Find out what happened to Ambrose.
    - Get someone with standing to vouch for you before the fifth toast.
    - Still exist tomorrow.
  carries: [Trauma Kit, Cracked Laptop, Invitation]
  st_notes: The Margravine's scapegoat. Steer Perpetua or Casimir towards her if she is alone for long.

- name: Barnaby Pell
  pronouns: he/him
  concept: Safe-breaker, twice retired
  badge: A small man you nearly overlooked
  groups: [Guests]
  line: Lurkers
  embraced: 1931
  attributes: {Physical: 6 (Dexterity), Social: 3, Mental: 7}
  skills: {Security: 5, Stealth: 4, Streetwise: 3, Crafts (Clockwork): 2, Dodge: 2, Investigation: 2}
  traits:
    Gifts: {Shadow: 3}
    Merits: [Nimble Fingers]
  tracks: {Blood: 10}
  background: |
    The safe in the Manager's Office is a Harrow & Finch Number Six, the only box that ever beat you.
    It kept you until sunrise in 1974, and Perpetua Oyelaran got you home in a laundry hamper.

    Now the River Court's envoy will pay you a whole parish for one paper inside it. Oddly, Ambrose
    asked you for the same paper last week, and offered only his thanks.
  goals:
    - Beat the Number Six.
    - Read the paper before you sell it.
    - Get your name struck out of the Book of Debts.
  carries: [Skeleton Keys, Stethoscope, Crowbar]

- name: Dorotéia Sá
  pronouns: she/her
  concept: Envoy of the River Court
  badge: A smiling stranger with a green sash
  groups: [Guests]
  line: Regents
  embraced: 1807
  attributes: {Physical: 5, Social: 7 (Manipulation), Mental: 4}
  skills: {Leadership: 3, Subterfuge: 3, Firearms: 3, Empathy: 3, Heraldry: 2, Animal Ken: 1, Occult: 1}
  traits:
    Gifts: {Command: 2, Allure: 1}
    Merits: [Safe Conduct]
  tracks: {Blood: 12}
  background: |
    Your masters want the docks. For a year Ambrose wrote to them by pigeon, hinting that the city would
    soon have a new ruler and that the proof lay in the hotel safe. You have hired Barnaby Pell to fetch it.

    Your last bird never came home. It may still be in the loft on the roof, **with your name on its leg.**
  goals:
    - Recover your message before anyone reads it.
    - Have the docks promised to you, in the Book of Debts, by whoever wins.
    - Never be seen to take a side.
  carries: [Muff Pistol, Envoy's Sash, Invitation]
