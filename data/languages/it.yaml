# Italian, translated by a model. It calls the reader "tu". docs/architecture.md describes the file.
#
# Storyteller = narratore, challenge = prova, pool = riserva, throw = mano, to retest =
# ritentare, skill = abilità, sheet = scheda, an obstacle's note = cartellino, a folded note =
# biglietto.
# A note's box = riquadro.
# The labels that go into QR codes (reminder, throw_without_skill and ..._in_short) are terse,
# to be no longer in UTF-8 than the English.

names:
  Physical: Fisico
  Social: Sociale
  Mental: Mentale
  Offense: Attacco
  Strength: Forza
  Dexterity: Destrezza
  Stamina: Costituzione
  Charisma: Carisma
  Manipulation: Persuasione
  Appearance: Aspetto
  Perception: Percezione
  Intelligence: Intelligenza
  Wits: Prontezza
  Academics: Accademiche
  Alertness: Allerta
  Animal Ken: Affinità animale
  Athletics: Atletica
  Awareness: Consapevolezza
  Brawl: Rissa
  Computer: Informatica
  Crafts: Artigianato
  Dodge: Schivare
  Drive: Guidare
  Empathy: Empatia
  Etiquette: Galateo
  Firearms: Armi da fuoco
  Influence: Influenza
  Intimidation: Intimidire
  Investigation: Investigare
  Larceny: Criminalità
  Leadership: Autorità
  Linguistics: Linguistica
  Lore: Sapienza
  Medicine: Medicina
  Melee: Mischia
  Occult: Occulto
  Performance: Espressività
  Politics: Politica
  Science: Scienze
  Security: Sicurezza
  Stealth: Furtività
  Streetwise: Bassifondi
  Subterfuge: Sotterfugio
  Survival: Sopravvivenza
  Normal: Normale
  Aggravated: Aggravato
  Bashing: Contundente
  Lethal: Letale
  1 Turn: 1 turno
  2 Turns: 2 turni
  Easy: Facile
  Standard: Standard
  Difficult: Difficile
  Challenging: Molto difficile
  Epic: Epica
  Healthy: Illeso
  Injured: Ferito
  Incapacitated: Incapacitato
  Health: Salute

