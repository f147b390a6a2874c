# French, translated by a model. It calls the reader "tu". docs/architecture.md describes the file.
#
# Storyteller = orga, challenge = défi, pool = score, throw = manche, to retest = rejouer,
# skill = compétence, sheet = fiche, an obstacle's note = affichette, a folded note = billet.
# The spaces before : ? and %, and inside « », are no-break spaces.
# A note's box = cadre.
# The labels that go into QR codes (reminder, throw_without_skill and ..._in_short) are terse,
# to be no longer in UTF-8 than the English.

names:
  Physical: Physique
  Social: Social
  Mental: Mental
  Offense: Attaque
  Strength: Force
  Dexterity: Dextérité
  Stamina: Vigueur
  Charisma: Charisme
  Manipulation: Manipulation
  Appearance: Apparence
  Perception: Perception
  Intelligence: Intelligence
  Wits: Astuce
  Academics: Érudition
  Alertness: Vigilance
  Animal Ken: Animaux
  Athletics: Athlétisme
  Awareness: Intuition
  Brawl: Bagarre
  Computer: Informatique
  Crafts: Artisanat
  Dodge: Esquive
  Drive: Conduite
  Empathy: Empathie
  Etiquette: Étiquette
  Firearms: Armes à feu
  Influence: Influence
  Intimidation: Intimidation
  Investigation: Investigation
  Larceny: Larcin
  Leadership: Commandement
  Linguistics: Linguistique
  Lore: Savoir
  Medicine: Médecine
  Melee: Mêlée
  Occult: Occultisme
  Performance: Représentation
  Politics: Politique
  Science: Sciences
  Security: Sécurité
  Stealth: Furtivité
  Streetwise: Expérience de la rue
  Subterfuge: Subterfuge
  Survival: Survie
  Normal: Normal
  Aggravated: Aggravé
  Bashing: Contondant
  Lethal: Létal
  1 Turn: 1 tour
  2 Turns: 2 tours
  Easy: Facile
  Standard: Standard
  Difficult: Difficile
  Challenging: Très difficile
  Epic: Épique
  Healthy: Indemne
  Injured: Blessé
  Incapacitated: Hors de combat
  Health: Santé

