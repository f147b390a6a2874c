# German, translated by a model. It calls the reader "du". docs/architecture.md describes the file.
#
# Storyteller = Spielleitung, challenge = Probe, pool = Pool, retest = Wiederholung, skill =
# Fertigkeit, sheet = Bogen, an obstacle's note and a folded note = Zettel, to throw = spielen.
# A note's box = Feld, a throw = Versuch, critical failure = Patzer. "Schwierigkeit" and "Patt"
# stand where the full words would break in a narrow cell.
# The labels that go into QR codes (reminder, throw_without_skill and ..._in_short) are terse,
# to be no longer in UTF-8 than the English.

names:
  Physical: Körperlich
  Social: Sozial
  Mental: Geistig
  Offense: Angriff
  Strength: Körperkraft
  Dexterity: Geschick
  Stamina: Ausdauer
  Charisma: Charisma
  Manipulation: Manipulation
  Appearance: Erscheinungsbild
  Perception: Wahrnehmung
  Intelligence: Intelligenz
  Wits: Geistesschärfe
  Academics: Bildung
  Alertness: Aufmerksamkeit
  Animal Ken: Tierkunde
  Athletics: Sportlichkeit
  Awareness: Gespür
  Brawl: Handgemenge
  Computer: Computer
  Crafts: Handwerk
  Dodge: Ausweichen
  Drive: Fahren
  Empathy: Empathie
  Etiquette: Etikette
  Firearms: Schusswaffen
  Influence: Einfluss
  Intimidation: Einschüchtern
  Investigation: Nachforschung
  Larceny: Diebeshandwerk
  Leadership: Anführen
  Linguistics: Sprachen
  Lore: Geheimwissen
  Medicine: Medizin
  Melee: Nahkampf
  Occult: Okkultismus
  Performance: Darbietung
  Politics: Politik
  Science: Wissenschaft
  Security: Sicherheit
  Stealth: Heimlichkeit
  Streetwise: Szenekenntnis
  Subterfuge: Täuschung
  Survival: Überleben
  Normal: Normal
  Aggravated: Schwer heilbar
  Bashing: Stumpf
  Lethal: Tödlich
  1 Turn: 1 Runde
  2 Turns: 2 Runden
  Easy: Leicht
  Standard: Standard
  Difficult: Schwer
  Challenging: Sehr schwer
  Epic: Episch
  Healthy: Gesund
  Injured: Verletzt
  Incapacitated: Kampfunfähig
  Health: Gesundheit

