# yaml-language-server: $schema=.schemas/powers.json
# A character who lists a power gets its card.
- name: Borrowed Second
  cost: 1 Quintessence
  effect: Take back the last sentence you spoke. Nobody remembers hearing it.
