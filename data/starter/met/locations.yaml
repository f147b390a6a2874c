# yaml-language-server: $schema=.schemas/locations.json
# Each location gets a sign. Delete this file to name places freely, without signs.
- name: Wheelhouse
  description: Fog presses on three sides of glass. The wheel is lashed in place.

- name: Car Deck
  description: Empty tonight, apart from the puddles.