all:
  # The players' paper
  character: Charakter
  npc: NSC
  obstacle: Hindernis
  power: Kraft
  handout: Handout
  location: Ort
  badge: Namensschild
  sheet: Charakterbogen
  sign: Schild
  label: Umschlagetikett
  pocket: Regelkarte
  poster: Regelplakat
  continued: Fortsetzung
  version: Version {mark}
  short_version: v{mark}
  exceptional: Außergewöhnlich
  qualities: Merkmale
  cost: Kosten
  power_pool: Pool
  player: Gespielt von
  groups: Gruppen
  with_gear: '{total} mit Ausrüstung'
  your_pool: Dein Pool
  adds_to: Gilt für
  adds_to_defence: Schützt gegen
  from_gear: '{bonus} Bonus'
  stat_card: Wertekarte
  keep_story_hidden: Deine Geschichte steht unten und auf der Rückseite. Lass niemanden mitlesen.
  icon_credit: Symbole von Lorc, Delapouite und anderen auf game-icons.net (CC BY 3.0).
  fold_to_hide: Falte den unteren Rand bis hierher, um deine Geschichte zu verdecken.
  in_armour: mit Rüstung, {against}
  tracks: Zustand
  cross_off: Pro Punkt oder Wunde ein Kästchen abstreichen
  gear: Bonus
  equipment: Ausrüstung
  traits: Eigenschaften
  powers: Kräfte
  background: Hintergrund
  goals: Ziele
  notes: Notizen
  how_it_works: So geht eine Probe
  difficulty: Schwierigkeit
  needs: Braucht
  gate_to: 'Ziel: {action}'
  box_opens: Öffnet „{fold}“
  ask_have_level: Hast du {rating} {level} oder mehr?
  ask_have: Hast du {needs}?
  ask_have_a_box: Erfüllst du ein Feld?
  ask_have_box: Erfüllst du Feld {boxes}?
  find_someone: Such jemanden, der es kann.
  you_pass: Du schaffst es.
  you_pass_without_test: Erfolg ohne Probe.
  every_box_counts: Erfüllst du mehrere, gelten alle.
  ask_succeeded: Geschafft?
  ask_failed: Gescheitert?
  ask_lacking: Hast du nicht?
  ask_lacking_all: Keines davon?
  use_other_box: Sonst nimm Feld {boxes}.
  open_note: Öffne den Zettel „{fold}“.
  open_note_if_failed: Bleibt es dabei? Öffne „{fold}“.
  open_note_in_box: Öffne den Zettel, den dein Feld nennt.
  open_notes_in_boxes: Öffne zu jedem erfüllten Feld den genannten Zettel.
  open_note_as_well: Öffne auch „{fold}“.
  is_exceptional_success: Außergewöhnlicher Erfolg!
  is_critical_failure: 'Patzer: Hol die Spielleitung.'
  put_it_back: Lies ihn, falte ihn wieder und leg ihn für die Nächsten zurück.
  scan_for_rules: Richte deine Handykamera auf eine Karte oder einen Zettel, dann siehst du,
    was zu tun ist.
  sealed: Versiegelt
  open_when: Öffnen, wenn
  open: Öffnen
  words_that_say_when: wenn, sobald, falls, sofern, nachdem, bevor, während, nach, vor, um,
    bei, beim, am, ab, zu beginn, zum, zur, erst, nur, sofort
  requires: Voraussetzung
  envelope: Umschlag
  contacts: Wen du kennst
  sections: Abschnitte
  in_your_envelope: In deinem Umschlag
  sealed_note: versiegelter Zettel
  back: Rückseite
  open_on: 'Öffnen bei:'
  once_passed: du dieses Hindernis überwunden hast
  when_told: die Spielleitung es dir sagt
  fold_here: Hier nach oben falten und zukleben
  fold_page_here: Hier nach oben falten
  page_number: Seite {page}
  booklet_cover: Deckblatt
  booklet_pages: "Heft, Seiten: {count}"
  cover_heading: "Diese Ecke heften. Seiten: {count}"
  how_to_open_a_page: Um eine Seite zu lesen, such ihre Nummer und klapp ihre Lasche nach unten.
  decoy: Nichts Ungewöhnliches.
  spare: Reserve

  # The Storyteller's paper
  binder: Ordner der Spielleitung
  storytellers_only: Nur für die Spielleitung
  cast: Besetzung
  concept: Konzept
  pronouns: Pronomen
  code: Code
  ratings: Werte
  checklists: Checklisten
  contains: Enthält
  opens: Öffnet
  type: Art
  in_each: in jedem
  on_top_of: '{cover}, oben auf {covered}'
  covers: Liegt auf
  stays_empty: Lass ihn leer. Er dient nur zur Täuschung.
  chain: Schlösser und Schlüssel
  chain_key: 'Lies jede Zeile von links nach rechts: was man braucht, das Hindernis und was
    man bekommt. In dieser Reihenfolge geht es auf. Eine gestrichelt umrandete Zeile kann niemand
    erreichen.'
  unreachable: 'Niemand erreicht {obstacle}, denn davor liegt: {others}.'
  locked_in: Für {obstacle} braucht man {keys}, aber das gibt es erst dahinter.
  key_unreachable: Für {obstacle} braucht man {keys}, aber das kann niemand bekommen.
  fold_unreachable: Niemand bekommt {things}, weil bei {obstacle} niemand das nötige Ergebnis
    erzielen kann.
  hangs_on_character: Ohne {character} erreicht niemand {things}.
  hangs_on_throw: Um {things} zu erreichen, muss jemand bei {obstacle} Erfolg haben. Die beste
    Chance liegt bei {chance} %.
  secret_at_home: '{character} fehlt, also öffnet niemand diesen versiegelten Zettel: {when}'
  piece_mentions_absent: "{name} ({kind}, {code}) erwähnt {absent}. Diese Figur fehlt."
  fold_mentions_absent: "Ein Faltzettel zu {name} ({code}) erwähnt {absent}. Diese Figur fehlt. Auf dem Zettel steht: {fold}"
  names: "Weitere Namen"
  shown: "Für das Ziel"
  mentions_absent: Der Bogen von {character} erwähnt {absent}, aber {absent} fehlt.
  preparation: Drucken und schneiden
  preparation_note: "Drucke mit 100 % (tatsächliche Größe). Blätter insgesamt: {count}. Blätter, die zusammen genannt sind, werden gleich geschnitten. Staple bis zu fünf davon, mit einem vollen obenauf."
  print_file: Datei
  printer_paper: Papier im Drucker
  sheet_count: Blätter
  what_to_do: Was zu tun ist
  coloured_paper: "{paper}, {colour}"
  one_sided: Einseitig
  two_sided_long: Beidseitig, über die lange Kante
  two_sided_short: Beidseitig, über die kurze Kante
  cut_nothing: Hier ist nichts zu schneiden.
  cut_sheet: Schneide Blatt {sheets} in {count} Teile.
  cut_stack: Staple die Blätter {sheets} und schneide sie in {count} Teile.
  trim_sheets: "Schneide aus jedem dieser Blätter das eine Teil aus: {sheets}."
  and_sheets_alike: "{sheets} und alle, die genauso aussehen,"
  leave_the_rest: Lass die übrigen Blätter ganz.
  separate_stock: Trenne die Teile an den vorgestanzten Linien.
  fold_backs: Falte jedes Teil an der gestrichelten Linie, mit dem Druck nach außen (insgesamt {count}).
  tape_folds: Falte jede Lasche nach oben über ihren Text und kleb sie zu (insgesamt {count}).
  staple_booklets: Falte jede Lasche nach oben über ihren Text, ohne sie zuzukleben. Leg die Seiten jedes Hefts der Reihe nach hinter sein Deckblatt und hefte die markierte Ecke (insgesamt {count}).
  staple_long_pieces: Hefte jedes Teil, das mehrere Blätter hat (insgesamt {count}).
  sign_in: Anwesenheitsliste
  signature: Unterschrift
  absent: Fehlt
  focuses: Schwerpunkte
  granted_by: Verliehen durch
  stuffing: Umschläge füllen
  setting_up: Aufbau und Abbau
  set_up_boxes: Hake das erste Kästchen ab, wenn du etwas auslegst, und das zweite, wenn du
    es wieder einsammelst.
  who_holds_what: Wer hat was
  chart: Wer welches Hindernis überwinden kann
  chart_key: 'Jede Zahl ist die beste Chance dieses Charakters in Prozent, ohne Wiederholungen.
    ✓ heißt: gelingt immer.'
  chart_too_large: Dieses Spiel ist zu groß für eine Tabelle auf Papier. Die Chancen zeigt dir
    cardgen audit.
  certain: Sicher
  chance: '{plain} % ({retest} % mit Wiederholung)'
  nobody: niemand
  everyone: alle
  the_rest: alle anderen
  and_more: '{names} und {count} weitere'
  nobody_passes: '{obstacle}: Niemand hat {way}.'
  blocked: Niemand kann {obstacle} überwinden.
  way_lost: '{obstacle}: Niemand hat {way}, aber es geht auch anders.'
  with_an_item: 'sobald sie den Gegenstand haben: {names}'
  one_passes: '{obstacle}: Nur {character} hat {way}.'
  automatic_for_all: '{obstacle} hält niemanden auf, denn alle kommen sicher daran vorbei.'
  not_needed: Für kein Hindernis wird {character} gebraucht.
  left_at_home: '{prop} wird fehlen, denn das kommt nur mit {character} ins Spiel.'
  characters: Charaktere
  weapons: Waffen
  items: Gegenstände
  obstacles: Hindernisse
  handouts: Handouts
  locations: Orte
  index: Verzeichnis nach Code
  id: ID
  name: Name
  description: Beschreibung
  text: Text
  effect: Wirkung
  st_notes: Notizen der Spielleitung
  see_the_piece: '*Dieser Text ist lang. Lies ihn auf dem Ausdruck.*'
  with_st_text: '{field}, vollständig'
  goes_to: Geht an
  slip: Nachdruckliste
  slip_note: Öffne nur die hier genannten Umschläge. Im Ordner, den du schon gedruckt hast,
    fehlen diese Änderungen.
  throw_away: Wirf weg, was du herausnimmst oder ersetzt, außer die Liste sagt, dass du es aufheben
    sollst.
  take_out: Entferne
  put_in: Lege hinein
  replace: Ersetze
  replace_page: Ersetze Seite {pages}
  replace_pages: Ersetze die Seiten {pages}
  new_page: von {piece}. Die neue Seite hat die Version {marks}.
  new_pages: von {piece}. Die neuen Seiten haben die Versionen {marks}.
  take_out_envelope: Entferne den ganzen Umschlag
  put_in_envelope: Lege den ganzen Umschlag hinein
  lay: Verschiebe
  lift: Verschiebe
  no_longer_on: '{cover}, sodass {covered} nicht mehr verdeckt ist'
  whole_booklet: das ganze Heft
  staple_again: Um einen Teil eines Hefts zu tauschen, entferne die Klammer und hefte es danach neu.
  new_envelope: Dieser Umschlag ist neu.
  left_over: Vielleicht bleiben neue Ausdrucke übrig. Was nicht auf dieser Liste steht, liegt
    schon in den Umschlägen.
  keep_for: aufheben für {holder}
  was_labelled: Bisher hieß dieser Umschlag {label}.
  several_envelopes: 'Am Ende solltest du {count} mit diesem Etikett haben, jeweils mit diesem
    Inhalt: {things}. Die Zeilen unten nennen die Summe für alle zusammen.'
  send_again: Dateien, die du neu verschicken musst
  send_again_note: Trage diesen Nachdruck als gedruckt ein und erzeuge danach das ganze Spiel
    neu. Wer von diesen Personen die eigene Datei schon hat, bekommt von dir die neue.
  already_printed: 'schon gedruckt: lag bei {holder}'

  # The phone
  site_title: Regelhilfe
  site_rules: Die Regeln
  site_light: Heller Bildschirm
  site_no_script: JavaScript ist ausgeschaltet, deshalb kann diese Seite keine Probe für dich
    auswerten. Folge den Schritten auf dem Papier. Die Regeln stehen unten.
  site_damaged_title: Der Scan hat nicht geklappt
  site_damaged: Scanne den Code noch einmal. Wenn das nicht hilft, folge den Schritten auf dem
    Papier. Die Regeln stehen unten.
  site_unknown_title: Diese Seite kann den Code nicht lesen
  site_unknown: Vielleicht gehört er zu einem anderen Spiel oder ist neuer als diese Seite.
    Folge den Schritten auf dem Papier oder frag die Spielleitung.
  site_names: Was auf einem Charakterbogen steht
  site_attributes: Attribute
  site_rated: '{name}, von {lowest} bis {cap}'
  site_remembered: Deine Werte bleiben auf diesem Handy.
  site_forget: Meine Werte löschen
  site_less: '{name}: weniger'
  site_more: '{name}: mehr'
  site_calculator: Eine Probe ablegen
  site_attribute: Attribut
  site_your: Dein Wert in {name}
  site_need_ratings: Schau auf deinem Bogen nach und tippe oben deine Antworten an.
  site_again: Neu anfangen
  site_undo: Rückgängig
  site_yes: Ja
  site_no: Nein
  site_choose: Wählen …
  site_sheet: Charakterbogen
  site_sheet_text: Dieses Handy kennt jetzt deine Werte. Scanne an einem Hindernis dessen Zettel.
    Für jede andere Probe tippe unten an, was du einsetzt.
  site_sheet_gates: Dieses Handy kennt jetzt deine Werte. Scanne an einem Hindernis dessen Zettel.
  site_other_sheet: Dieses Handy nutzt gerade nicht die Werte dieses Bogens.
  site_use_sheet: Diesen Bogen nutzen
  site_all_pools: Zurück zu meinem Bogen
  site_scan_sheet: Scanne den Code auf deinem Charakterbogen und dann noch einmal diesen. Oder
    antworte unten.
  site_of_sheet: Bogen {code}
  site_confirm: Das sind meine Werte
  site_change: Ändern
  site_have: Hast du {what}?
  site_no_sheet: Kein Bogen gescannt
  site_willpower_of: Willenskraft {left}/{full}
  site_willpower_left: Deine übrige Willenskraft
  site_no_willpower: Du hast keine Willenskraft mehr übrig.
  site_your_character: Dein Charakter im Moment
  site_done: Fertig
  site_ratings: Deine Werte
  site_add_rating: Weiteren Wert hinzufügen
  site_not_my_character: Das ist nicht mein Charakter
  site_things: Boni durch deine Karten
  site_things_text: Entferne den Haken, wenn du eine Karte nicht mehr hast. Scanne eine Karte,
    um sie hinzuzufügen.
  site_no_things: Du hast keine Boni. Scanne eine Karte, um sie hinzuzufügen.
  site_from_sheet: Auf deinem Bogen
  site_picked_up: Im Spiel erhalten
  site_unnamed: (siehe Karte)
  site_keep_text: Gehört diese Karte jetzt dir? Behalte sie, dann zählt das Handy ihren Bonus
    mit.
  site_keep: Behalten
  site_kept: Du hast diese Karte, also zählt das Handy ihren Bonus mit.
  site_drop: Abgeben
  site_on_sheet: Dieser Bonus steht auf deinem Bogen, also zählt das Handy ihn schon mit.
  site_new_night: Neuer Abend
  site_new_night_begun: Ein neuer Abend beginnt. Deine Werte und Karten sind wieder wie auf
    deinem Bogen.
  site_undo_new_night: Zurück
  site_which_night: Ist das ein neuer Spielabend?
  site_which_night_text: Du hast diese Seite länger nicht benutzt. Ein neuer Abend setzt deine
    Werte und Karten auf den Stand deines Bogens zurück.
  site_start_new_night: Neuen Abend beginnen
  site_carry_on: Weitermachen, wo ich war
  site_you_use: Du setzt ein
  site_you_attack_with: Du greifst an mit
  site_you_defend_with: Du verteidigst dich mit
  site_they_attack_with: Dein Gegenüber greift an mit
  site_they_defend_with: Dein Gegenüber verteidigt sich mit {defence}.
  site_need_attribute: Wähle zuerst oben das Attribut, mit dem du die Karte einsetzt.
  site_need_attack: Frag, womit du angegriffen wirst, und wähle es oben aus.
  site_thing_used: Eingesetzte Karte
  site_armour_used: Deine Rüstung
  site_nothing: Keine
  site_bonus_of: Bonus {bonus}
  site_ask_number: Frag nach der Zahl und gib sie unverändert ein.
  site_past_attempt: Dieses Ergebnis gehört zu einem anderen Charakter oder Abend. Fang neu
    an, um deine jetzigen Werte zu nutzen.
  site_changed_since: Du hast deine Werte inzwischen geändert. Hier gelten noch die alten.
  site_what_to_try: Wähle, was du versuchst
  site_without_throw: Ohne Probe
  site_you_have: Du hast {ratings}.
  site_passed_lines: Lies den Zettel am Hindernis. Du kannst alles tun, was dort bei den unten
    abgehakten Nummern steht.
  site_try_a_throw: Oder wähle oben eine andere Nummer und spiele Schere, Stein, Papier.
  site_obstacle: Hindernis
  site_no_ways: Hier muss das Handy nichts auswerten. Tu, was auf dem Zettel steht.
  site_open_fold: Öffne den Zettel „{fold}“.
  site_gate: Dafür legst du keine Probe ab. Du musst nur haben, was hier steht.
  site_met: Hast du
  site_not_met: Fehlt dir
  site_passed: Du schaffst es
  site_barred: Das kannst du nicht
  site_barred_text: Hier helfen weder Boni noch ausgegebene Willenskraft. Such jemanden, der
    hat, was hier steht.
  site_difficulty: Schwierigkeit
  site_versus: gegen {difficulty}
  site_wild_cards: Weitere Boni
  site_wild_cards_text: Zum Beispiel durch Hilfe oder Kräfte.
  site_bonuses: 'Deine Boni: {bonus}'
  site_tell_pool: 'Sag deinen Pool an: {total}'
  site_pool: Pool {pool} gegen {difficulty}
  site_on_tie: 'Bei Gleichstand: {outcome}'
  site_automatic: Erfolg ohne Probe
  site_automatic_if_allowed: Erfolg ohne Probe, wenn der Zettel oder die Spielleitung es erlaubt
  site_automatic_text: Dein Pool ist so hoch, dass du keine Probe brauchst.
  site_throw_phone: Spiele Schere, Stein, Papier mit dem Handy
  site_throw_real: 'Oder spiel mit jemandem. Dein Ergebnis:'
  site_rock: Stein
  site_paper: Papier
  site_scissors: Schere
  site_hands: 'Du: {mine}. Das Handy: {other}.'
  site_first_throw: Erster Versuch
  site_so_far: '{outcome}, außer du wiederholst'
  site_willpower: Mit Willenskraft wiederholen
  site_willpower_text: Gib 1 Willenskraft aus und spiele noch einmal. Geht einmal pro Probe.
  site_merit: Mit einem Vorzug wiederholen
  site_merit_text: Spiele noch einmal, wenn du einen passenden Vorzug hast und die Spielleitung
    zustimmt.
  site_overbid: Durch Überbieten wiederholen
  site_overbid_text: Dein Pool ist mindestens doppelt so hoch wie die Schwierigkeit. Spiele
    noch einmal, wenn die Spielleitung zustimmt.
  site_overbid_earned: Dein Pool ist mindestens doppelt so hoch wie der andere, also darfst
    du einmal kostenlos wiederholen.
  site_need_difficulty: Wähle zuerst oben die Schwierigkeit.
  site_their_pool: Pool deines Gegenübers
  site_relent: Die Verteidigung gibt nach
  site_you_may_retest: Du verlierst, außer du wiederholst
  site_they_may_retest: Du gewinnst, außer dein Gegenüber wiederholt
  site_attacker_excels: Der Angriff gelingt, und zwar mit einem außergewöhnlichen Erfolg.
  site_if_they_take_it: Tippe hier, wenn dein Gegenüber das nutzt. Dich kostet es nichts.
  site_your_own_result: Spielt noch einmal. Gib dein eigenes Ergebnis ein, egal wer wiederholen
    wollte.
  site_accept: Ergebnis annehmen
  site_spent: Streiche 1 Willenskraft auf deinem Bogen ab.
  site_exceptional_success_text: Du schaffst es, und zwar besonders gut.
  site_success_text: Dir gelingt, was du vorhattest.
  site_failure_text: Du schaffst es nicht.
  site_critical_failure_text: Du hast verloren, und dir fehlt die Fertigkeit. Hol die Spielleitung.
  site_speed: Tempo
  site_normal: Normal
  site_normal_text: Ihr werft je einen Würfel und zählt ihn zu eurer Summe.
  site_faster: Schneller
  site_faster_text: Vergleicht eure Summen, ohne zu würfeln.
  site_fastest: Sofort
  site_fastest_text: Einigt euch, wer gewinnt, und spielt weiter.
  site_role: Deine Rolle
  site_static: Allein
  site_attacker: Angriff
  site_defender: Verteidigung
  site_other_card: Bonus einer anderen Karte
  site_other_card_text: Nur eine Karte zählt, also nimmt das Handy die beste.
  site_for_willpower: '{bonus} für Willenskraft'
  site_tell_total: 'Sag deine Summe an: {total}'
  site_their_total: Summe deines Gegenübers
  site_need_opponent: Frag dein Gegenüber nach der Zahl und gib sie oben ein.
  site_you_spend: 'Du gibst Willenskraft aus: +{bonus}'
  site_your_die: Dein Würfel
  site_their_die: Würfel deines Gegenübers
  site_roll: Beide Würfel werfen
  site_need_dice: Oder nehmt echte Würfel. Tippe dann an, was sie zeigen.
  site_agreed: Wer hat gewonnen?
  site_you_win: Du gewinnst
  site_you_lose: Du verlierst
  site_totals: Deine Summe ist {mine}, die deines Gegenübers {other}.
  site_attacker_wins: Der Angriff gelingt.
  site_defender_wins: Der Angriff wird abgewehrt.
  site_compare: Summen vergleichen
  site_dice: 'Dein Würfel: {mine}. Der andere Würfel: {other}.'
  site_you_take: 'Du erleidest Schaden: {damage}. Streiche ihn auf deinem Bogen ab.'
  site_they_take: 'Sag deinem Gegenüber den Schaden an: {damage}.'
  site_they_spent: Erinnere dein Gegenüber daran, 1 Willenskraft abzustreichen.
  site_tie: Es steht unentschieden.
  site_exceptional: Außergewöhnlich
  site_bonus_static: Zähle diesen Bonus zu deinem Pool, wenn du {abilities} einsetzt.
  site_bonus_opposed: Zähle diesen Bonus zu deiner Summe, wenn du {abilities} einsetzt. Nur
    eine Karte zählt.
  site_bonus_own: Zähle diesen Bonus dazu, wenn du {abilities} einsetzt.
  site_damage_own: So viel Schaden macht jeder Treffer.
  site_bonus_unlisted: Auf der Karte steht, wann dieser Bonus gilt.
  site_armour: Zähle diesen Bonus bei diesen Angriffen zu deiner Verteidigung.
  site_no_bonus: Diese Karte gibt keinen Bonus auf Proben. Was sie bewirkt, steht auf ihr.
  site_damage_static: So viele Schadenspunkte macht jeder Treffer.
  site_damage_opposed: So viele Schadensstufen macht jeder Treffer.
  site_range: So weit darf dein Ziel entfernt sein.
  site_range_melee: Dein Ziel muss direkt bei dir sein.
  site_range_1_turn: Dein Ziel darf so weit weg sein, wie du in einer Runde kommst.
  site_range_2_turns: Dein Ziel darf so weit weg sein, wie du in zwei Runden kommst.
  site_durability: Nach so viel Schaden geht der Gegenstand kaputt.
  site_brittle: Jeder tödliche Treffer zerstört ihn.
  site_declare: Wer ihn beschädigen will, muss vorher ansagen, dass der Angriff ihm gilt.
  site_uses: Hake bei jeder Benutzung ein Kästchen auf der Karte ab.

  # The rules
  willpower: Willenskraft
  or: oder
  and: und
  versus: gegen
  focus: Schwerpunkt {name}
  defence: Verteidigung
  named_item: das Objekt vom Zettel
  named_power: die Kraft vom Zettel
  named_items: die {count} Objekte vom Zettel
  named_powers: die {count} Kräfte vom Zettel
  at_number: '{what} bei Nummer {number}'
  weapon: Waffe
  item: Gegenstand
  bonus: Bonus
  damage: Schaden
  range: Reichweite
  durability: Haltbarkeit
  uses: Einsätze
  no_bonus: Kein Bonus
  ability: Fertigkeit
  abilities: Fertigkeiten
  no_ability: Ohne Fertigkeit
  pools: Fertigkeiten
  success: Erfolg
  failure: Fehlschlag
  exceptional_success: Außergewöhnlicher Erfolg
  critical_failure: Patzer
  gates_title: Steht auf dem Zettel „Braucht“
  gates: Schau auf deinen Bogen. Hast du das Nötige, gelingt ohne Probe alles, wofür dein Wert
    reicht. Boni und ausgegebene Willenskraft helfen nicht.
  step_check: Schau auf deinen Bogen. Keine Probe; Boni und Willenskraft helfen nicht.
  gate_in_short: Braucht {tiers}. Ohne Probe, Boni oder Willenskraft.
  needs_in_short: Braucht nur {tiers}.