all:
  # The players' paper
  character: Personaggio
  npc: PNG
  obstacle: Ostacolo
  power: Potere
  handout: Documento
  location: Luogo
  badge: Badge
  sheet: Scheda del personaggio
  sign: Cartello
  label: Etichetta della busta
  pocket: Regole tascabili
  poster: Poster delle regole
  continued: seguito
  version: versione {mark}
  short_version: v{mark}
  exceptional: Eccezionale
  qualities: Qualità
  cost: Costo
  power_pool: Riserva
  player: Interprete
  groups: Gruppi
  with_gear: '{total} con oggetti'
  your_pool: La tua riserva
  adds_to: Si somma a
  adds_to_defence: Protegge da
  from_gear: '{bonus} oggetti'
  stat_card: Carta dei valori
  keep_story_hidden: La tua storia è qui sotto e sul retro. Non farla vedere a nessuno.
  icon_credit: Icone di Lorc, Delapouite e altri artisti di game-icons.net (CC BY 3.0).
  fold_to_hide: Per nascondere la tua storia, piega il fondo fino a questa linea.
  in_armour: in armatura, {against}
  tracks: Stato
  cross_off: Barra una casella per punto speso o ferita
  gear: Bonus
  equipment: Equipaggiamento
  traits: Tratti
  powers: Poteri
  background: Storia
  goals: Obiettivi
  notes: Appunti
  how_it_works: Come si fa una prova
  difficulty: Difficoltà
  needs: Serve
  gate_to: per {action}
  box_opens: Apre «{fold}»
  ask_have_level: Hai {rating} {level} o più?
  ask_have: Hai {needs}?
  ask_have_a_box: Hai ciò che chiede un riquadro?
  ask_have_box: Hai ciò che chiede il riquadro {boxes}?
  find_someone: Trova qualcuno che può.
  you_pass: Ci riesci.
  you_pass_without_test: Riesci senza giocare.
  every_box_counts: Se ne soddisfi più d’uno, valgono tutti.
  ask_succeeded: Riesci?
  ask_failed: Fallisci?
  ask_lacking: Non ce l’hai?
  ask_lacking_all: Nessuno?
  use_other_box: Se no, usa il riquadro {boxes}.
  open_note: Apri il biglietto «{fold}».
  open_note_if_failed: Niente da fare? Apri «{fold}».
  open_note_in_box: Apri il biglietto del tuo riquadro.
  open_notes_in_boxes: Apri il biglietto di ogni riquadro che soddisfi.
  open_note_as_well: Apri anche «{fold}».
  is_exceptional_success: È un successo eccezionale.
  is_critical_failure: 'Fallimento critico: chiama un narratore.'
  put_it_back: Leggilo, ripiegalo e rimettilo a posto per gli altri.
  scan_for_rules: Inquadra una carta o un cartellino col telefono per sapere che cosa fare.
  sealed: Sigillato
  open_when: Apri quando
  open: Apri
  words_that_say_when: quando, se, dopo, prima, appena, non appena, al, allo, alla, alle, all,
    a mezzanotte, durante, in caso, una volta, ogni volta, solo, soltanto
  requires: Requisito
  envelope: Busta
  contacts: Chi conosci
  sections: Sezioni
  in_your_envelope: Nella tua busta
  sealed_note: biglietto sigillato
  back: Retro
  open_on: Apri in caso di
  once_passed: superi questo ostacolo
  when_told: te lo dice un narratore
  fold_here: Piega qui e chiudi con lo scotch
  fold_page_here: Piega qui
  page_number: Pagina {page}
  booklet_cover: copertina
  booklet_pages: "libretto, pagine: {count}"
  cover_heading: "Spilla questo angolo. Pagine: {count}"
  how_to_open_a_page: Per leggere una pagina, cerca il suo numero e abbassa il suo lembo.
  decoy: Niente di insolito.
  spare: Di scorta

  # The Storyteller's paper
  binder: Raccoglitore del narratore
  storytellers_only: Solo per i narratori
  cast: Cast
  concept: Concetto
  pronouns: Pronomi
  code: Codice
  ratings: Punteggi
  checklists: Liste di controllo
  contains: Contiene
  opens: Apre
  type: Tipo
  in_each: in ognuna
  on_top_of: '{cover}, sopra {covered}'
  covers: Va sopra
  stays_empty: Lasciala vuota. Serve a depistare.
  chain: Serrature e chiavi
  chain_key: 'Leggi ogni riga da sinistra a destra: che cosa serve, l’ostacolo e che cosa si
    ottiene. Le righe sono in un ordine che funziona. Nessuno può raggiungere una riga con il
    bordo tratteggiato.'
  unreachable: Nessuno può raggiungere {obstacle}, perché si trova dietro {others}.
  locked_in: '{obstacle} richiede {keys}, che si ottiene solo dopo aver superato questo ostacolo.'
  key_unreachable: '{obstacle} richiede {keys}, che nessuno può ottenere.'
  fold_unreachable: Nessuno ottiene {things}, perché nessuno può avere il risultato necessario
    con {obstacle}.
  hangs_on_character: Senza {character}, nessuno può raggiungere {things}.
  hangs_on_throw: 'Per raggiungere {things}, qualcuno deve superare {obstacle}. Probabilità
    migliore: {chance}%.'
  secret_at_home: '{character} è assente, quindi nessuno aprirà il suo biglietto sigillato:
    {when}'
  piece_mentions_absent: "{name} ({kind}, {code}) nomina {absent}, che è assente."
  fold_mentions_absent: "Un biglietto piegato di {name} ({code}) nomina {absent}, che è assente. Fuori c’è scritto: {fold}"
  names: "Altri nomi"
  shown: "Da mostrare al bersaglio"
  mentions_absent: La scheda di {character} cita {absent}, che è assente.
  preparation: Stampare e tagliare
  preparation_note: "Stampa al 100% (dimensioni effettive). Fogli in tutto: {count}. I fogli elencati insieme hanno gli stessi tagli: impilane fino a cinque, con uno pieno in cima."
  print_file: File
  printer_paper: Carta da caricare
  sheet_count: Fogli
  what_to_do: Cosa fare
  coloured_paper: "{paper}, {colour}"
  one_sided: Solo fronte
  two_sided_long: Fronte-retro, lato lungo
  two_sided_short: Fronte-retro, lato corto
  cut_nothing: Non c'è niente da tagliare.
  cut_sheet: Taglia il foglio {sheets} in {count}.
  cut_stack: Impila i fogli {sheets} e tagliali in {count}.
  trim_sheets: "Ritaglia l'unico pezzo da ognuno di questi fogli: {sheets}."
  and_sheets_alike: "{sheets} e tutti quelli uguali"
  leave_the_rest: Lascia interi gli altri fogli.
  separate_stock: Stacca i pezzi lungo le linee pretagliate.
  fold_backs: Piega ogni pezzo sulla linea tratteggiata, con la stampa all'esterno ({count} in tutto).
  tape_folds: Piega ogni lembo sopra il suo testo e chiudilo con lo scotch ({count} in tutto).
  staple_booklets: Piega ogni lembo sopra il suo testo, senza scotch. Metti in ordine le pagine di ogni libretto dietro la sua copertina e spilla l'angolo segnato ({count} in tutto).
  staple_long_pieces: Spilla ogni pezzo che ha più fogli ({count} in tutto).
  sign_in: Foglio presenze
  signature: Firma
  absent: Assente
  focuses: Specializzazioni
  granted_by: Si ottiene con
  stuffing: Riempire le buste
  setting_up: Allestire e smontare
  set_up_boxes: Spunta la prima casella quando sistemi una cosa e la seconda quando la ritiri.
  who_holds_what: Chi ha che cosa
  chart: Chi può superare ogni ostacolo
  chart_key: Ogni numero è la probabilità migliore di quel personaggio, in percentuale e senza
    ritentare. ✓ significa che riesce sempre.
  chart_too_large: Questo gioco è troppo grande per una tabella su carta. Esegui cardgen audit
    per vedere le probabilità.
  certain: Sicuro
  chance: '{plain}% ({retest}% ritentando)'
  nobody: nessuno
  everyone: tutti
  the_rest: tutti gli altri
  and_more: '{names} e {count} in più'
  nobody_passes: '{obstacle}: nessuno ha {way}.'
  blocked: Nessuno può superare {obstacle}.
  way_lost: '{obstacle}: nessuno ha {way}, ma c’è un altro modo per passare.'
  with_an_item: 'una volta ottenuto l’oggetto: {names}'
  one_passes: '{obstacle}: solo {character} ha {way}.'
  automatic_for_all: '{obstacle} non ferma nessuno, perché tutti passano di sicuro.'
  not_needed: Nessun ostacolo richiede {character}.
  left_at_home: Mancherà {prop}, perché entra in gioco solo con {character}.
  characters: Personaggi
  weapons: Armi
  items: Oggetti
  obstacles: Ostacoli
  handouts: Documenti
  locations: Luoghi
  index: Indice per codice
  id: Identificativo
  name: Nome
  description: Descrizione
  text: Testo
  effect: Effetto
  st_notes: Note del narratore
  see_the_piece: '*Questo testo è lungo: leggilo sul materiale stampato.*'
  with_st_text: '{field}, per intero'
  goes_to: Va a
  slip: Elenco delle ristampe
  slip_note: Apri solo le buste elencate qui. Il raccoglitore che hai già stampato non riporta
    queste modifiche.
  throw_away: Butta ciò che togli o sostituisci, a meno che l’elenco non dica di tenerlo.
  take_out: Togli
  put_in: Inserisci
  replace: Sostituisci
  replace_page: Sostituisci la pagina {pages}
  replace_pages: Sostituisci le pagine {pages}
  new_page: di {piece}. La nuova pagina è la versione {marks}.
  new_pages: di {piece}. Le nuove pagine sono le versioni {marks}.
  take_out_envelope: Togli l’intera busta
  put_in_envelope: Inserisci l’intera busta
  lay: Sposta
  lift: Sposta
  no_longer_on: '{cover}, in modo che non copra più {covered}'
  whole_booklet: l'intero libretto
  staple_again: Per cambiare una parte di un libretto, togli il punto e poi spillalo di nuovo.
  new_envelope: Questa busta è nuova.
  left_over: Potrebbe avanzarti del materiale nuovo. Ciò che non compare in questo elenco è
    già nelle buste.
  keep_for: da tenere per {holder}
  was_labelled: Finora questa busta si chiamava {label}.
  several_envelopes: Alla fine devi averne {count} con questa etichetta, ognuna con {things}.
    Le righe qui sotto danno il totale per tutte.
  send_again: File da inviare di nuovo
  send_again_note: Registra questa ristampa come stampata, poi genera di nuovo tutto il gioco.
    Se queste persone hanno già il loro file, invia quello nuovo.
  already_printed: 'già stampato: era con {holder}'

  # The phone
  site_title: Guida alle regole
  site_rules: Le regole
  site_light: Schermo chiaro
  site_no_script: JavaScript è disattivato, quindi questa pagina non può risolvere una prova
    per te. Segui i passaggi sul foglio. Le regole sono qui sotto.
  site_damaged_title: La scansione non è riuscita
  site_damaged: Inquadra di nuovo il codice. Se non basta, segui i passaggi sul foglio. Le regole
    sono qui sotto.
  site_unknown_title: Questa pagina non può leggere quel codice
  site_unknown: Forse è di un altro gioco, o è più recente di questa pagina. Segui i passaggi
    sul foglio o chiedi a un narratore.
  site_names: Che cosa c’è su una scheda del personaggio
  site_attributes: Attributi
  site_rated: '{name}, da {lowest} a {cap}'
  site_remembered: I tuoi valori restano su questo telefono.
  site_forget: Cancella i miei valori
  site_less: '{name}: meno'
  site_more: '{name}: più'
  site_calculator: Affronta una prova
  site_attribute: Attributo
  site_your: Il tuo valore in {name}
  site_need_ratings: Guarda la tua scheda, poi tocca le risposte qui sopra.
  site_again: Ricomincia
  site_undo: Annulla
  site_yes: Sì
  site_no: 'No'
  site_choose: Scegli…
  site_sheet: Scheda del personaggio
  site_sheet_text: Ora questo telefono conosce i tuoi valori. Davanti a un ostacolo, inquadra
    il suo cartellino. Per ogni altra prova, tocca qui sotto ciò che usi.
  site_sheet_gates: Ora questo telefono conosce i tuoi valori. Davanti a un ostacolo, inquadra
    il suo cartellino.
  site_other_sheet: Questo telefono non sta usando i valori di questa scheda.
  site_use_sheet: Usa questa scheda
  site_all_pools: Torna alla mia scheda
  site_scan_sheet: Inquadra il codice della tua scheda, poi di nuovo questo. Oppure rispondi
    qui sotto.
  site_of_sheet: Scheda {code}
  site_confirm: Questi sono i miei valori
  site_change: Modifica
  site_have: Hai {what}?
  site_no_sheet: Nessuna scheda inquadrata
  site_willpower_of: Volontà {left} su {full}
  site_willpower_left: Volontà che ti resta
  site_no_willpower: Non hai più Volontà da spendere.
  site_your_character: Il tuo personaggio adesso
  site_done: Fatto
  site_ratings: I tuoi valori
  site_add_rating: Aggiungi un altro valore
  site_not_my_character: Questo non è il mio personaggio
  site_things: Bonus delle tue carte
  site_things_text: Togli la spunta ai bonus delle carte che non hai più. Per aggiungere una
    carta, inquadrala.
  site_no_things: Non hai bonus. Per aggiungere una carta, inquadrala.
  site_from_sheet: Sulla tua scheda
  site_picked_up: Ottenuto in gioco
  site_unnamed: (vedi la carta)
  site_keep_text: Questa carta ora è tua? Tienila, e il telefono aggiungerà il suo bonus.
  site_keep: La tengo
  site_kept: Hai questa carta, quindi il telefono aggiunge il suo bonus.
  site_drop: La lascio
  site_on_sheet: Questo bonus è sulla tua scheda, quindi il telefono lo aggiunge già.
  site_new_night: Nuova serata
  site_new_night_begun: Inizia una nuova serata. Valori e carte tornano quelli della tua scheda.
  site_undo_new_night: Torna indietro
  site_which_night: È una nuova serata?
  site_which_night_text: Non usi questa pagina da un po’. Una nuova serata riporta valori e
    carte a quelli della tua scheda.
  site_start_new_night: Inizia una nuova serata
  site_carry_on: Riprendi da dove ero
  site_you_use: Usi
  site_you_attack_with: Attacchi con
  site_you_defend_with: Ti difendi con
  site_they_attack_with: L’avversario attacca con
  site_they_defend_with: L’avversario si difende con {defence}.
  site_need_attribute: Prima scegli qui sopra l’attributo con cui la usi.
  site_need_attack: Chiedi con che cosa ti attacca, poi sceglilo qui sopra.
  site_thing_used: Carta che usi
  site_armour_used: La tua armatura
  site_nothing: Nessuna
  site_bonus_of: bonus {bonus}
  site_ask_number: Chiedi il numero e inseriscilo così com’è.
  site_past_attempt: Questo risultato è di un altro personaggio o di un’altra serata. Ricomincia
    per usare i tuoi valori attuali.
  site_changed_since: Hai cambiato i tuoi valori dopo aver iniziato. Qui valgono ancora quelli
    di prima.
  site_what_to_try: Scegli che cosa tentare
  site_without_throw: Senza giocare una mano
  site_you_have: Hai {ratings}.
  site_passed_lines: Leggi il cartellino dell’ostacolo. Puoi fare ciò che è scritto accanto
    a ogni numero spuntato qui sotto.
  site_try_a_throw: Oppure scegli un altro numero qui sopra e gioca a sasso, carta, forbici.
  site_obstacle: Ostacolo
  site_no_ways: Qui il telefono non ha nulla da calcolare. Fai ciò che dice il cartellino.
  site_open_fold: Apri il biglietto «{fold}».
  site_gate: Qui non conta la sorte. Basta avere ciò che è indicato.
  site_met: Ce l’hai
  site_not_met: Ti manca
  site_passed: Ci riesci
  site_barred: Non puoi farlo
  site_barred_text: Non serve avere bonus né spendere Volontà. Trova qualcuno che abbia ciò
    che è indicato.
  site_difficulty: Difficoltà
  site_versus: contro {difficulty}
  site_wild_cards: Altri bonus
  site_wild_cards_text: Per esempio da aiuti o poteri.
  site_bonuses: 'I tuoi bonus: {bonus}'
  site_tell_pool: 'Annuncia la tua riserva: {total}'
  site_pool: Riserva {pool} contro {difficulty}
  site_on_tie: 'Se pareggi: {outcome}'
  site_automatic: Riesci senza giocare una mano
  site_automatic_if_allowed: Riesci senza giocare una mano, se il cartellino o un narratore
    lo permette
  site_automatic_text: La tua riserva è così alta che non serve giocare.
  site_throw_phone: Gioca a sasso, carta, forbici col telefono
  site_throw_real: O gioca con qualcuno e tocca il tuo risultato
  site_rock: Sasso
  site_paper: Carta
  site_scissors: Forbici
  site_hands: 'Tu: {mine}. Il telefono: {other}.'
  site_first_throw: Prima mano
  site_so_far: '{outcome}, a meno che non ritenti'
  site_willpower: Ritenta con la Volontà
  site_willpower_text: Spendi 1 punto di Volontà per giocare di nuovo. Una volta per prova.
  site_merit: Ritenta con un pregio
  site_merit_text: Gioca di nuovo se hai un pregio adatto e un narratore è d’accordo.
  site_overbid: Ritenta per superiorità
  site_overbid_text: La tua riserva è almeno il doppio della difficoltà. Gioca di nuovo se un
    narratore è d’accordo.
  site_overbid_earned: La tua riserva è almeno il doppio della sua, quindi puoi ritentare gratis
    una volta.
  site_need_difficulty: Prima scegli la difficoltà qui sopra.
  site_their_pool: La sua riserva
  site_relent: Chi difende si arrende
  site_you_may_retest: Perdi, a meno che non ritenti
  site_they_may_retest: Vinci, a meno che l’avversario non ritenti
  site_attacker_excels: Vince chi attacca, con un successo eccezionale.
  site_if_they_take_it: Tocca qui se l’avversario lo usa. A te non costa nulla.
  site_your_own_result: Giocate di nuovo. Inserisci il tuo risultato, chiunque abbia chiesto
    di ritentare.
  site_accept: Accetta il risultato
  site_spent: Barra 1 punto di Volontà sulla tua scheda.
  site_exceptional_success_text: Ci riesci, e anche in modo brillante.
  site_success_text: Fai ciò che volevi fare.
  site_failure_text: Non ci riesci.
  site_critical_failure_text: Hai perso la mano e non hai l’abilità. Chiama un narratore.
  site_speed: Ritmo
  site_normal: Normale
  site_normal_text: Ognuno tira un dado e lo aggiunge al proprio totale.
  site_faster: Veloce
  site_faster_text: Confrontate i totali senza tirare.
  site_fastest: Immediato
  site_fastest_text: Decidete insieme chi vince e continuate a giocare.
  site_role: Il tuo ruolo
  site_static: Senza rivali
  site_attacker: Attacco
  site_defender: Difesa
  site_other_card: Bonus di un’altra carta
  site_other_card_text: Conta una sola carta, quindi il telefono usa la migliore.
  site_for_willpower: bonus di Volontà {bonus}
  site_tell_total: 'Annuncia il tuo totale: {total}'
  site_their_total: Il suo totale
  site_need_opponent: Chiedi all’avversario il suo numero, poi inseriscilo qui sopra.
  site_you_spend: 'Spendi Volontà: +{bonus}'
  site_your_die: Il tuo dado
  site_their_die: Il suo dado
  site_roll: Tira entrambi i dadi
  site_need_dice: Oppure tirate dadi veri, poi tocca il risultato di ognuno.
  site_agreed: Chi ha vinto?
  site_you_win: Vinci
  site_you_lose: Perdi
  site_totals: Il tuo totale è {mine}, il suo è {other}.
  site_attacker_wins: Vince chi attacca.
  site_defender_wins: Vince chi difende.
  site_compare: Confronta i totali
  site_dice: 'Il tuo dado: {mine}. Il suo dado: {other}.'
  site_you_take: 'Subisci danni: {damage}. Annotali sulla tua scheda.'
  site_they_take: 'Annuncia i danni che subisce: {damage}.'
  site_they_spent: Ricorda all’avversario di barrare 1 punto di Volontà.
  site_tie: È un pareggio.
  site_exceptional: Eccezionale
  site_bonus_static: Aggiungi questo bonus alla tua riserva quando usi {abilities}.
  site_bonus_opposed: Aggiungi questo bonus al tuo totale quando usi {abilities}. Conta una
    sola carta.
  site_bonus_own: Aggiungi questo bonus quando usi {abilities}.
  site_damage_own: Ogni colpo infligge questi danni.
  site_bonus_unlisted: Leggi la carta per sapere quando aggiungere questo bonus.
  site_armour: Aggiungi questo bonus alla tua difesa contro questi attacchi.
  site_no_bonus: Questa carta non aggiunge nulla a una prova. Leggila per sapere che cosa fa.
  site_damage_static: Ogni colpo infligge questi punti di danno.
  site_damage_opposed: Ogni colpo infligge questi livelli di danno.
  site_range: Il bersaglio può trovarsi a questa distanza.
  site_range_melee: Il bersaglio deve essere a portata di mano.
  site_range_1_turn: Il bersaglio può essere lontano quanto ti muovi in un turno.
  site_range_2_turns: Il bersaglio può essere lontano quanto ti muovi in due turni.
  site_durability: Si rompe dopo aver subito questi danni.
  site_brittle: Si rompe con qualsiasi colpo letale.
  site_declare: Per danneggiare l’arma, chi attacca deve prima dichiarare che vuole colpirla.
  site_uses: A ogni uso, spunta una casella sulla carta.

  # The rules
  willpower: Volontà
  or: o
  and: e
  versus: contro
  focus: specializzazione {name}
  defence: Difesa
  named_item: l’oggetto del cartellino
  named_power: il potere del cartellino
  named_items: i {count} oggetti del cartellino
  named_powers: i {count} poteri del cartellino
  at_number: '{what} al numero {number}'
  weapon: Arma
  item: Oggetto
  bonus: Bonus
  damage: Danno
  range: Portata
  durability: Robustezza
  uses: Usi
  no_bonus: Nessun bonus
  ability: Abilità
  abilities: Abilità
  no_ability: Senza abilità
  pools: Abilità
  success: Successo
  failure: Fallimento
  exceptional_success: Successo eccezionale
  critical_failure: Fallimento critico
  gates_title: Se leggi «Serve»
  gates: Guarda la scheda. Se hai ciò che serve, ottieni senza prova tutto ciò che il tuo livello
    consente. Bonus e Volontà spesa non contano.
  step_check: 'Guarda la scheda. Niente prova: bonus e Volontà non contano.'
  gate_in_short: Serve {tiers}. Niente prova, oggetti o Volontà.
  needs_in_short: Serve solo {tiers}.

