- name: The Will of 1902
  type: family
  text: I, [[aunt]], leave all that I have to [[heir]], and hope that [[heir.they]] will come to deserve it.

- name: The Will of October
  type: family
  text: |
    I, [[aunt]], revoke all former wills. The house goes to [[heir]], with sixty pounds. The hives go
    to [[apprentice]], my Alice's child, whom I was too proud to own.

    Witnesses: [[doctor]]; [[cook]], [[cook.their]] mark.

- name: The Thornes
  type: family
  to: Family
  text: |
    - Samuel Thorne, d. 1880
      - [[aunt.first]]
        - Alice, d. 1893, unmarried
      - George, d. 1904
        - [[heir.first]]

- name: An Unsent Letter
  type: letter
  size: half
  location: Parlour
  text: Dear [[heir.first]], I have changed my mind about something. Come before the blossom, and bring no creditors.

- name: A Blotter
  type: letter
  covers: An Unsent Letter
  text: It is covered in backward writing. Lift it if you would pry.
