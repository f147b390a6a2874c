- name: The Silver Urn
  location: Ballroom
  description: All that remains of Ambrose Quill, on a black cloth. The lid is not fastened.
  requires:
    - Investigation 2 to sift the ashes
    - Investigation 3 to sift them unnoticed
    - Medicine 3 to know them at a glance
    - test: Second Sight 3 to feel for the dead
      success: Nothing lingers here but the pleasure of a good fire. Whoever filled the urn was weeping.
  success: Wood ash, with a carpet tack in it. Nobody died to fill this urn.

- name: The Head Waiter
  location: Ballroom
  description: Mortal, seventy and discreet. He sees everything and has been asked not to.
  challenge:
    - Social + Subterfuge vs Standard
    - Social + Intimidation vs Stubborn
  success: '"Mr Ashgrove was most particular about the goblets. And I have been told to keep out of the cold room."'
  failure: '"I could not say, I am sure." He will not talk to you again until after the next toast.'
  critical_failure: He bows, and goes straight to the Margravine. Tell her player that you were asking.

- name: The Charter in Its Frame
  location: Ballroom
  description: Brown vellum with seven signatures. It grants the city to Ottoline Vasse and names no end.
  challenge:
    - Mental + Academics or Investigation vs Stubborn
    - Mental + Heraldry vs Standard
  success: The ink is less than a week old, and the articles jump from three to five. A superb forgery.
  exceptional_success: The capital Q is the very one that Perpetua Oyelaran writes in the Book of Debts.
  failure: It looks as old as it should. You may look again with a better light or a lens.

- name: The Office Door
  location: Manager's Office
  description: Mahogany and frosted glass, marked PRIVATE. Once it is open, turn this note to the wall.
  challenge:
    - Physical + Security vs Standard
    - Physical + Athletics vs Stubborn
  requires: Seal of the City to have it unlocked for you
  success: You are in. If you forced it, the whole Ballroom heard.
  failure: It rattles and stays shut. Walk away, and come back after the next toast.

- name: The Number Six Safe
  location: Manager's Office
  image: images/key.svg
  description: Half a ton of green iron. Each helper with Security or Crafts is a +1 wild card.
  challenge: Mental + Security vs [ST]Difficult[/ST]
  automatic_success: false
  success: The bolts slide back. Take the envelope marked "Article Four" from under this note, and read it.
  failure: The dial spins free. Wait five minutes before anyone tries again.
  st_notes: Put the Article Four handout in an envelope under the note.

- name: The Camera Recorder
  location: Manager's Office
  description: The hotel's one concession to the century. It wants a password.
  challenge:
    - Mental + Computer vs Easy to watch the recording
    - test: Mental + Computer vs Stubborn
      to: recover what was erased
      success: Monday, 11.50 p.m. The Margravine reads a paper in this room, twice, and locks it in the safe.
  success: Tuesday, 4.10 a.m. Casimir Dray carries a rolled carpet down to the Cellar. It has shoes on.
  failure: Locked out for ten minutes. A small red light begins to blink.

- name: The Line of Salt
  location: Cellar
  description: A white line across the floor before the cold room. Your feet will not cross it until it is broken.
  requires: Occult 4 to break the line for everyone
  success: The salt blackens. It was poured from a kitchen packet, by someone who wished to keep a sleeper safe.
  st_notes: A mortal can sweep it away. The head waiter will, for a promise written in the Book.

- name: The Cold Room
  location: Cellar
  description: Beyond the salt, a steel door whose frame has been bent shut. There are finger marks in the metal.
  challenge:
    - Physical + Athletics vs Difficult
    - Mental + Crafts vs Standard
  requires: Might 3 and Strength focus to bend it back
  success: Ambrose Quill lies among the hams with a stake in his chest. Fetch a Storyteller before you draw it.
  failure: The steel shrieks and holds. Mark one box of Health.
  st_notes: Woken, Ambrose needs 2 Blood before he can speak. He knows the safe's combination.

- name: The Pigeon Loft
  location: Roof Garden
  description: A dozen birds, who know what you are. One has a green capsule on its leg.
  challenge: Social + Animal Ken vs Easy
  requires: Stealth 4 to take it sleeping
  success: 'The slip reads: "Unseat her and we will back your choice, for the docks. D. Sá."'
  failure: The loft explodes with wings. You have feathers on you until the next toast; say so if asked.

- name: The Burning Brazier
  location: Roof Garden
  description: It stands between you and the pigeon loft, and the wind keeps throwing the flames your way.
  challenge: Mental + Willpower vs 10 to walk past
  success: You keep your eyes on the far parapet, and your feet obey.
  failure: Frenzy takes you. Run to the Ballroom, and stay there until the next toast.