met:
  pool_title: La tua riserva
  pool: 'Somma l’attributo e l’abilità indicati sul cartellino. Aggiungi i bonus che un narratore
    concede: per oggetti, aiuti, pregi, poteri o circostanze. Il totale è la tua riserva.'
  difficulties_title: Difficoltà
  difficulties: '{difficulties}. Un cartellino può dare un altro numero.'
  test_title: La mano
  test: Gioca una mano di sasso, carta, forbici con chi hai vicino. Se vinci, riesci. Se pareggi,
    riesci solo se la tua riserva supera la difficoltà. Se perdi, fallisci. Vincere la prima
    mano con una riserva sopra la difficoltà è un successo eccezionale.
  retests_title: Ritentare
  retests: 'Se fallisci, puoi spendere 1 punto di Volontà per ritentare una volta. Un narratore
    può farti ritentare ancora, in qualsiasi ordine: per un pregio, o una volta se la tua riserva
    è almeno il doppio della difficoltà (superiorità). Un ostacolo non ritenta mai. Conta solo
    l’ultima mano, e una mano ritentata non è mai eccezionale.'
  opposed_title: Contro un personaggio
  opposed: La riserva di chi difende è la difficoltà, quindi chi attacca vince un pareggio solo
    con la riserva più alta. Chi perde può spendere 1 punto di Volontà per ritentare, ma può
    farlo uno solo dei due. Chi perde con una riserva almeno doppia può anche ritentare gratis
    una volta (superiorità). Chi difende può cedere subito. Nessuno riesce in automatico.
  defending_title: Difenderti
  defending: Contro un attacco fisico, la tua riserva è Fisico + Schivare + l’armatura adatta.
    Altrimenti è Sociale o Mentale, più la Volontà che ti resta.
  automatic_title: Riuscire senza giocare
  automatic: Se la tua riserva è almeno {factor} volte la difficoltà, puoi riuscire senza giocare.
    Il cartellino ti dice quando.
  automatic_if_noted: Alcuni cartellini ti fanno riuscire senza giocare se la tua riserva è
    almeno {factor} volte la difficoltà. Il cartellino ti dice quando.
  critical_title: Fallimento critico
  critical: 'Se non hai l’abilità e perdi l’ultima mano, avvisa un narratore: è un fallimento
    critico. Mai con un pareggio, né se la prova non chiede abilità.'
  equipment_rules_title: Armi e oggetti
  equipment_rules: 'Aggiungi il bonus di una carta alla tua riserva quando usi un’abilità che
    vi compare. Il danno si conta in punti: {damage_types}. La carta indica la portata e gli
    altri effetti.'
  throw: Mano
  win: Vinci
  tie: Pareggi
  loss: Perdi
  above_difficulty: Riserva sopra la difficoltà
  not_above_difficulty: Riserva pari o sotto
  static_title: Contro un ostacolo
  summary: 'Somma attributo, abilità e bonus: è la tua riserva. Gioca a sasso, carta, forbici
    con qualcuno. Riesci se vinci, o se pareggi con la riserva sopra la difficoltà. Se fallisci,
    puoi spendere 1 Volontà per ritentare una volta.'
  opposed_in_brief: 'Allo stesso modo: la difficoltà è la riserva di chi difende. Chi perde
    può spendere 1 Volontà per ritentare, ma può farlo uno solo dei due.'
  how_to_add: Riserva = attributo + abilità + bonus. Le altre abilità valgono 0.
  defence_with: Difesa ({attribute})
  willpower_left: Conta solo la Volontà che ti resta.
  step_add: 'Somma {ratings} e bonus: è la tua riserva.'
  step_choose: Scegli un riquadro. I suoi valori + bonus sono la tua riserva.
  step_automatic: Riserva {pool}? Riesci.
  step_throw: Gioca a sasso, carta, forbici con qualcuno.
  step_throw_otherwise: Se no, gioca a sasso, carta, forbici con qualcuno.
  note_hidden: Chiedi la difficoltà a un narratore.
  or_more: '{number}+'
  in_box: '{number} nel riquadro {box}'
  above_the_difficulty: sopra la difficoltà
  you_succeed: Riesci
  you_fail: Fallisci
  tie_succeeds_with: Riesci solo con riserva {pool}
  step_retest: Per 1 Volontà puoi ritentare una volta.
  ask_exceptional: Prima mano vinta con riserva {pool}?
  ask_exceptional_by_box: Prima mano vinta con riserva sopra la difficoltà?
  ask_critical: Ultima mano persa senza {skill}?
  ask_critical_by_box: Ultima mano persa senza l’abilità?
  reminder: 'Riserva = attributo+abilità+bonus. Morra cinese: vinci, o pari con riserva > difficoltà.
    1 Volontà: ritenta 1 volta.'
  hidden_in_short: dal narratore
  pool_in_short: '{pool} vs {difficulty}'
  challenge_in_short: '{attribute}+{ability} vs {difficulty}'
  automatic_in_short: auto da {pool}
  throw_without_skill: 'Morra cinese: vinci, o pari con più riserva. 1 Volontà: ritenta 1 volta.'
  throw_in_short: 'Morra cinese: vinci, o pari con più riserva. 1 Volontà: ritenta 1x. Perdi
    senza abilità: critico.'

