# yaml-language-server: $schema=.schemas/handouts.json
# A handout goes to characters, to groups, or to a location.
- name: Standing Orders
  to: [Crew]
  text: |
    - Count the passengers on, and count them off.
    - If the two numbers differ, **do not tie up.**
