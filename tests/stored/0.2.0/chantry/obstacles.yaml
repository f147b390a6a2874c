- name: The Warden's Bureau
  location: Common Room
  description: A roll-top desk, locked. His diary is always in the top drawer.
  requires:
    - Larceny 2 to force the lock
    - Larceny 4 to open it and leave no mark
    - Ring of House Keys to unlock it
  success: 'The last entry: "1948, my childhood. 1955, someone, I think. She will ask for Wenna next. I will not."'

- name: The Portraits
  location: Common Room
  description: Six Wardens in oils, from 1790 to the present, each with the household behind him.
  requires:
    - Alertness 3 to notice something
    - Investigation 2 to find it in five minutes
  success: The same housekeeper stands in all six.

- name: The Signals Cabinet
  location: Lamp Room
  description: Grey steel, with a bright new padlock.
  requires:
    - Larceny 2 to open it
    - Larceny 3 to open it and lock it again
  success: Nine years of carbons, reporting on everyone here. They are signed CURLEW, in Hester's pencil.

- name: The Wireless
  location: Lamp Room
  description: It hisses like shingle. Under the hiss, someone is sending the same five groups again and again.
  requires:
    - Ciphers 2 to read the message
    - Science 3 to tune it into speech
  success: '"RENT OVERDUE. APPLY TO MY AGENT IN THE KITCHEN." The signal comes from forty fathoms down.'

- name: The Tide Engine
  location: Engine Room
  image: images/cog.svg
  description: Two storeys of brass, perfectly still. Its clock says six minutes past three.
  requires:
    - Science 2 to see what is wrong
    - Science 4 to see it, and to mend it
    - test: Iron 3 and Science 2
      to: ask it what it remembers
      success: Two hands took the wheel, gently, as one lifts a sleeping child. They wore the Warden's ring.
  success: The moon wheel has been removed, by an expert. There is also a keyhole, and a mouthpiece to speak into.

- name: The Stopped Second
  location: Engine Room
  description: Beside the pendulum a drop of oil hangs in the air. The space around it is the shape of a man.
  requires:
    - Occult 4 to look between the seconds
    - Hours 2 to step between them
  success: The Warden stands there, alive, with his hand on the brake. Fetch a Storyteller, and ask him three questions.
  st_notes: He is ashamed and will not pay. He steps out unharmed when the Engine starts.

- name: The Sea Chest
  location: Boathouse
  description: Iron-bound and locked. The puddles on the floor all lean towards it.
  requires:
    - Larceny 3 to pick the lock
    - Brawl 3 to break it open, loudly
  success: Something round is wrapped in a towel. Take the card from inside the box.

- name: The Launch
  location: Boathouse
  description: An open boat with room for four. The sea beyond the slip is standing up in heaps.
  requires:
    - Seamanship 2 to reach the shore alone
    - Seamanship 4 to take three passengers
  success: You can make it, once. Nobody who goes can come back tonight. Tell a Storyteller who is aboard.
  st_notes: Those who leave can get one village to high ground. Keep this for the last half hour.
