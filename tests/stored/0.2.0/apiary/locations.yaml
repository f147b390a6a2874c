- name: Kitchen
  description: The only warm room.
- name: Parlour
  description: The mirror is covered and the clock is stopped.
- name: Pantry
  description: ":bee: Shut. See the note on the door."
  contains: [Smoker]
- name: Honey House
  description: ":bee: Shut. See the note on the door."
