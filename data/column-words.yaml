# The words by which cardgen judges the heading of a column, or the name of a field, that it does
# not know: see docs/spreadsheets.md, "Someone else's list". Letter case, accents and punctuation do
# not count. A "*" stands for any letters. Unless a list says otherwise, its words count anywhere in
# a heading.

# Details of a real person, which no paper needs. Such a column is left out.
personal: >-
  email*, e mail*, mail address, *phone*, mobile, cell number, cell no, tel, whatsapp, discord,
  telegram, facebook, instagram, twitter, social media, username, user name, address*, postcode,
  post code, postal, zip, contact number, contact info*, contact details, date of birth, birth date,
  birthdate, birthday, dob, legal name, passport, ssn, social security, insurance, iban, bank,
  paypal, payment*, paid, timestamp, time stamp, licen*e plate,
  *adresse, anschrift, *telefon*, handy*, geburtsdatum, zeitstempel, courriel, date de naissance,
  horodat*, correo, direccion, movil, fecha de nacimiento, marca temporal, indirizzo, cellulare,
  data di nascita

# What the staff may need to know about a real person. Such a column goes to the Storytellers.
confidential: >-
  medical*, medication*, allerg*, diet, dietary, food restrictions, food requirements, emergency,
  next of kin, guardian, disabilit*, accessib*, access needs, access requirements, mobility needs,
  special needs, health condition*, health issue*, health concern*, health info*, health problem*,
  mental health, diagnos*, pregnan*, phobia*, triggers, content warning*, lines and veils,
  boundaries, consent*, safety, comfortable, uncomfortable, to avoid, anything else, should know,
  medizin*, medikament*, notfall*, ernahrung, unvertraglich*, urgence, regime alimentaire, sante,
  medic*s, alergia*, emergencia, emergenza

# A heading with one of these is a secret, whatever else it says.
secret: >-
  *secret*, *hidden*, *private*, *spoiler*, *confidential*, *solution*, *geheim*, *internal*,
  *backstage*, note, notes, comment, comments, remark, remarks, truth, true, real, really, actual, actually, twist,
  answer, answers, plot, password, passwords, combination, clue, clues, hint, hints, culprit, traitor,
  murderer, killer, whodun*, guilt, guilty, motive, motives, alibi, pin, notiz*, segret*

# A secret, unless the heading names a stat or the column holds only numbers.
secret_unless_stat: poison, poisoned, curse, cursed, trap, traps, trapped, fake, forged

# What happens later, and so belongs under a fold. The same exception holds.
outcome: >-
  *succe*, *fail*, *outcome*, *result*, *consequence*, *reveal*, *reward*, *botch*, *fumble*,
  *triumph*, *critical*, *exceptional*, *seal*, crit, win, lose, loss, tie, pass, passed, inside,
  content, contents, loot, opened, unlocked, solved, partial, *prize*, *penalt*, *discover*,
  *treasure*
# The same, as the first of several words.
outcome_first: on, if, when, after, once, upon, under

stat: >-
  chance, rate, rating, range, multiplier, mult, modifier, mod, bonus, damage, dmg, resist*, res,
  immun*, save, threshold, percent*, pct, dice, die, dc, level, armor, armour, speed
# Whole headings that are stats, though they sound secret.
stat_names: true damage, true strike, true sight, true seeing

# Whole headings of a column of names, the likeliest first. The words under "kinds" serve too,
# alone or before "name".
name: >-
  card name, card title, title, card, article, product, product name, thing, label, bezeichnung,
  titel, nom, titre, nombre, titulo, nome, titolo

# Whole headings that mean a field, if the kind has it and no other column does.
fields:
  description: desc, rules text, card text, oracle text, text, details, what it does, beschreibung, descripcion, descrizione
  effect: rules text, card text, oracle text, text, effects, wirkung, effet, efecto, effetto
  text: body, message
  background: backstory, back story, history, bio, biography, character background, character backstory
  concept: character concept
  pronouns: character pronouns
  player: player name, players name, your name, played by, name, spieler, joueur, jugador, giocatore
  carried_by: carrier, who has it, who carries it, held by, holder, owner, owned by, belongs to, given to, starts with
  groups: faction, factions
  image: picture, art, artwork, img, bild
  damage: dmg, schaden, degats, dano, danno
  range: reichweite, portee, alcance, gittata

# What a file, a tab or a column of names is called when it holds this kind.
kinds:
  characters: character, characters, cast, npc, npcs, pc, pcs, roles, charakter*, personnage*, personaje*, personaggi*
  weapons: weapon, weapons, armoury, armory, guns, waffe, waffen, arme, armes, arma, armas, armi
  items: item, items, loot, gear, equipment, props, goods, prices, price list, shop, gegenstand*, objet*, oggett*
  obstacles: obstacle, obstacles, hindernis*
  powers: power, powers, spell, spells, actions, feats, rituals, zauber, pouvoir*, poder*
  handouts: handout, handouts, letters, documents
  locations: locations, rooms, places, orte, lieux, lugares, luoghi

# What a file or tab is called when it is not for printing.
not_for_print: budget, todo, to do, scratch, old, draft*, readme, instructions, changelog, ideas, schedule
