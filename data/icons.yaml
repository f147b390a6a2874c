# For each icon, the words that call for it when they are what a name is about: "Blood" in "Vial of
# Blood" is not, nor is "Gun" in "Gun Oil". A word with two common meanings is left out, or listed for
# one kind alone. A wrong icon is worse than the kind's emblem.
any:
  # Arms
  pistol: pistol, handgun, gun, sidearm, derringer, luger, glock, beretta, walther, makarov, ppk,
    automatic, blaster, ray gun, raygun, phaser, disruptor, taser, stun gun, flare gun
  rpg-revolver: revolver, six-shooter, six shooter, peacemaker, magnum
  rpg-musket: musket, blunderbuss, flintlock, arquebus, shotgun, scattergun, coach gun, elephant
    gun, flintlock pistol, dueling pistol, duelling pistol
  rpg-mp5: smg, submachine gun, machine gun, machine pistol, uzi, tommy gun, rifle, carbine, assault
    rifle
  rpg-bullets: bullet, ammunition, ammo, cartridge
  rpg-shotgun-shell: shotgun shell, shell casing
  rpg-broadsword: sword, broadsword, longsword, greatsword, shortsword, claymore, blade, gladius,
    sword cane, swordstick, smallsword, arming sword
  rpg-crossed-sabres: sabre, saber, cutlass, scimitar, katana
  fencing: rapier, epee
  rpg-plain-dagger: dagger, dirk, stiletto, athame, poniard, letter opener
  rpg-bowie-knife: knife, knives, machete, bayonet, switchblade, shiv, penknife, scalpel
  rpg-kitchen-knives: kitchen knife, carving knife, cleaver
  rpg-axe: axe, ax, hatchet, tomahawk
  axe-battle: battleaxe, battle axe, greataxe
  spear: spear, javelin, lance
  rpg-halberd: halberd, glaive, poleaxe
  rpg-trident: trident
  rpg-scythe: scythe
  rpg-sickle: sickle
  rpg-crossbow: crossbow
  bow-arrow: longbow, shortbow
  rpg-arrow-cluster: arrow, quiver, crossbow bolt
  rpg-spiked-mace: morningstar, morning star
  rpg-large-hammer: warhammer, war hammer, sledgehammer, maul, mallet
  rpg-vine-whip: whip, bullwhip
  rpg-shuriken: shuriken, throwing star
  rpg-boomerang: boomerang
  rpg-grenade: grenade, flashbang
  bomb: bomb, explosive, dynamite, detonator, explosive charge
  rpg-fire-bomb: molotov, molotov cocktail, firebomb
  baseball-bat: baseball bat
  pitchfork: pitchfork
  pickaxe: pickaxe
  lasso: lasso, lariat
  rpg-heavy-shield: shield, buckler
  rpg-knight-helmet: helm, helmet
  rpg-vest: vest, armour, armor, breastplate, chainmail, waistcoat, cuirass, flak jacket, mail,
    kevlar
  magic-staff: wizard staff, sceptre, scepter
  rpg-crystal-wand: wand
  # Tools
  key-variant: key, skeleton key
  key-chain: keyring, key ring, keychain, ring of keys
  tools: tool, toolkit, tool kit, lockpick, lock pick, lockpick set, lock pick set, repair kit,
    multitool, lockpick kit, picks, sewing kit, tool belt
  toolbox: toolbox
  hammer: hammer
  wrench: wrench, spanner
  screwdriver: screwdriver
  pliers: pliers, wire cutters, bolt cutters
  hand-saw: saw, hacksaw
  rpg-shovel: shovel, spade
  content-cut: scissors, shears
  rpg-grappling-hook: grappling hook, grapnel
  rpg-chain: chain
  handcuffs: handcuffs, manacles, shackles
  ladder: ladder
  magnify: magnifying glass, loupe, magnifier
  binoculars: binoculars, field glasses, opera glasses
  rpg-telescope: telescope, spyglass
  microscope: microscope
  rpg-compass: compass, astrolabe, sextant
  rpg-gears: gear, cog, cogwheel, clockwork, mechanism, coil, spare part, gearbox
  magnet: magnet
  anchor: anchor
  rpg-horseshoe: horseshoe
  broom: broom, broomstick
  bucket: bucket, pail
  oil: oil can
  rpg-bear-trap: bear trap, snare
  scale-balance: weighing scales
  whistle: whistle
  umbrella: umbrella, parasol
  # Light and fire
  rpg-candle: candle, taper
  candelabra: candelabra, candlestick
  rpg-lantern-flame: lantern, lamp
  oil-lamp: oil lamp
  flashlight: flashlight, electric torch, penlight
  rpg-match: matches, matchbook, matchbox
  rpg-campfire: campfire, bonfire
  fire: fire, flame, brazier, blaze, fireball, inferno, wall of flame, wall of fire, ring of fire,
    lighter
  fireplace: fireplace, hearth
  # Paper
  email-outline: letter, envelope, invitation, correspondence
  note-text-outline: note, memo, telegram, message, list, page, manifest, receipt, iou,
    prescription, recipe, formula, poem, sonnet, schedule, timetable, roster, menu, dance card,
    voucher, marker, cipher, telegraph
  file-document-outline: document, report, contract, papers, transcript, warrant, affidavit, orders,
    testament, will, manuscript, treaty, statement, confession, testimony, agreement, record, bill
    of sale, minutes, summons, petition, notice, poster, essay, thesis, exam, script, sheet music,
    letter of marque, form
  file-certificate-outline: certificate, deed, licence, license, charter, permit, diploma
  folder-text-outline: dossier, folder, case file, personnel file, medical file
  book-open-page-variant: book, tome, grimoire, spellbook, bible, codex, almanac, manual, atlas,
    codebook, novel, hymnal, textbook, handbook, guidebook, psalter, primer, dictionary,
    encyclopedia, bestiary, prayer book, album, treatise
  notebook-outline: notebook, diary, journal, ledger, logbook, address book, log, register, account
    book, sketchbook, scrapbook, one-time pad, black book
  rpg-scroll-unfurled: scroll, parchment, decree, proclamation, writ, pardon, prophecy, edict
  map-outline: map, star chart, sea chart, nautical chart
  floor-plan: floor plan, floorplan, blueprint, schematic, plans
  newspaper: newspaper, clipping, gazette
  image-outline: photograph, photo, snapshot, polaroid, picture, daguerreotype, tintype, postcard
  image-frame: painting, portrait, miniature, miniature portrait
  ticket: ticket, stub, hall pass, vip pass, backstage pass, boarding pass
  passport: passport
  card-account-details-outline: id card, identity card, id, id badge, warrant card, press pass,
    calling card, business card, identity papers, credentials, name badge, visa
  smart-card-outline: keycard, key card, access card, security pass
  credit-card-outline: credit card
  cards-playing-outline: playing cards, deck of cards, tarot deck, tarot card, marked deck, marked
    cards
  rpg-quill-ink: quill, inkwell, ink
  fountain-pen: pen
  pencil: pencil
  typewriter: typewriter
  # Wealth and dress
  hand-coin: coin, doubloon, ducat, sovereign, guinea, shilling, gold piece, token, pieces of eight
  cash-multiple: cash, money, banknote, dollars, pound note, dollar bill, payroll, bribe, ransom,
    rubles, francs, cheque, bond
  sack: sack, pouch, coin purse, moneybag, bag, saddlebag, dowry
  wallet: wallet
  purse: purse, handbag
  rpg-gold-bar: gold bar, ingot, bullion, nugget
  diamond-stone: gem, gemstone, jewel, diamond, ruby, emerald, sapphire
  rpg-crystal-cluster: crystal, shard, quartz
  ring: ring, signet, wedding band
  rpg-gem-pendant: pendant, amulet, locket, talisman, medallion, brooch, cameo, charm
  necklace: necklace, pearls, choker, rosary, beads, pearl
  rpg-crown: crown, coronet, circlet, tiara, diadem
  medal: medal
  police-badge: police badge
  rpg-sheriff: sheriff badge, tin star, marshal badge, deputy badge
  rpg-trophy: trophy, house cup
  rpg-stopwatch: pocket watch, stopwatch
  watch: wristwatch, watch
  clock-outline: clock
  rpg-hourglass: hourglass
  glasses: spectacles, eyeglasses, reading glasses
  sunglasses: sunglasses
  safety-goggles: goggles
  domino-mask: mask
  hat-fedora: hat, fedora, stetson, bonnet, cap, tricorn, bowler
  rpg-hood: cloak, hood, robe, cowl, cape, mantle
  shoe-formal: shoe, boot, slipper
  tie: necktie
  bow-tie: bow tie
  lipstick: lipstick
  mirror: mirror, looking glass
  briefcase: briefcase, attache case, attaché case
  bag-suitcase: suitcase, luggage, valise
  bag-personal: backpack, rucksack, satchel, knapsack
  treasure-chest: chest, strongbox, lockbox, coffer, trunk, treasure, jewellery box, jewelry box,
    music box, cashbox, cash box, reliquary
  package-variant-closed: parcel, package, crate
  basket: basket, hamper
  keg: keg, cask, barrel
  gift: gift
  # Medicine, food and drink
  medical-bag: first aid kit, medkit, medical kit, trauma kit, medical bag, doctor bag, medpack, med
    kit, first-aid kit, surgeon kit, surgical kit
  stethoscope: stethoscope
  rpg-syringe: syringe, hypodermic, injector, hypospray, autoinjector
  pill: pill, capsule, antibiotic, painkiller, sedative, medicine, tablets, aspirin, bottle of
    pills, pill bottle
  bandage: bandage
  blood-bag: blood bag, blood pack, bag of blood
  rpg-vial: vial, phial, test tube, ampoule, serum, holy water, sample, vaccine, cure, perfume,
    smelling salts, essence, extract
  rpg-potion: potion, elixir, philtre, draught, tonic, antidote, tincture
  bottle-tonic-skull: poison, arsenic, cyanide, venom, laudanum, strychnine, hemlock, belladonna,
    chloroform, toxin
  rpg-brandy-bottle: bottle, decanter, whisky, whiskey, bourbon, scotch, sherry, vodka, absinthe,
    hip flask, brandy, rum, gin, moonshine
  bottle-wine: wine, champagne
  glass-wine: goblet, chalice, wine glass, wineglass, grail, glass of wine
  glass-flute: champagne flute
  glass-cocktail: martini
  glass-mug-variant: tankard, ale, beer
  cup: tumbler, shot glass
  coffee: teacup, tea, coffee, mug, teapot, cup of tea
  bread-slice: bread, loaf
  rpg-apple: apple
  rpg-cheese: cheese
  cake-variant: cake
  rpg-egg: egg
  mushroom: mushroom, toadstool
  leaf: herb, leaf, wolfsbane, nightshade, root, garlic, mistletoe, sage, moss
  flower-tulip: flower, rose, lily, bouquet, orchid
  mortar-pestle: mortar and pestle
  pot-steam: cauldron
  cigar: cigar
  smoking: cigarette
  smoking-pipe: tobacco pipe, briar pipe
  # Machines
  laptop: laptop
  desktop-classic: computer, terminal, workstation, console
  server: server, mainframe, server rack
  tablet: datapad, data pad, dataslate, data slate
  cellphone: phone, smartphone, cellphone, mobile
  phone-classic: telephone
  radio-handheld: walkie-talkie, walkie talkie, communicator, transmitter, transceiver, commlink,
    comlink, translator, pager
  radio: radio, wireless
  usb-flash-drive: usb drive, flash drive, thumb drive, usb stick, memory stick
  harddisk: hard drive, hard disk, data drive
  floppy: floppy, floppy disk
  chip: chip, microchip, datachip, circuit board, memory core, data core, memory card, module,
    implant, processor
  cassette: cassette, tape recorder, dictaphone, cassette tape, recorder, recording
  filmstrip: film, microfilm, negatives, microdot, film canister, film reel
  camera: camera
  cctv: security camera, surveillance camera, cctv
  microphone: microphone, listening device
  headphones: headphones, headset
  battery: battery, power cell, fuel cell, energy cell
  radar: scanner, radar, detector, tracker, sensor, tricorder, geiger counter
  quadcopter: drone
  robot: robot, android, automaton
  satellite-variant: satellite
  rpg-reactor: reactor, reactor core
  engine: engine, generator
  dialpad: keypad
  alarm-light: alarm, alarm system
  fingerprint: fingerprint, fingerprint scanner
  car: car, automobile, truck, van, jeep, limousine
  motorbike: motorcycle, motorbike
  sail-boat: boat
  # The uncanny
  rpg-skull: skull
  bone: bone
  rpg-tooth: tooth, teeth
  coffin: coffin, sarcophagus
  grave-stone: grave, gravestone, tombstone, tomb, headstone, crypt
  cross: crucifix, cross
  rpg-ankh: ankh
  pentagram: pentagram, pentacle, summoning circle, ritual circle, warding circle, ward, sigil,
    glyph, chalk circle, magic circle
  rpg-rune-stone: rune, runestone, rune stone, stone tablet, standing stone
  rpg-crystal-ball: crystal ball, orb, scrying glass
  rpg-incense: incense, censer
  rpg-vase: vase, urn, amphora
  ghost: ghost, spectre, specter, wraith
  feather: feather
  eye: eye, gaze, sight
  rpg-bell: bell
  dice-multiple: dice
  chess-pawn: chess piece, chessman
  puzzle: puzzle, jigsaw
  teddy-bear: teddy bear, teddy
  violin: violin, fiddle
  guitar-acoustic: guitar, lute
  piano: piano
  bugle: bugle, hunting horn
  rpg-spider-face: spider
  spider-web: cobweb, spiderweb
  rpg-snake: snake, serpent
  rpg-raven: raven, crow
  rpg-wolf-head: wolf, werewolf
  dog-side: dog, hound, mastiff
  horse: horse
  rpg-dragon: dragon
  # Places and barriers
  door: door, doorway, trapdoor, hatch, airlock, bulkhead, entrance, exit, portal, postern
  rpg-metal-gate: gate, portcullis, grate, grille, cell, jail cell, bars, cage, brig
  lock: lock, padlock, combination lock, deadbolt
  safe: safe, vault
  window-closed-variant: window
  wall: brick wall, stone wall, false wall, high wall
  fence: fence, barricade, barrier, barbed wire
  bridge: bridge, drawbridge
  stairs: stairs, staircase, stairway, stairwell
  elevator-passenger: elevator
  desk: desk, bureau
  file-cabinet: filing cabinet, file cabinet
  cupboard: cabinet, cupboard
  dresser: drawer, dresser, chest of drawers
  wardrobe: wardrobe
  bookshelf: bookcase, bookshelf, bookshelves
  locker: locker
  tunnel: tunnel, passage, passageway, shaft, duct, crawlspace
  waves: river, rapids, flood
  fountain: fountain
  rpg-tower: tower
  tree: tree
  shoe-print: footprint, bootprint
  rpg-lever: lever
  # Odds and ends
  razor-single-edge: razor
  rpg-noose: noose
  rpg-torch: burning torch, flaming torch
  stamper: wax seal, great seal, royal seal, rubber stamp
  flag: flag, banner, jolly roger, pennant
  gas-cylinder: canister, oxygen tank, gas cylinder, air tank
  fuel: jerry can, fuel can, jerrycan, gas can, petrol, gasoline, fuel
  fire-extinguisher: extinguisher
  food-drumstick: ration, food, provisions, roast
  fish: fish
  tshirt-crew: shirt, uniform
  hanger: dress, gown, coat, jacket, disguise, costume
  hand-back-right-outline: glove, gauntlet
  album: gramophone, phonograph, vinyl
  music: song
  trumpet: trumpet
  saxophone: saxophone
  poker-chip: poker chip
  cards: tarot
  gavel: gavel
  flask: flask, beaker, alembic, chemistry set
  thermometer: thermometer
  calendar-month-outline: calendar
  seed: seed
  owl: owl
  cat: cat
  rodent: rat, mouse
  bird: bird, parrot, pigeon, dove
  ship-wheel: ship wheel
  rocket-launch: shuttle, escape pod, rocket
  rpg-lightning-bolt: lightning
  landslide: rockslide, landslide, rubble, cave-in, debris
  rpg-thorny-vine: thicket, thorns, brambles, briars
  shield-account: guard, sentry, bouncer, doorman, guardsman, watchman
  account-group: crowd, mob, horde
  stove: stove, oven
  bed: bed
  silverware-fork-knife: cutlery, silverware
weapon:
  bow-arrow: bow
  baseball-bat: bat
  rpg-spiked-mace: mace
  magic-staff: staff
  rpg-mp5: repeater
