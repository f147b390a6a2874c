- name: Seal of the City
  bonus: +2
  skills: [Leadership]
  image: images/crest.svg
  description: Whoever holds it speaks first.

- name: Book of Debts
  bonus: +1
  skills: [Intimidation, Heraldry]
  description: Every favour owed in the city. A promise written here binds, whoever rules.

- name: Skeleton Keys
  bonus: +1
  skills: [Security]
  image: images/key.svg
  description: Filed thin and wrapped in a sock.

- name: Stethoscope
  bonus: +2
  skills: [Security, Medicine]
  description: Nobody here has a heartbeat, but a good lock does.

- name: Crowbar
  bonus: +2
  skills: [Athletics]
  description: For when artistry has had its turn. It spoils the line of a dinner jacket.

- name: Jeweller's Loupe
  bonus: +1
  skills: [Investigation, Academics]
  description: Ten times larger, most things turn out to be something else.

- name: Trauma Kit
  bonus: +2
  skills: [Medicine]
  uses: 3
  description: Shears, forceps and three cold bags of O negative. Each bag restores 2 Blood.

- name: Cracked Laptop
  bonus: +1
  skills: [Computer]
  description: Property of the ambulance service, with a cable for everything.

- name: Bone Rosary
  bonus: +1
  skills: [Occult]
  description: Fifty-nine beads, no two from the same saint.

- name: Storm Lantern
  bonus: +1
  skills: [Awareness, Investigation]
  description: It burns blue and gives no heat. You can read by it in the Cellar.

- name: Iron Manacles
  description: Cold to the touch. Whoever wears them can use no power until the holder of this card lets them go.

- name: Envoy's Sash
  bonus: +1
  skills: [Subterfuge, Leadership]
  description: River-green silk. To harm its wearer is to declare war.

- name: Empty Phial
  description: Thumb-sized, with a brown crust at the lip.
  sealed:
    - when: you sniff it, and have Medicine or Occult
      text: Blood drawn from a corpse. One mouthful would fell any vampire.

- name: Invitation
  copies: 5
  location: Ballroom
  description: The Margravine is At Home on the ninety-ninth anniversary of her accession. Nine toasts. Carriages before dawn.

- name: Assay Kit
  bonus: +1
  skills: [Science]
  uses: 1
  location: Roof Garden
  description: The gardener's, for testing soil. With Science 1, open a drink's sealed note without drinking.

# Twins: the same name and the same open text. Only the binder tells their codes apart.
- name: Crystal Goblet
  id: goblet-doctored
  location: Ballroom
  image: images/goblet.svg
  description: Poured for the last toast.
  sealed:
    - when: you drink from it
      text: Dead man's blood. Count to twenty, then fall. You cannot move for ten minutes.
  st_notes: Lucian's work. If the Margravine drinks it, she drops the Seal.

- name: Crystal Goblet
  id: goblet-plain
  location: Ballroom
  image: images/goblet.svg
  description: Poured for the last toast.
  sealed:
    - when: you drink from it
      text: An excellent year. Count to twenty, then smile. You regain two points of Blood.
  st_notes: Harmless.

- name: Mail Waistcoat
  bonus: +2 vs Melee
  qualities: [Disguised]
  description: Steel rings under black silk, doubled over the heart.
