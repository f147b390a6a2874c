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

- name: The Hive Book
  type: family
  to: apprentice
  booklet: yes
  text: "[[aunt.first]] kept this book for forty years, and pressed it into your hands on [[aunt.their]] last day."
  sealed:
    - outside: Read this page before the game.
      text: A swarm in May is worth a load of hay. Tell them everything, child. They know most of it already.
    - when: you get into the honey house
      text: The old skep has stood empty since Alice died. I have put it to a better use.
    - when: you have read a will
      text: Knock three times on each hive with the house key. Say who has died, and say who you are.

- name: The Night of the Storm
  to: [doctor, cook]
  sealed:
    outside: Was a lamp burning in October? Open this if anybody asks you.
    text: You saw [[aunt.first]] cross the yard with a lamp, long after midnight. [[aunt.They]] carried something under [[aunt.their]] shawl.

- name: An Unsent Letter
  type: letter
  size: half
  location: Parlour
  text: Dear [[heir.first]], I have changed my mind about something. Come before the blossom, and bring no creditors.

- name: A Blotter
  type: letter
  covers: An Unsent Letter
  text: It is covered in backward writing. Lift it if you would pry.
