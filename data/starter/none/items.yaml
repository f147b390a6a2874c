# yaml-language-server: $schema=.schemas/items.json
- name: Brass Key
  description: Green at the teeth.

- name: Logbook
  description: One page has been cut out.
