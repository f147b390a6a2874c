# yaml-language-server: $schema=.schemas/handouts.json
# A handout goes to characters, to groups, or to a location.
- name: Last Instructions
  to: [Household]
  text: |
    - Sit up with me until midnight.
    - **Wind nothing.**
