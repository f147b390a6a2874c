name: Wenna Tregear
pronouns: she/her
concept: Apprentice, raised on the rock
badge: A young woman in a fisherman's jersey
image: images/lighthouse.svg
groups: [Residents]
attributes: {Offense: 2, Dexterity: 4, Stamina: 3, Charisma: 3, Intelligence: 2, Wits: 3}
abilities: {Seamanship: 4, Athletics: 3, Dodge: 2, Stealth: 2, Occult: 1, Larceny: 1}
traits:
  Arts: {Tide: 2, Weather: 1}
  Merits: [Sure-footed]
tracks: {Breath: 5}
background: |
  They tell you that you were found in a fish box on the causeway, in the spring of 1941, with the tide
  coming in on both sides and not a drop on you. The Warden carried you up to the house under his coat.
  He named you after a boat. You have lived at Gannet Point ever since, and have been to the cinema twice.

  It was a good place to be a child. Idris Bevan let you oil the small wheels of the Tide Engine and
  told you which of them was the moon. Hester Loame taught you Morse by tapping on the bathroom pipes.
  Dr Roke taught you nothing, on principle, but left books where you would trip over them. Mrs Garrow
  has never once been cross with you, nor ever quite kind. And each evening the Warden walked you round
  the gallery of the lamp room and had you name the lights of the three villages, so that you would
  know what it was all for.

  You were seven the first time you noticed. He had a song that he sang while shaving, about a miller.
  One morning in September he came down from the Engine very grey, and you sang it to cheer him up, and
  he asked you where you had learnt such a pretty thing.

  When you were fourteen it was the photograph. It had always stood on his desk: a laughing woman on a
  harbour wall, holding her hat on. He used to say good night to it. That September you found it in the
  box for the jumble sale. He said he supposed it had come with the frame. You took it, and you have it
  still, and lately you have begun to dislike looking at it, because you have started to hold your own
  hat in just that way.

  You are twenty-one now, and it is September.

  All summer he followed you about. He watched you mend nets and eat toast. He asked you to say things
  again. Last night he came to your door at an hour when he is always asleep, and gave you the winding
  key from his own watch chain, and said, "I find that I am a more selfish man than I had thought." Then
  he kissed the top of your head, which he had not done for ten years, and went down the stairs.

  At six minutes past three you woke because of the silence. You had never heard it before. The Engine
  had stopped.

  His bed has not been slept in. His boots are by the door and the boat is on its slip. By breakfast the
  others were already talking about him in the past tense, and by teatime three strangers had come over
  the causeway, far too promptly, each with a good reason. Now the causeway is under water two hours
  before the tables say it should be. You can feel the sea the way you feel a person standing behind
  you. It is not angry. It is waiting, with its hand out.

  What you know that the others do not:

  - **Idris** went out to the boathouse before dawn, carrying something round in a towel.
  - **Hester** uses the wireless on nights when there is no shipping to talk to.
  - **Mrs Garrow** leaves wet footprints, even in August. You have never thought it odd until today.

  Everyone is going to want the key. Nobody knows yet that you have it. You have always done as you were
  told in this house, and it occurs to you that there is no longer anyone to tell you.
goals:
  - Find the Warden.
  - Learn who the woman in the photograph is.
  - Keep the sea out of the three villages.
carries: [Winding Key, Creased Photograph, Gutting Knife, Oilskin Coat]
sealed:
  - when: someone tells you who your mother was
    text: You have always known. Regain all your Willpower.
st_notes: The Warden's daughter. He has already paid away his marriage; she is all that he has left.
