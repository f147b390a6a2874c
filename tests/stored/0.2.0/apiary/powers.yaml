- name: A Quiet Word
  effect: Take someone aside and ask them a question. Then tear up this card.
  back: They may lie. If they do, they must touch their ear, and only you know that.

- name: Point of Order
  effect: Everyone must be silent while you speak for one minute.