all:
  # The players' paper
  character: Personnage
  npc: PNJ
  obstacle: Obstacle
  power: Pouvoir
  handout: Document
  location: Lieu
  badge: Badge
  sheet: Fiche de personnage
  sign: Panneau
  label: Étiquette d’enveloppe
  pocket: Règles de poche
  poster: Affiche des règles
  continued: suite
  version: version {mark}
  short_version: v{mark}
  exceptional: Exceptionnelle
  qualities: Propriétés
  cost: Coût
  power_pool: Score
  player: Joué par
  groups: Groupes
  with_gear: '{total} avec matériel'
  your_pool: Ton score
  adds_to: S’ajoute à
  adds_to_defence: Protège contre
  from_gear: '{bonus} bonus'
  stat_card: Carte de valeurs
  keep_story_hidden: Ton histoire est ci-dessous et au verso. Ne la laisse voir à personne.
  icon_credit: Icônes de Lorc, Delapouite et d’autres artistes de game-icons.net (CC BY 3.0).
  fold_to_hide: Pour cacher ton histoire, replie le bas jusqu’à cette ligne.
  in_armour: en armure, {against}
  tracks: Jauges
  cross_off: Coche une case par point dépensé ou blessure
  gear: Bonus
  equipment: Matériel
  traits: Traits
  powers: Pouvoirs
  background: Histoire
  goals: Objectifs
  notes: Notes
  how_it_works: Jouer un défi
  difficulty: Difficulté
  needs: Il faut
  gate_to: pour {action}
  box_opens: Ouvre « {fold} »
  ask_have_level: Tu as {rating} {level} ou plus ?
  ask_have: Tu as {needs} ?
  ask_have_a_box: Tu as ce qu’un cadre exige ?
  ask_have_box: Tu as ce qu’exige le cadre {boxes} ?
  find_someone: Trouve quelqu’un qui le peut.
  you_pass: Tu réussis.
  you_pass_without_test: Tu réussis sans jouer.
  every_box_counts: Si tu en as plusieurs, tous comptent.
  ask_succeeded: Réussi ?
  ask_failed: Raté ?
  ask_lacking: Tu ne l’as pas ?
  ask_lacking_all: Aucun ?
  use_other_box: Sinon, prends le cadre {boxes}.
  open_note: Ouvre le billet « {fold} ».
  open_note_if_failed: Raté pour de bon ? Ouvre « {fold} ».
  open_note_in_box: Ouvre le billet indiqué dans ton cadre.
  open_notes_in_boxes: Ouvre le billet de chaque cadre réussi.
  open_note_as_well: Ouvre aussi « {fold} ».
  is_exceptional_success: Réussite exceptionnelle !
  is_critical_failure: 'Échec critique : appelle un orga.'
  put_it_back: Lis-le, replie-le et remets-le en place pour les autres.
  scan_for_rules: Scanne une carte ou une affichette avec ton téléphone pour savoir quoi faire.
  sealed: Scellé
  open_when: Ouvre quand
  open: Ouvre
  words_that_say_when: quand, lorsque, lorsqu, si, s’il, s’ils, s'il, s'ils, dès, après, avant,
    à, au, en cas, pendant, une fois, chaque fois, seulement, uniquement
  requires: Prérequis
  envelope: Enveloppe
  contacts: Tes relations
  sections: Sections
  in_your_envelope: Dans ton enveloppe
  sealed_note: billet scellé
  back: Verso
  open_on: 'Ouvre en cas de :'
  once_passed: tu as franchi cet obstacle
  when_told: un orga te le dit
  fold_here: Replie sur cette ligne et scotche
  fold_page_here: Replie sur cette ligne
  page_number: Page {page}
  booklet_cover: couverture
  booklet_pages: "livret, pages : {count}"
  cover_heading: "Agrafe ce coin. Pages : {count}"
  how_to_open_a_page: Pour lire une page, cherche son numéro et déplie son rabat.
  decoy: Rien de particulier.
  spare: En réserve

  # The Storyteller's paper
  binder: Classeur des orgas
  storytellers_only: Réservé aux orgas
  cast: Distribution
  concept: Concept
  pronouns: Pronoms
  code: Code
  ratings: Niveaux
  checklists: Listes à cocher
  contains: Contient
  opens: Ouvre
  type: Type
  in_each: dans chacune
  on_top_of: '{cover}, par-dessus {covered}'
  covers: Recouvre
  stays_empty: Laisse-la vide. C’est un leurre.
  chain: Serrures et clés
  chain_key: 'Lis chaque ligne de gauche à droite : ce qu’il faut, l’obstacle, puis ce qu’on
    obtient. Les lignes sont dans un ordre qui fonctionne. Personne ne peut atteindre une ligne
    encadrée de pointillés.'
  unreachable: Personne ne peut atteindre {obstacle}, qui se trouve derrière {others}.
  locked_in: Pour {obstacle}, il faut {keys}, qu’on n’obtient qu’après avoir franchi cet obstacle.
  key_unreachable: Pour {obstacle}, il faut {keys}, que personne ne peut obtenir.
  fold_unreachable: Personne n’obtient {things}, car personne ne peut avoir le résultat voulu
    face à {obstacle}.
  hangs_on_character: Sans {character}, personne ne peut atteindre {things}.
  hangs_on_throw: Pour atteindre {things}, quelqu’un doit réussir face à {obstacle}. La meilleure
    chance est de {chance} %.
  secret_at_home: '{character} n’est pas là, donc personne n’ouvrira son billet scellé : {when}'
  piece_mentions_absent: "{name} ({kind}, {code}) mentionne {absent}, qui n’est pas là."
  fold_mentions_absent: "Un papier plié de {name} ({code}) mentionne {absent}, qui n’est pas là. Il porte la mention : {fold}"
  names: "Autres noms"
  shown: "À montrer à la cible"
  mentions_absent: La fiche de {character} mentionne {absent}, qui n’est pas là.
  preparation: Imprimer et découper
  preparation_note: "Imprime à 100 % (taille réelle). Feuilles en tout : {count}. Les feuilles citées ensemble se découpent de la même façon : empiles-en jusqu'à cinq, avec une feuille pleine dessus."
  print_file: Fichier
  printer_paper: Papier à charger
  sheet_count: Feuilles
  what_to_do: À faire
  coloured_paper: "{paper}, {colour}"
  one_sided: Recto seul
  two_sided_long: Recto verso, bord long
  two_sided_short: Recto verso, bord court
  cut_nothing: Il n'y a rien à découper.
  cut_sheet: Découpe la feuille {sheets} en {count}.
  cut_stack: Empile les feuilles {sheets} et découpe-les en {count}.
  trim_sheets: "Découpe l'unique pièce de chacune de ces feuilles : {sheets}."
  and_sheets_alike: "{sheets} et toutes celles qui leur ressemblent"
  leave_the_rest: Laisse les autres feuilles entières.
  separate_stock: Détache les pièces le long des lignes prédécoupées.
  fold_backs: Plie chaque pièce sur ses pointillés, l'impression à l'extérieur ({count} en tout).
  tape_folds: Replie chaque rabat sur son texte et scotche-le ({count} en tout).
  staple_booklets: Replie chaque rabat sur son texte, sans scotch. Range les pages de chaque livret dans l'ordre derrière sa couverture, et agrafe le coin marqué ({count} en tout).
  staple_long_pieces: Agrafe chaque pièce qui a plusieurs feuilles ({count} en tout).
  sign_in: Feuille de présence
  signature: Signature
  absent: Absence
  focuses: Spécialités
  granted_by: Accordé par
  stuffing: Remplir les enveloppes
  setting_up: Installation et rangement
  set_up_boxes: Coche la première case quand tu mets un élément en place, et la seconde quand
    tu le récupères.
  who_holds_what: Qui a quoi
  chart: Qui peut franchir chaque obstacle
  chart_key: Chaque nombre est la meilleure chance du personnage, en pourcentage et sans nouvel
    essai. ✓ signifie qu’il réussit toujours.
  chart_too_large: Ce jeu est trop grand pour un tableau sur papier. Lance cardgen audit pour
    voir les chances.
  certain: À coup sûr
  chance: '{plain} % ({retest} % avec un nouvel essai)'
  nobody: personne
  everyone: tout le monde
  the_rest: tous les autres
  and_more: '{names} et {count} de plus'
  nobody_passes: '{obstacle} : personne n’a {way}.'
  blocked: Personne ne peut franchir {obstacle}.
  way_lost: '{obstacle} : personne n’a {way}, mais il y a un autre moyen de passer.'
  with_an_item: 'une fois l’objet en main : {names}'
  one_passes: '{obstacle} : il n’y a que {character} qui ait {way}.'
  automatic_for_all: '{obstacle} n’arrête personne, car tout le monde passe à coup sûr.'
  not_needed: Aucun obstacle n’a besoin de {character}.
  left_at_home: Il manquera {prop}, qui n’entre en jeu qu’avec {character}.
  characters: Personnages
  weapons: Armes
  items: Objets
  obstacles: Obstacles
  handouts: Documents
  locations: Lieux
  index: Index par code
  id: Identifiant
  name: Nom
  description: Description
  text: Texte
  effect: Effet
  st_notes: Notes des orgas
  see_the_piece: '*Ce texte est long : lis-le sur l’élément imprimé.*'
  with_st_text: '{field}, en entier'
  goes_to: Pour
  slip: Liste des réimpressions
  slip_note: N’ouvre que les enveloppes indiquées ici. Le classeur que tu as déjà imprimé ne
    contient pas ces changements.
  throw_away: Jette ce que tu retires ou remplaces, sauf si la liste dit de le garder.
  take_out: Retire
  put_in: Ajoute
  replace: Remplace
  replace_page: Remplace la page {pages}
  replace_pages: Remplace les pages {pages}
  new_page: de {piece}. La nouvelle page porte la version {marks}.
  new_pages: de {piece}. Les nouvelles pages portent les versions {marks}.
  take_out_envelope: Retire toute l’enveloppe
  put_in_envelope: Ajoute toute l’enveloppe
  lay: Déplace
  lift: Déplace
  no_longer_on: '{cover}, pour ne plus cacher {covered}'
  whole_booklet: le livret entier
  staple_again: Pour changer une partie d'un livret, retire son agrafe, puis agrafe-le de nouveau.
  new_envelope: C’est une nouvelle enveloppe.
  left_over: Il te restera peut-être des éléments neufs. Ceux que cette liste ne cite pas sont
    déjà dans les enveloppes.
  keep_for: à garder pour {holder}
  was_labelled: Jusqu’ici, cette enveloppe s’appelait {label}.
  several_envelopes: À la fin, tu dois en avoir {count} avec cette étiquette, contenant chacune
    {things}. Les lignes ci-dessous donnent le total pour l’ensemble.
  send_again: Fichiers à renvoyer
  send_again_note: Enregistre cette réimpression comme imprimée, puis génère à nouveau tout
    le jeu. Si ces personnes ont déjà leur fichier, envoie-leur le nouveau.
  already_printed: 'déjà imprimé : se trouvait avec {holder}'

  # The phone
  site_title: Aide de jeu
  site_rules: Les règles
  site_light: Écran clair
  site_no_script: JavaScript est désactivé, donc cette page ne peut pas résoudre un défi pour
    toi. Suis les étapes sur le papier. Les règles sont ci-dessous.
  site_damaged_title: Le scan n’a pas marché
  site_damaged: Scanne à nouveau le code. Si ça ne suffit pas, suis les étapes sur le papier.
    Les règles sont ci-dessous.
  site_unknown_title: Cette page ne peut pas lire ce code
  site_unknown: Il vient peut-être d’un autre jeu, ou il est plus récent que cette page. Suis
    les étapes sur le papier, ou demande à un orga.
  site_names: Ce qui figure sur une fiche de personnage
  site_attributes: Attributs
  site_rated: '{name}, de {lowest} à {cap}'
  site_remembered: Tes valeurs restent sur ce téléphone.
  site_forget: Effacer mes valeurs
  site_less: '{name} : moins'
  site_more: '{name} : plus'
  site_calculator: Jouer un défi
  site_attribute: Attribut
  site_your: Ton niveau en {name}
  site_need_ratings: Regarde sur ta fiche, puis touche tes réponses ci-dessus.
  site_again: Recommencer
  site_undo: Annuler
  site_yes: Oui
  site_no: Non
  site_choose: Choisir…
  site_sheet: Fiche de personnage
  site_sheet_text: Ce téléphone connaît maintenant tes valeurs. Devant un obstacle, scanne son
    affichette. Pour tout autre défi, touche ci-dessous ce que tu utilises.
  site_sheet_gates: Ce téléphone connaît maintenant tes valeurs. Devant un obstacle, scanne
    son affichette.
  site_other_sheet: Ce téléphone n’utilise pas les valeurs de cette fiche.
  site_use_sheet: Utiliser cette fiche
  site_all_pools: Retour à ma fiche
  site_scan_sheet: Scanne le code de ta fiche de personnage, puis à nouveau celui-ci. Ou réponds
    ci-dessous.
  site_of_sheet: Fiche {code}
  site_confirm: Ce sont mes valeurs
  site_change: Modifier
  site_have: As-tu {what} ?
  site_no_sheet: Aucune fiche scannée
  site_willpower_of: Volonté {left} sur {full}
  site_willpower_left: Volonté qu’il te reste
  site_no_willpower: Tu n’as plus de Volonté à dépenser.
  site_your_character: Ton personnage en ce moment
  site_done: Terminé
  site_ratings: Tes valeurs
  site_add_rating: Ajouter une autre valeur
  site_not_my_character: Ce n’est pas mon personnage
  site_things: Bonus de tes cartes
  site_things_text: Décoche les bonus dont tu n’as plus la carte. Pour ajouter une carte, scanne-la.
  site_no_things: Tu n’as aucun bonus. Pour ajouter une carte, scanne-la.
  site_from_sheet: Sur ta fiche
  site_picked_up: Obtenu en jeu
  site_unnamed: (voir la carte)
  site_keep_text: Cette carte est à toi maintenant ? Garde-la, et le téléphone ajoutera son
    bonus.
  site_keep: La garder
  site_kept: Tu as cette carte, donc le téléphone ajoute son bonus.
  site_drop: M’en séparer
  site_on_sheet: Ce bonus est sur ta fiche, donc le téléphone l’ajoute déjà.
  site_new_night: Nouvelle soirée
  site_new_night_begun: C’est une nouvelle soirée. Tes valeurs et tes cartes sont à nouveau
    celles de ta fiche.
  site_undo_new_night: Revenir
  site_which_night: Est-ce une nouvelle soirée ?
  site_which_night_text: Tu n’as pas utilisé cette page depuis un moment. Une nouvelle soirée
    remet tes valeurs et tes cartes comme sur ta fiche.
  site_start_new_night: Commencer une nouvelle soirée
  site_carry_on: Reprendre où j’en étais
  site_you_use: Tu utilises
  site_you_attack_with: Tu attaques avec
  site_you_defend_with: Tu te défends avec
  site_they_attack_with: Ton adversaire attaque avec
  site_they_defend_with: Ton adversaire se défend avec {defence}.
  site_need_attribute: Choisis d’abord ci-dessus l’attribut avec lequel tu l’utilises.
  site_need_attack: Demande avec quoi on t’attaque, puis choisis-le ci-dessus.
  site_thing_used: Carte utilisée
  site_armour_used: Ton armure
  site_nothing: Aucune
  site_bonus_of: bonus {bonus}
  site_ask_number: Demande-lui ce nombre et saisis-le tel quel.
  site_past_attempt: Ce résultat concerne un autre personnage ou une autre soirée. Recommence
    pour utiliser tes valeurs actuelles.
  site_changed_since: Tu as modifié tes valeurs entre-temps. Ce sont encore les anciennes qui
    comptent ici.
  site_what_to_try: Choisis ce que tu tentes
  site_without_throw: Sans jouer de manche
  site_you_have: Tu as {ratings}.
  site_passed_lines: Lis l’affichette de l’obstacle. Tu peux faire ce qui est écrit à côté de
    chaque numéro coché ci-dessous.
  site_try_a_throw: Ou choisis un autre numéro ci-dessus et joue à pierre-feuille-ciseaux.
  site_obstacle: Obstacle
  site_no_ways: Le téléphone n’a rien à calculer ici. Fais ce que dit l’affichette.
  site_open_fold: Ouvre le billet « {fold} ».
  site_gate: Ici, pas de hasard. Il suffit d’avoir ce qui est indiqué.
  site_met: Tu l’as
  site_not_met: Tu ne l’as pas
  site_passed: Tu réussis
  site_barred: Tu n’y arrives pas
  site_barred_text: Ni les bonus ni la Volonté dépensée n’y changent rien. Trouve quelqu’un
    qui a ce qui est indiqué.
  site_difficulty: Difficulté
  site_versus: contre {difficulty}
  site_wild_cards: Autres bonus
  site_wild_cards_text: Grâce à une aide ou à un pouvoir, par exemple.
  site_bonuses: 'Tes bonus : {bonus}'
  site_tell_pool: 'Annonce ton score : {total}'
  site_pool: Score {pool} contre {difficulty}
  site_on_tie: 'Si égalité : {outcome}'
  site_automatic: Réussir sans jouer de manche
  site_automatic_if_allowed: Réussir sans jouer de manche, si l’affichette ou un orga le permet
  site_automatic_text: Ton score est si élevé que tu n’as pas besoin de jouer.
  site_throw_phone: Joue à pierre-feuille-ciseaux ici
  site_throw_real: 'Ou joue avec quelqu’un. Ton résultat :'
  site_rock: Pierre
  site_paper: Feuille
  site_scissors: Ciseaux
  site_hands: 'Toi : {mine}. Le téléphone : {other}.'
  site_first_throw: Première manche
  site_so_far: '{outcome}, sauf si tu rejoues'
  site_willpower: Rejouer avec la Volonté
  site_willpower_text: Dépense 1 point de Volonté pour rejouer. Une fois par défi.
  site_merit: Rejouer avec un atout
  site_merit_text: Rejoue si tu as un atout qui s’applique et qu’un orga est d’accord.
  site_overbid: Rejouer par surenchère
  site_overbid_text: Ton score vaut au moins le double de la difficulté. Rejoue si un orga est
    d’accord.
  site_overbid_earned: Ton score vaut au moins le double du sien, donc tu peux rejouer une fois
    gratuitement.
  site_need_difficulty: Choisis d’abord la difficulté ci-dessus.
  site_their_pool: Son score
  site_relent: La défense cède
  site_you_may_retest: Tu perds, sauf si tu rejoues
  site_they_may_retest: Tu gagnes, sauf si ton adversaire rejoue
  site_attacker_excels: L’attaque l’emporte, avec une réussite exceptionnelle.
  site_if_they_take_it: Touche ici si ton adversaire s’en sert. Ça ne te coûte rien.
  site_your_own_result: Rejouez. Indique ton propre résultat, peu importe qui a demandé à rejouer.
  site_accept: Accepter le résultat
  site_spent: Coche 1 point de Volonté sur ta fiche.
  site_exceptional_success_text: Tu réussis, et avec brio.
  site_success_text: Tu fais ce que tu voulais faire.
  site_failure_text: Tu n’y arrives pas.
  site_critical_failure_text: Tu as perdu la manche, et tu n’as pas la compétence. Va chercher
    un orga.
  site_speed: Rythme
  site_normal: Normal
  site_normal_text: Chacun lance un dé et l’ajoute à son total.
  site_faster: Rapide
  site_faster_text: Comparez vos totaux sans lancer de dé.
  site_fastest: Immédiat
  site_fastest_text: Décidez ensemble qui gagne, puis reprenez le jeu.
  site_role: Ton rôle
  site_static: En solo
  site_attacker: Attaque
  site_defender: Défense
  site_other_card: Bonus d’une autre carte
  site_other_card_text: Une seule carte compte, donc le téléphone prend la meilleure.
  site_for_willpower: bonus de Volonté {bonus}
  site_tell_total: 'Annonce ton total : {total}'
  site_their_total: Son total
  site_need_opponent: Demande son nombre à ton adversaire, puis saisis-le ci-dessus.
  site_you_spend: 'Tu dépenses de la Volonté : +{bonus}'
  site_your_die: Ton dé
  site_their_die: Son dé
  site_roll: Lancer les deux dés
  site_need_dice: Ou lancez de vrais dés, puis touche le résultat de chacun.
  site_agreed: Qui a gagné ?
  site_you_win: Tu gagnes
  site_you_lose: Tu perds
  site_totals: Ton total est de {mine}, et le sien de {other}.
  site_attacker_wins: L’attaque l’emporte.
  site_defender_wins: La défense l’emporte.
  site_compare: Comparer les totaux
  site_dice: 'Ton dé : {mine}. Son dé : {other}.'
  site_you_take: 'Tu subis des dégâts : {damage}. Coche-les sur ta fiche.'
  site_they_take: 'Annonce-lui les dégâts subis : {damage}.'
  site_they_spent: Rappelle-lui de cocher 1 point de Volonté.
  site_tie: Il y a égalité.
  site_exceptional: Exceptionnelle
  site_bonus_static: Ajoute ce bonus à ton score quand tu utilises {abilities}.
  site_bonus_opposed: Ajoute ce bonus à ton total quand tu utilises {abilities}. Une seule carte
    compte.
  site_bonus_own: Ajoute ce bonus quand tu utilises {abilities}.
  site_damage_own: Chaque coup inflige ces dégâts.
  site_bonus_unlisted: Lis la carte pour savoir quand ajouter ce bonus.
  site_armour: Ajoute ce bonus à ta défense contre ces attaques.
  site_no_bonus: Cette carte n’ajoute rien à un défi. Lis-la pour savoir ce qu’elle fait.
  site_damage_static: Chaque coup inflige ce nombre de points de dégâts.
  site_damage_opposed: Chaque coup inflige ce nombre de niveaux de dégâts.
  site_range: Ta cible peut se trouver à cette distance.
  site_range_melee: Ta cible doit être à portée de main.
  site_range_1_turn: Ta cible peut être à un tour de déplacement au plus.
  site_range_2_turns: Ta cible peut être à deux tours de déplacement au plus.
  site_durability: L’objet se brise après avoir subi ces dégâts.
  site_brittle: Le moindre coup létal le brise.
  site_declare: Pour l’endommager, il faut d’abord annoncer qu’on le vise.
  site_uses: À chaque utilisation, coche une case sur la carte.

  # The rules
  willpower: Volonté
  or: ou
  and: et
  versus: contre
  focus: spécialité {name}
  defence: Défense
  named_item: l’objet de l’affichette
  named_power: le pouvoir de l’affichette
  named_items: les {count} objets de l’affichette
  named_powers: les {count} pouvoirs de l’affichette
  at_number: '{what} au numéro {number}'
  weapon: Arme
  item: Objet
  bonus: Bonus
  damage: Dégâts
  range: Portée
  durability: Solidité
  uses: Usages
  no_bonus: Sans bonus
  ability: Compétence
  abilities: Compétences
  no_ability: Sans compétence
  pools: Compétences
  success: Réussite
  failure: Échec
  exceptional_success: Réussite exceptionnelle
  critical_failure: Échec critique
  gates_title: Si tu lis « Il faut »
  gates: Regarde ta fiche. Si tu as ce qu’il faut, tu réussis sans jouer tout ce que ton niveau
    permet. Ni bonus ni dépense de Volonté ne comptent.
  step_check: 'Regarde ta fiche. Pas de défi : bonus et Volonté ne comptent pas.'
  gate_in_short: Il faut {tiers}. Sans défi, ni bonus, ni Volonté.
  needs_in_short: Il faut juste {tiers}.