met:
  pool_title: Dein Pool
  pool: 'Addiere das Attribut und die Fertigkeit, die der Zettel nennt. Dazu kommen alle Boni,
    die die Spielleitung erlaubt: für Ausrüstung, Hilfe, Vorzüge, Kräfte oder Umstände. Die
    Summe ist dein Pool.'
  difficulties_title: Schwierigkeiten
  difficulties: '{difficulties}. Ein Zettel kann auch jede andere Zahl nennen.'
  test_title: Schere, Stein, Papier
  test: Spiele einmal Schere, Stein, Papier mit jemandem in der Nähe. Gewinnst du, hast du Erfolg.
    Bei Gleichstand hast du nur Erfolg, wenn dein Pool über der Schwierigkeit liegt. Verlierst
    du, scheiterst du. Ein Sieg im ersten Versuch mit einem Pool über der Schwierigkeit ist
    ein außergewöhnlicher Erfolg.
  retests_title: Wiederholen
  retests: 'Scheiterst du, darfst du 1 Willenskraft ausgeben und noch einmal spielen. Das heißt
    Wiederholung. Die Spielleitung kann weitere erlauben, in beliebiger Reihenfolge: für einen
    Vorzug, oder einmal, wenn dein Pool mindestens doppelt so hoch ist wie die Schwierigkeit
    (Überbieten). Ein Hindernis wiederholt nie. Nur der letzte Versuch zählt, und eine Wiederholung
    ist nie ein außergewöhnlicher Erfolg.'
  opposed_title: Gegen einen Charakter
  opposed: Der Pool der Verteidigung ist die Schwierigkeit. Wer angreift, gewinnt bei Gleichstand
    also nur mit dem höheren Pool. Wer verliert, darf für 1 Willenskraft wiederholen, aber nur
    eine Seite darf das tun. Wer mit mindestens doppelt so hohem Pool verliert, darf außerdem
    einmal kostenlos wiederholen (Überbieten). Die Verteidigung darf sofort nachgeben. Erfolg
    ohne Probe gibt es hier nicht.
  defending_title: Dich verteidigen
  defending: Gegen körperliche Angriffe ist dein Pool Körperlich + Ausweichen + passende Rüstung.
    Sonst ist er Sozial oder Geistig, plus deine übrige Willenskraft.
  automatic_title: Erfolg ohne Probe
  automatic: Ist dein Pool mindestens {factor}-mal so hoch wie die Schwierigkeit, kannst du
    ohne Probe Erfolg haben. Der Zettel sagt dir, wann das geht.
  automatic_if_noted: Manche Zettel erlauben einen Erfolg ohne Probe, wenn dein Pool mindestens
    {factor}-mal so hoch ist wie die Schwierigkeit. Das steht dann auf dem Zettel.
  critical_title: Patzer
  critical: 'Fehlt dir die Fertigkeit und verlierst du den letzten Versuch, ist das ein Patzer:
    Sag es der Spielleitung. Das gilt nie bei Gleichstand oder einem Pool ohne Fertigkeit.'
  equipment_rules_title: Waffen und Gegenstände
  equipment_rules: 'Zähle den Bonus einer Karte zu deinem Pool, wenn du eine dort genannte Fertigkeit
    einsetzt. Schaden zählt in Punkten: {damage_types}. Reichweite und alles Weitere stehen
    auf der Karte.'
  throw: Ergebnis
  win: Gewonnen
  tie: Patt
  loss: Verloren
  above_difficulty: Pool über Schwierigkeit
  not_above_difficulty: Pool gleich oder darunter
  static_title: Gegen ein Hindernis
  summary: Attribut + Fertigkeit + Boni ist dein Pool. Spiele mit jemandem Schere, Stein, Papier.
    Erfolg hast du bei einem Sieg, oder bei Gleichstand mit Pool über der Schwierigkeit. Sonst
    darfst du für 1 Willenskraft einmal wiederholen.
  opposed_in_brief: Genauso, mit dem Pool der Verteidigung als Schwierigkeit. Wer verliert,
    darf für 1 Willenskraft wiederholen, aber nur eine Seite darf das tun.
  how_to_add: Pool = Attribut + Fertigkeit + Boni. Andere Fertigkeiten sind 0.
  defence_with: Verteidigung ({attribute})
  willpower_left: Nur deine übrige Willenskraft zählt.
  step_add: 'Addiere {ratings} und Boni: dein Pool.'
  step_choose: Wähle ein Feld. Seine Werte + Boni sind dein Pool.
  step_automatic: Pool {pool}? Erfolg.
  step_throw: Spiele mit jemandem Schere, Stein, Papier.
  step_throw_otherwise: Sonst spiele mit jemandem Schere, Stein, Papier.
  note_hidden: Die Schwierigkeit nennt die Spielleitung.
  or_more: '{number}+'
  in_box: '{number} in Feld {box}'
  above_the_difficulty: über der Schwierigkeit
  you_succeed: Erfolg
  you_fail: Fehlschlag
  tie_succeeds_with: Erfolg nur mit Pool {pool}
  step_retest: Für 1 Willenskraft darfst du einmal wiederholen.
  ask_exceptional: Sieg im 1. Versuch mit Pool {pool}?
  ask_exceptional_by_box: Sieg im 1. Versuch mit Pool über Schwierigkeit?
  ask_critical: Ohne {skill} den letzten Versuch verloren?
  ask_critical_by_box: Ohne die Fertigkeit den letzten Versuch verloren?
  reminder: 'Pool=Attribut+Fertigkeit+Boni. Schere-Stein-Papier: Sieg, oder Patt mit Pool >
    Schwierigkeit. 1 Willenskraft: 1x neu.'
  hidden_in_short: frag Spielleitung
  pool_in_short: '{pool} vs {difficulty}'
  challenge_in_short: '{attribute}+{ability} vs {difficulty}'
  automatic_in_short: auto ab {pool}
  throw_without_skill: 'Schere-Stein-Papier: Sieg, oder Patt mit mehr Pool. 1 Willenskraft:
    1x neu.'
  throw_in_short: 'Schere-Stein-Papier: Sieg, oder Patt mit mehr Pool. 1 Willenskraft: 1x neu.
    Ungeübt verloren: Patzer.'

