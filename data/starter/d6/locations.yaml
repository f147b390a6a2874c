# yaml-language-server: $schema=.schemas/locations.json
# Each location gets a sign. Delete this file to name places freely, without signs.
- name: Parlour
  description: Forty clocks, one coffin and not enough chairs.

- name: Workshop
  description: The lamp is still warm.
