# yaml-language-server: $schema=.schemas/obstacles.json
# Each obstacle is a note to put up at the venue.
- name: The Keeper's Desk
  location: Watch Room
  requires: [Brass Key, Locks 1 to pick it]  # any one will do
  success: The drawer slides out.
  contains: [Logbook]  # in an envelope, for whoever gets past
