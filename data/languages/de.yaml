# German, translated by a model. It calls the reader "du". docs/architecture.md describes the file.
#
# Storyteller = Spielleitung, challenge = Probe, pool = Pool, retest = Wiederholung, skill =
# Fertigkeit, sheet = Bogen, an obstacle's note and a folded note = Zettel, to throw = spielen.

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
  mentions_absent: Der Bogen von {character} erwähnt {absent}, aber {absent} fehlt.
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

none:
  chart_key: '✓ heißt: gelingt mit dem, was der Charakter zu Beginn hat.'
  site_barred_text: Such jemanden, der es kann.