met:
  pool_title: Ton score
  pool: 'Additionne l’attribut et la compétence indiqués sur l’affichette. Ajoute les bonus
    qu’un orga autorise : matériel, aide, atouts, pouvoirs ou circonstances. Le total est ton
    score.'
  difficulties_title: Difficultés
  difficulties: '{difficulties}. Une affichette peut donner un autre nombre.'
  test_title: La manche
  test: Joue une manche de pierre-feuille-ciseaux avec n’importe qui. Si tu gagnes, tu réussis.
    À égalité, tu ne réussis que si ton score dépasse la difficulté. Si tu perds, tu échoues.
    Gagner la première manche avec un score supérieur à la difficulté est une réussite exceptionnelle.
  retests_title: Rejouer
  retests: 'Si tu échoues, tu peux dépenser 1 point de Volonté pour rejouer une fois. Un orga
    peut te laisser rejouer encore, dans n’importe quel ordre : pour un atout, ou une fois si
    ton score atteint le double de la difficulté (surenchère). Un obstacle ne rejoue jamais.
    Seule la dernière manche compte, et une manche rejouée n’est jamais exceptionnelle.'
  opposed_title: Contre un personnage
  opposed: 'Le score de la défense sert de difficulté : à égalité, l’attaque ne l’emporte qu’avec
    le plus haut score. Qui perd peut dépenser 1 point de Volonté pour rejouer, mais un seul
    de vous deux peut le faire. Qui perd avec au moins le double du score adverse peut aussi
    rejouer une fois gratuitement (surenchère). La défense peut céder tout de suite. Pas de
    réussite automatique.'
  defending_title: Te défendre
  defending: Contre une attaque physique, ton score est Physique + Esquive + toute armure adaptée.
    Sinon, c’est Social ou Mental, plus ta Volonté restante.
  automatic_title: Réussir sans jouer
  automatic: Si ton score vaut au moins {factor} fois la difficulté, tu peux réussir sans jouer
    de manche. L’affichette te dit quand c’est possible.
  automatic_if_noted: Certaines affichettes te laissent réussir sans jouer de manche si ton
    score vaut au moins {factor} fois la difficulté. C’est alors écrit dessus.
  critical_title: Échec critique
  critical: 'Si tu n’as pas la compétence et que tu perds ta dernière manche, préviens un orga :
    c’est un échec critique. Jamais à égalité, ni si le défi ne demande aucune compétence.'
  equipment_rules_title: Armes et objets
  equipment_rules: 'Ajoute le bonus d’une carte à ton score quand tu utilises une compétence
    qu’elle cite. Les dégâts se comptent en points : {damage_types}. La carte donne sa portée
    et ses autres effets.'
  throw: Manche
  win: Gagné
  tie: Égalité
  loss: Perdu
  above_difficulty: Score supérieur à la difficulté
  not_above_difficulty: Score égal ou inférieur
  static_title: Contre un obstacle
  summary: 'Attribut + compétence + bonus : c’est ton score. Joue à pierre-feuille-ciseaux avec
    quelqu’un. Tu réussis si tu gagnes, ou à égalité si ton score dépasse la difficulté. Sinon,
    tu peux dépenser 1 Volonté pour rejouer une fois.'
  opposed_in_brief: Pareil, avec le score de la défense comme difficulté. Qui perd peut dépenser
    1 Volonté pour rejouer, mais un seul de vous deux peut le faire.
  how_to_add: 'Score = attribut + compétence + bonus. Autres compétences : 0.'
  defence_with: Défense ({attribute})
  willpower_left: Ne compte que ta Volonté restante.
  step_add: 'Additionne {ratings} et bonus : c’est ton score.'
  step_choose: Choisis un cadre. Ses valeurs + tes bonus = ton score.
  step_automatic: Score {pool} ? Tu réussis.
  step_throw: Joue à pierre-feuille-ciseaux avec quelqu’un.
  step_throw_otherwise: Sinon, pierre-feuille-ciseaux avec quelqu’un.
  note_hidden: Demande la difficulté à un orga.
  or_more: '{number}+'
  in_box: '{number} au cadre {box}'
  above_the_difficulty: supérieur à la difficulté
  you_succeed: Réussite
  you_fail: Échec
  tie_succeeds_with: Réussite si score {pool}, sinon échec
  step_retest: Pour 1 Volonté, tu peux rejouer une fois.
  ask_exceptional: 1re manche gagnée avec score {pool} ?
  ask_exceptional_by_box: 1re manche gagnée, score supérieur à la difficulté ?
  ask_critical: Dernière manche perdue sans {skill} ?
  ask_critical_by_box: Dernière manche perdue sans la compétence ?
  reminder: 'Score = attribut+compétence+bonus. Chifoumi: gagne, ou égalité si score > difficulté.
    1 Volonté: rejoue 1 fois.'
  hidden_in_short: vois un orga
  pool_in_short: '{pool} vs {difficulty}'
  challenge_in_short: '{attribute}+{ability} vs {difficulty}'
  automatic_in_short: auto à {pool}
  throw_without_skill: 'Chifoumi: gagne, ou nul si score plus haut. 1 Volonté: rejoue 1 fois.'
  throw_in_short: 'Chifoumi: gagne, ou nul si score plus haut. 1 Volonté: rejoue 1x. Perdu sans
    compétence: critique.'

