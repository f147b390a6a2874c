- name: Hold the Water
  granted_by: Tide 2
  cost: 2 Breath
  effect: The sea keeps out of one room for as long as you stand in it and hum. You may stop to breathe, but not to talk.

- name: Ask the Iron
  granted_by: Iron 2
  cost: 1 Breath
  effect: Lay your palm on something made of metal. A Storyteller tells you who touched it last.

- name: A Small Suggestion
  granted_by: Mind 2
  cost: 2 Breath
  pool: Charisma + Influence
  effect: Mind magic. Win the challenge and your target does one harmless thing you name, believing it their own idea.

- name: A Minute Ago
  granted_by: Hours 3
  cost: 2 Breath
  effect: Take back the last thing you said or did. Those who saw it remember only a feeling of having been here before.
  st_notes: It cannot undo a wound, or a payment to the sea.

- name: Borrowed Face
  granted_by: Seeming 2
  cost: 1 Breath
  pool: Charisma + Performance
  effect: For five minutes you look like someone you have seen, even in a picture. Anyone who doubts it resists with Wits + Alertness.
