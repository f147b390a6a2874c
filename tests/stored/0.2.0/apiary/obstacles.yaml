- name: The Pantry Door
  location: Kitchen
  requires: [Pantry Key, Locks 2 to slip the latch]
  success: {text: Go in. Mind the step., opens: Pantry}

- name: The Honey-House Door
  location: Kitchen
  description: Oak, with a lock that no hairpin will move.
  requires: Honey-House Key
  success: {text: It swings inward on a warm hum., opens: Honey House}

- name: The Old Skep
  location: Honey House
  description: A straw hive, and very much lived in.
  requires: [Beecraft 3 to reach in, Smoker to make them drowsy]
  success:
    text: Behind the comb is a roll of waxed cloth. Open the envelope.
    contains: [The Will of October]