d6:
  how_to_add: Total = attribut + compétence + une carte + un dé
  defence_with: Défense
  opposed_title: Contre un personnage
  total_title: Ton total
  total: Additionne un attribut, une compétence adaptée si tu en as une, et le bonus d’une seule
    arme ou d’un seul objet. Ajoute {willpower} si tu dépenses de la Volonté. Puis lance un
    dé à six faces et ajoute-le. Le plus haut total gagne. À égalité, la défense l’emporte.
  speeds_title: Trois rythmes
  speeds: 'Normalement, chacun lance un dé. Pour aller plus vite, comparez vos totaux sans dé.
    Encore plus vite : décidez ensemble qui gagne et reprenez le jeu.'
  resisting_title: Résister
  resisting: En général, tu résistes avec la même compétence que l’attaque. {exceptions}Vous
    pouvez convenir de tout autre attribut ou compétence.
  resists: '{defence} résiste à {attack}.'
  social_title: Défis sociaux
  social: Gagner influence l’autre sans le contrôler. Seule la magie de l’Esprit le peut.
  equipment_rules_title: Armes et objets
  equipment_rules: 'Ajoute le bonus d’une carte quand tu utilises une compétence qu’elle cite.
    Une arme à +{exceptional} ou plus est exceptionnelle. Un coup inflige un niveau de dégâts,
    sauf si la carte en indique plus. Types de dégâts : {damage_types}. Portées : {ranges}.'
  breaking_title: Solidité
  breaking: Ce sont les dégâts qu’un objet subit avant de se briser. Si sa carte ne cite que
    Contondant, tout coup Létal le brise. Pour abîmer une arme, annonce d’abord que tu la vises.
  breaks_at_once: Se brise au premier coup {damage_type}.
  summary: 'Chacun additionne un attribut, une compétence, le bonus d’une carte et un dé. Ajoute
    {willpower} si tu dépenses de la Volonté. Le plus haut total gagne ; à égalité, c’est la
    défense. Plus rapide : jouez sans dé, ou décidez ensemble qui gagne.'
  reminder: 'Attribut+compétence+1 objet+1d6, +{willpower} si Volonté. Le plus haut gagne; égalité:
    la défense.'

none:
  gates: Regarde ta fiche. Si tu as ce qu’il faut, tu réussis tout ce que ton niveau permet.
  step_check: Regarde ta fiche.
  gate_in_short: Exige {tiers}.
  needs_in_short: Exige {tiers}.
  chart_key: ✓ signifie que le personnage réussit avec ce qu’il a au départ.
  site_barred_text: Trouve quelqu’un qui en est capable.
