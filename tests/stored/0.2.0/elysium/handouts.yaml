- name: Customs of the Court
  to: [Household, Guests]
  text: |
    1. The bell rings every twenty minutes. Come to the Ballroom and drink the toast.
    2. Any guest may speak after a toast, and must be heard to the end.
    3. A promise written in the Book of Debts cannot be broken.
    4. Whatever is settled at the ninth toast stays settled.

    *Out of character:* never touch another player without asking. For a fight, fetch a Storyteller.
    Anyone may step out of a scene at any time, and need not say why.

- name: Orders for the Household
  to: [Household]
  text: |
    Our steward has been murdered by persons unknown. You will be seen to grieve.

    The office and the cellar are closed to guests. Should anyone ask about the age of anything, you will
    tell Us who.

    *O. V.*

- name: A Note Left on the Fridge
  to: [Juno Tran]
  text: |
    My dear Juno,

    If I am not home by Friday, go to the Meridian and be brave. Trust the notary, who will not think she
    deserves it. Do not be afraid of the bailiff.

    Above all, drink nothing that you did not see poured.

    *Ambrose*
  sealed:
    - when: you are accused before the court
      text: 'On the back, in pencil: "Any accused may demand that the Charter be read. Ask for article four."'

- name: Article Four
  location: Manager's Office
  image: images/crest.svg
  text: |
    **The said Ottoline Vasse shall hold the city for ninety-nine years, and not one night more.**

    On the last night, this article being read aloud, all others of the blood there present shall each have one
    voice, the youngest as the eldest. Whoever has four voices at the ninth toast shall take up the Seal.

    If it be not read, she shall hold the city for ever.
  st_notes: Goes in an envelope marked "Article Four", under the note for the safe.