d6:
  how_to_add: Totale = attributo + abilità + una carta + un dado
  defence_with: Difesa
  opposed_title: Contro un personaggio
  total_title: Il tuo totale
  total: Somma un attributo, un’abilità se ne hai una adatta e il bonus di una sola arma o di
    un solo oggetto. Aggiungi {willpower} se spendi Volontà. Poi tira un dado a sei facce e
    aggiungilo. Vince il totale più alto. In caso di pareggio vince chi difende.
  speeds_title: Tre ritmi
  speeds: Di solito tirate entrambi. Per fare prima, confrontate i totali senza dado. Per fare
    ancora prima, decidete insieme chi vince e continuate a giocare.
  resisting_title: Resistere
  resisting: Di solito resisti con la stessa abilità di chi attacca. {exceptions}Potete accordarvi
    su qualsiasi attributo e abilità.
  resists: Contro {attack}, usa {defence}.
  social_title: Prove sociali
  social: Chi vince influenza l’altro, ma non lo controlla. Può farlo solo la magia della Mente.
  equipment_rules_title: Armi e oggetti
  equipment_rules: 'Aggiungi il bonus di una carta quando usi un’abilità che vi compare. Un’arma
    da +{exceptional} in su è eccezionale. Un colpo fa un livello di danno, a meno che la carta
    non ne indichi di più. Tipi di danno: {damage_types}. Portate: {ranges}.'
  breaking_title: Robustezza
  breaking: È il danno che un oggetto regge prima di rompersi. Se la carta indica solo Contundente,
    ogni colpo Letale lo rompe. Per danneggiare un’arma, dichiara prima che la colpisci.
  breaks_at_once: Si rompe con un colpo {damage_type}.
  summary: Ognuno somma un attributo, un’abilità, il bonus di una carta e un dado. Aggiungi
    {willpower} se spendi Volontà. Vince il totale più alto; se è pari, chi difende. Per fare
    prima, non tirate il dado o decidete insieme chi vince.
  reminder: Attributo+abilità+1 oggetto+1d6, +{willpower} per Volontà. Vince il più alto; se
    pari, chi difende.

none:
  gates: Guarda la scheda. Se hai ciò che serve, ottieni tutto ciò che il tuo livello consente.
  step_check: Guarda la scheda.
  gate_in_short: Serve {tiers}.
  needs_in_short: Serve {tiers}.
  chart_key: ✓ significa che riesce con ciò che ha all’inizio.
  site_barred_text: Trova qualcuno che possa farlo.
