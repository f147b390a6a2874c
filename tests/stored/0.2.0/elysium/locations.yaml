- name: Ballroom
  image: images/crest.svg
  description: |
    The Hotel Meridian closed in 1974, but nobody told the chandeliers. The mirrors show a long table,
    nine candles and an empty room.

    **This is sanctuary.** Draw no weapon here. Come back when the bell rings for a toast.
  st_notes: Use the largest room. You need a bell, nine candles, two glasses and a jar for the urn.

- name: Manager's Office
  description: |
    Cigar smoke has soaked into the panelling. The dust on the floor is crossed by one set of narrow footprints.

    **The door is locked.** Read its note before you go in.
  st_notes: Tape the door's note outside, and the other two inside.

- name: Cellar
  description: |
    Fourteen steps down, and colder with each. Something heavy has been dragged between the wine racks.

    Nothing said here can be heard upstairs.
  st_notes: Mark the line of salt with masking tape.

- name: Roof Garden
  description: |
    Dead roses, a rusted bench and the whole city laid out below. The east is still dark.

    There is room here for three at a time.
  sealed:
    - when: you sit on the bench alone
      text: Scratched into the armrest, in a steward's neat capitals, is "COUNT THE YEARS".
