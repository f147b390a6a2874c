- name: Notice to All in the House
  to: [Residents, Visitors]
  text: |
    **Gannet Point, 14 September 1962.** The Warden is missing and the Tide Engine has stopped. The causeway is
    closed. High water is in three hours, and will be higher than usual.

    Magic is paid for in Breath. Tick a box for each point you spend; it does not come back tonight.

    *Out of character:* never touch another player without asking. Anyone may step out of a scene at any
    time, and need not say why.

- name: What Every Resident Knows
  to: [Residents]
  text: |
    - The Engine keeps the sea off three villages that lie below it.
    - The Warden winds it alone, once in seven years, and is not himself afterwards.
    - It was due to be wound last night.
    - One does not bother Mrs Garrow with questions.

- name: Form of Requisition
  to: [Inspector Crane]
  text: |
    We, being resident at the premises, surrender to the Crown **one (1) engine, tidal,** together with all
    debts and obligations attaching to it.

    Signed ______________________

    Signed ______________________
  st_notes: If it is signed, the Crown owes the rent, and Crane is its only officer present.

- name: The Brass Plate
  location: Engine Room
  image: images/lighthouse.svg
  text: |
    *Set the moon and turn the key,*
    *tell a thing you loved to me.*
    *Seven years I keep the shore.*
    *You shall think of it no more.*
