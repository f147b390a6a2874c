# yaml-language-server: $schema=.schemas/obstacles.json
# Each obstacle is a note to put up at the venue. Players resolve it by themselves.
- name: Captain's Locker
  location: Wheelhouse
  description: Green steel, with a padlock newer than the boat.
  # Any one of these will do. A difficulty is a number, or Easy, Standard, Difficult, Challenging or Epic.
  challenge:
    - Mental + Security vs Standard
    - Physical + Athletics vs Difficult
  success: Inside is a passenger list with twelve names. The last is scratched out.
  failure: The padlock holds, and now it is visibly scraped.

- name: Wet Footprints
  location: Car Deck
  description: They begin at the hatch.
  requires: Investigation 3 to follow them  # a gate takes no test. It may name any rating, item or power
  success: They end at the ticket office, facing the door.