d6:
  how_to_add: Summe = Attribut + Fertigkeit + eine Karte + ein Würfel
  defence_with: Verteidigung
  opposed_title: Gegen einen Charakter
  total_title: Deine Summe
  total: Addiere ein Attribut, eine passende Fertigkeit, falls du eine hast, und den Bonus einer
    einzigen Waffe oder eines Gegenstands. Gibst du Willenskraft aus, zähle {willpower} dazu.
    Wirf dann einen sechsseitigen Würfel und zähle ihn dazu. Die höhere Summe gewinnt, bei Gleichstand
    die Verteidigung.
  speeds_title: Drei Tempos
  speeds: 'Normalerweise würfelt ihr beide. Schneller geht es, wenn ihr eure Summen ohne Würfel
    vergleicht. Am schnellsten: Einigt euch, wer gewinnt, und spielt weiter.'
  resisting_title: Dich wehren
  resisting: Meist wehrst du dich mit der Fertigkeit, mit der du angegriffen wirst. {exceptions}Ihr
    könnt euch auf jedes Attribut und jede Fertigkeit einigen.
  resists: Gegen {attack} hilft {defence}.
  social_title: Soziale Proben
  social: Ein Sieg beeinflusst dein Gegenüber, beherrscht es aber nicht. Das kann nur Geistesmagie.
  equipment_rules_title: Waffen und Gegenstände
  equipment_rules: 'Zähle den Bonus einer Karte dazu, wenn du eine dort genannte Fertigkeit
    einsetzt. Eine Waffe ab +{exceptional} ist außergewöhnlich. Ein Treffer macht eine Stufe
    Schaden, außer die Karte nennt mehr. Schadensarten: {damage_types}. Reichweiten: {ranges}.'
  breaking_title: Haltbarkeit
  breaking: Nach so viel Schaden geht ein Gegenstand kaputt. Nennt seine Karte nur Stumpf, zerstört
    ihn jeder tödliche Treffer. Willst du eine Waffe beschädigen, sag das vorher an.
  breaks_at_once: Ein Treffer ({damage_type}) zerstört es.
  summary: 'Addiert je ein Attribut, eine Fertigkeit, den Bonus einer Karte und einen Würfel.
    Wer Willenskraft ausgibt, bekommt +{willpower}. Die höhere Summe gewinnt, bei Gleichstand
    die Verteidigung. Schneller: Lasst den Würfel weg oder einigt euch, wer gewinnt.'
  reminder: Attribut+Fertigkeit+1 Karte+1W6, +{willpower} für Willenskraft. Mehr gewinnt, bei
    Patt die Verteidigung.

none:
  gates: Schau auf deinen Bogen. Hast du das Nötige, gelingt alles, wofür dein Wert reicht.
  step_check: Schau auf deinen Bogen.
  gate_in_short: '{tiers} nötig'
  needs_in_short: '{tiers} nötig'
  chart_key: '✓ heißt: gelingt mit dem, was der Charakter zu Beginn hat.'
  site_barred_text: Such jemanden, der es kann.
