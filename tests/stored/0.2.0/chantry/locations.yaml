- name: Common Room
  image: images/lighthouse.svg
  description: |
    A driftwood fire, seven armchairs and a barometer that has swung past *Stormy* and is pointing at
    the maker's name.

    Come back here when the gong sounds.
  st_notes: Use the largest room. You need a gong or a saucepan, and two glasses of cold tea.

- name: Lamp Room
  description: |
    A hundred and twelve steps up. The great lens turns without a sound. Across the bay you can see the
    lights of three villages, very low down.

    Count slowly to twenty on the stairs, going up or coming down.

- name: Engine Room
  description: |
    It smells of oil and low tide. Until this morning you would have had to shout in here.

    Watches stop in this room, and start again at the door.
  sealed:
    - when: you speak into the Engine's mouthpiece
      text: A woman's voice, close and patient, says "Something you would miss, dear." It sounds familiar.

- name: Boathouse
  description: |
    Tar, rope and black water slapping at the slip. It is higher each time you look.

    **Once the water reaches this room,** each visit costs a box of Health, unless you have Seamanship 2.
  st_notes: You need a box with a lid for the sea chest.
