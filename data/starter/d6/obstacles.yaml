# yaml-language-server: $schema=.schemas/obstacles.json
# Each obstacle is a note to put up at the venue. With the level you pass, with no roll.
- name: Drawing Cabinet
  location: Workshop
  description: Twelve shallow drawers, and a bell wired to the lock.
  # A higher tier can achieve more.
  requires:
    - Larceny 2 to open
    - Larceny 3 to open without ringing the bell
  success: The top drawing shows this house as a movement, with the parlour as its spring.

- name: Unfinished Clock
  location: Workshop
  description: It has three hands, and none is for hours.
  requires: Science 3 to read it
  success: It counts the people in the house. It shows one too many.
