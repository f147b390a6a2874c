# yaml-language-server: $schema=.schemas/powers.json
# A character who lists a power gets its card.
- name: Read the Room
  cost: 1 Blood
  pool: Mental + Awareness
  effect: Watch someone for a minute, then ask their player what they are most afraid of just now.
