- name: Deed Box
  description: Black tin, with THORNE on the lid.
  contains: [The Will of 1902]

- name: Basket
  description: Under a checked cloth.
  contains: [3 x Honey Cake]

- name: Honey Cake
  description: Give it to someone, and they must answer one question kindly.

- name: Ten-Pound Note

- name: Pantry Key
  description: Worn as smooth as a spoon.

- name: Flour Crock
  location: Pantry
  description: Heavier than it should be.
  sealed:
    when: you put your hand in
    text: Your fingers close on iron. Open the envelope.
    contains: [Honey-House Key]

- name: Honey-House Key
  description: White with flour.

- name: Smoker
  description: Tin and leather. It still smells of burnt sacking.

- name: Candle
  uses: 3
  location: [Kitchen, Parlour]
