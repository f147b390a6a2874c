# Spanish, translated by a model. It calls the reader "tú". docs/architecture.md describes the file.
#
# Storyteller = narrador, challenge = desafío, pool = reserva, throw = ronda, to retest =
# repetir, skill = habilidad, bonus = bono, sheet = ficha, any note = nota.
# A note's box = recuadro, critical failure = pifia.
# The labels that go into QR codes (reminder, throw_without_skill and ..._in_short) are terse,
# to be no longer in UTF-8 than the English.

names:
  Physical: Físico
  Social: Social
  Mental: Mental
  Offense: Ataque
  Strength: Fuerza
  Dexterity: Destreza
  Stamina: Resistencia
  Charisma: Carisma
  Manipulation: Manipulación
  Appearance: Apariencia
  Perception: Percepción
  Intelligence: Inteligencia
  Wits: Astucia
  Academics: Academicismo
  Alertness: Alerta
  Animal Ken: Trato con animales
  Athletics: Atletismo
  Awareness: Consciencia
  Brawl: Pelea
  Computer: Informática
  Crafts: Artesanía
  Dodge: Esquivar
  Drive: Conducir
  Empathy: Empatía
  Etiquette: Etiqueta
  Firearms: Armas de fuego
  Influence: Influencia
  Intimidation: Intimidación
  Investigation: Investigación
  Larceny: Latrocinio
  Leadership: Liderazgo
  Linguistics: Lingüística
  Lore: Saber
  Medicine: Medicina
  Melee: Cuerpo a cuerpo
  Occult: Ocultismo
  Performance: Interpretación
  Politics: Política
  Science: Ciencias
  Security: Seguridad
  Stealth: Sigilo
  Streetwise: Callejeo
  Subterfuge: Subterfugio
  Survival: Supervivencia
  Normal: Normal
  Aggravated: Agravado
  Bashing: Contundente
  Lethal: Letal
  1 Turn: 1 turno
  2 Turns: 2 turnos
  Easy: Fácil
  Standard: Estándar
  Difficult: Difícil
  Challenging: Muy difícil
  Epic: Épica
  Healthy: Ileso
  Injured: Herido
  Incapacitated: Incapacitado
  Health: Salud

all:
  # The players' paper
  character: Personaje
  npc: PNJ
  obstacle: Obstáculo
  power: Poder
  handout: Documento
  location: Lugar
  badge: Distintivo
  sheet: Ficha de personaje
  sign: Cartel
  label: Etiqueta de sobre
  pocket: Reglas de bolsillo
  poster: Póster de reglas
  continued: continuación
  version: versión {mark}
  short_version: v{mark}
  exceptional: Excepcional
  qualities: Cualidades
  cost: Coste
  power_pool: Reserva
  player: Lo juega
  groups: Grupos
  with_gear: '{total} con equipo'
  your_pool: Tu reserva
  adds_to: Se suma a
  adds_to_defence: Protege contra
  from_gear: '{bonus} equipo'
  stat_card: Carta de valores
  keep_story_hidden: Tu historia está abajo y en el reverso. No dejes que nadie la vea.
  icon_credit: Iconos de Lorc, Delapouite y otros artistas de game-icons.net (CC BY 3.0).
  fold_to_hide: Para ocultar tu historia, dobla el borde inferior hasta esta línea.
  in_armour: con armadura, {against}
  tracks: Estado
  cross_off: Tacha una casilla por punto gastado o herida
  gear: Equipo
  equipment: Equipo
  traits: Rasgos
  powers: Poderes
  background: Trasfondo
  goals: Objetivos
  notes: Apuntes
  how_it_works: Cómo jugar un desafío
  difficulty: Dificultad
  needs: Exige
  gate_to: para {action}
  box_opens: Abre «{fold}»
  ask_have_level: ¿Tienes {rating} {level} o más?
  ask_have: ¿Tienes {needs}?
  ask_have_a_box: ¿Cumples algún recuadro?
  ask_have_box: ¿Cumples el recuadro {boxes}?
  find_someone: Busca a alguien que pueda.
  you_pass: Lo consigues.
  you_pass_without_test: Éxito sin jugar.
  every_box_counts: Si cumples varios, valen todos.
  ask_succeeded: ¿Éxito?
  ask_failed: ¿Fallaste?
  ask_lacking: ¿No lo tienes?
  ask_lacking_all: ¿Ninguno?
  use_other_box: Si no, usa el recuadro {boxes}.
  open_note: Abre la nota «{fold}».
  open_note_if_failed: ¿Fallo definitivo? Abre «{fold}».
  open_note_in_box: Abre la nota que indica tu recuadro.
  open_notes_in_boxes: Abre la nota de cada recuadro que cumplas.
  open_note_as_well: Abre también «{fold}».
  is_exceptional_success: Es un éxito excepcional.
  is_critical_failure: 'Pifia: busca a un narrador.'
  put_it_back: Léela, dóblala y déjala en su sitio para los demás.
  scan_for_rules: Apunta la cámara del móvil a una carta o nota para ver qué hacer.
  sealed: Sellado
  open_when: Abrir cuando
  open: Abrir
  words_that_say_when: cuando, si, al, a las, a la una, a medianoche, tras, después, antes,
    durante, en cuanto, en caso, una vez, tan pronto, siempre que, solo, sólo
  requires: Requisito
  envelope: Sobre
  contacts: Gente que conoces
  sections: Secciones
  in_your_envelope: En tu sobre
  sealed_note: nota sellada
  back: Reverso
  open_on: Abrir en caso de
  once_passed: superes este obstáculo
  when_told: te lo diga un narrador
  fold_here: Dobla por aquí y cierra con cinta
  fold_page_here: Dobla por aquí
  page_number: Página {page}
  booklet_cover: portada
  booklet_pages: "cuadernillo, páginas: {count}"
  cover_heading: "Grapa esta esquina. Páginas: {count}"
  how_to_open_a_page: Para leer una página, busca su número y baja su solapa.
  decoy: Nada fuera de lo normal.
  spare: De repuesto

  # The Storyteller's paper
  binder: Carpeta del narrador
  storytellers_only: Solo para narradores
  cast: Reparto
  concept: Concepto
  pronouns: Pronombres
  code: Código
  ratings: Valores
  checklists: Listas de control
  contains: Contiene
  opens: Abre
  type: Tipo
  in_each: en cada uno
  on_top_of: '{cover}, encima de {covered}'
  covers: Va encima de
  stays_empty: Déjalo vacío. Es un señuelo.
  chain: Cerraduras y llaves
  chain_key: 'Lee cada fila de izquierda a derecha: lo que hace falta, el obstáculo y lo que
    se consigue. Las filas están en un orden que funciona. Nadie puede llegar a una fila con
    borde discontinuo.'
  unreachable: Nadie puede llegar a {obstacle}, porque está detrás de {others}.
  locked_in: '{obstacle} requiere {keys}, que solo se consigue tras superar ese obstáculo.'
  key_unreachable: '{obstacle} requiere {keys}, que nadie puede conseguir.'
  fold_unreachable: Nadie consigue {things}, porque nadie puede obtener el resultado necesario
    en {obstacle}.
  hangs_on_character: Sin {character}, nadie puede llegar a {things}.
  hangs_on_throw: Para llegar a {things}, alguien debe superar {obstacle}. La mejor probabilidad
    es del {chance} %.
  secret_at_home: '{character} no viene, así que nadie abrirá su nota sellada: {when}'
  piece_mentions_absent: "{name} ({kind}, {code}) menciona a {absent}, que está ausente."
  fold_mentions_absent: "Una nota doblada de {name} ({code}) menciona a {absent}, que está ausente. Por fuera dice: {fold}"
  names: "Otros nombres"
  shown: "Para mostrar al objetivo"
  mentions_absent: La ficha de {character} menciona a {absent}, que no viene.
  preparation: Imprimir y cortar
  preparation_note: "Imprime al 100 % (tamaño real). Hojas en total: {count}. Las hojas que se citan juntas llevan los mismos cortes: apila hasta cinco, con una llena encima."
  print_file: Archivo
  printer_paper: Papel en la impresora
  sheet_count: Hojas
  what_to_do: Qué hacer
  coloured_paper: "{paper}, {colour}"
  one_sided: A una cara
  two_sided_long: A doble cara, por el borde largo
  two_sided_short: A doble cara, por el borde corto
  cut_nothing: No hay nada que cortar.
  cut_sheet: Corta la hoja {sheets} en {count}.
  cut_stack: Apila las hojas {sheets} y córtalas en {count}.
  trim_sheets: "Recorta la única pieza de cada una de estas hojas: {sheets}."
  and_sheets_alike: "{sheets} y todas las que sean iguales"
  leave_the_rest: Deja enteras las demás hojas.
  separate_stock: Separa las piezas por las líneas precortadas.
  fold_backs: Dobla cada pieza por su línea discontinua, con lo impreso hacia fuera ({count} en total).
  tape_folds: Dobla cada solapa sobre su texto y ciérrala con cinta ({count} en total).
  staple_booklets: Dobla cada solapa sobre su texto, sin cinta. Pon las páginas de cada cuadernillo en orden detrás de su portada y grapa la esquina marcada ({count} en total).
  staple_long_pieces: Grapa cada pieza que tenga varias hojas ({count} en total).
  sign_in: Lista de asistencia
  signature: Firma
  absent: Ausente
  focuses: Especialidades
  granted_by: Se obtiene con
  stuffing: Llenar los sobres
  setting_up: Montaje y recogida
  set_up_boxes: Marca la primera casilla al colocar cada cosa y la segunda al recogerla.
  who_holds_what: Quién tiene qué
  chart: Quién puede superar cada obstáculo
  chart_key: Cada número es la mejor probabilidad de ese personaje, en porcentaje y sin repeticiones.
    ✓ significa que siempre lo consigue.
  chart_too_large: Esta partida es demasiado grande para una tabla en papel. Ejecuta cardgen
    audit para ver las probabilidades.
  certain: Seguro
  chance: '{plain} % ({retest} % con repetición)'
  nobody: nadie
  everyone: todos
  the_rest: los demás
  and_more: '{names} y {count} más'
  nobody_passes: '{obstacle}: nadie tiene {way}.'
  blocked: Nadie puede superar {obstacle}.
  way_lost: '{obstacle}: nadie tiene {way}, pero hay otra forma de pasar.'
  with_an_item: 'cuando tengan el objeto: {names}'
  one_passes: '{obstacle}: solo {character} tiene {way}.'
  automatic_for_all: '{obstacle} no detiene a nadie, porque todos pasan seguro.'
  not_needed: Ningún obstáculo necesita a {character}.
  left_at_home: Faltará {prop}, porque solo entra en juego con {character}.
  characters: Personajes
  weapons: Armas
  items: Objetos
  obstacles: Obstáculos
  handouts: Documentos
  locations: Lugares
  index: Índice por código
  id: Identificador
  name: Nombre
  description: Descripción
  text: Texto
  effect: Efecto
  st_notes: Notas del narrador
  see_the_piece: '*Este texto es largo: léelo en el material impreso.*'
  with_st_text: '{field}, versión completa'
  goes_to: Para
  slip: Lista de reimpresión
  slip_note: Abre solo los sobres de esta lista. La carpeta que imprimiste antes no incluye
    estos cambios.
  throw_away: Tira lo que saques o sustituyas, salvo que la lista diga que lo guardes.
  take_out: Saca
  put_in: Mete
  replace: Sustituye
  replace_page: Sustituye la página {pages}
  replace_pages: Sustituye las páginas {pages}
  new_page: de {piece}. La página nueva es la versión {marks}.
  new_pages: de {piece}. Las páginas nuevas son las versiones {marks}.
  take_out_envelope: Saca el sobre entero
  put_in_envelope: Mete el sobre entero
  lay: Mueve
  lift: Mueve
  no_longer_on: '{cover}, para que ya no tape {covered}'
  whole_booklet: el cuadernillo entero
  staple_again: Para cambiar parte de un cuadernillo, quita la grapa y vuelve a graparlo después.
  new_envelope: Este sobre es nuevo.
  left_over: Puede que te sobre material nuevo. Lo que no aparece en esta lista ya está en los
    sobres.
  keep_for: guardar para {holder}
  was_labelled: Hasta ahora este sobre se llamaba {label}.
  several_envelopes: Al terminar, debes tener {count} con esta etiqueta, cada uno con {things}.
    Las líneas de abajo dan el total de todos ellos.
  send_again: Archivos que hay que reenviar
  send_again_note: Registra esta reimpresión como impresa y luego genera de nuevo toda la partida.
    Si estas personas ya tienen su archivo, envíales el nuevo.
  already_printed: 'ya impreso: estaba con {holder}'

  # The phone
  site_title: Guía de reglas
  site_rules: Las reglas
  site_light: Pantalla clara
  site_no_script: JavaScript está desactivado, así que esta página no puede resolver un desafío
    por ti. Sigue los pasos del papel. Las reglas están abajo.
  site_damaged_title: El escaneo no ha funcionado
  site_damaged: Vuelve a escanear el código. Si tampoco funciona, sigue los pasos del papel.
    Las reglas están abajo.
  site_unknown_title: Esta página no puede leer ese código
  site_unknown: Puede que sea de otra partida o más reciente que esta página. Sigue los pasos
    del papel o pregunta a un narrador.
  site_names: Qué hay en una ficha de personaje
  site_attributes: Atributos
  site_rated: '{name}, de {lowest} a {cap}'
  site_remembered: Tus valores se quedan en este móvil.
  site_forget: Borrar mis valores
  site_less: '{name}: menos'
  site_more: '{name}: más'
  site_calculator: Resolver un desafío
  site_attribute: Atributo
  site_your: Tu valor en {name}
  site_need_ratings: Mira tu ficha y luego toca tus respuestas arriba.
  site_again: Empezar de nuevo
  site_undo: Deshacer
  site_yes: Sí
  site_no: 'No'
  site_choose: Elige…
  site_sheet: Ficha de personaje
  site_sheet_text: Este móvil ya conoce tus valores. Ante un obstáculo, escanea su nota. Para
    cualquier otro desafío, toca abajo lo que uses.
  site_sheet_gates: Este móvil ya conoce tus valores. Ante un obstáculo, escanea su nota.
  site_other_sheet: Este móvil no está usando los valores de esta ficha.
  site_use_sheet: Usar esta ficha
  site_all_pools: Volver a mi ficha
  site_scan_sheet: Escanea el código de tu ficha y luego este otra vez. O responde abajo.
  site_of_sheet: Ficha {code}
  site_confirm: Estos son mis valores
  site_change: Cambiar
  site_have: ¿Tienes {what}?
  site_no_sheet: Sin ficha escaneada
  site_willpower_of: Voluntad {left} de {full}
  site_willpower_left: Voluntad que te queda
  site_no_willpower: No te queda Voluntad que gastar.
  site_your_character: Tu personaje ahora
  site_done: Listo
  site_ratings: Tus valores
  site_add_rating: Añadir otro valor
  site_not_my_character: Este no es mi personaje
  site_things: Bonos de tus cartas
  site_things_text: Desmarca los bonos de las cartas que ya no tengas. Para añadir una carta,
    escanéala.
  site_no_things: No tienes bonos. Para añadir una carta, escanéala.
  site_from_sheet: En tu ficha
  site_picked_up: Conseguido en juego
  site_unnamed: (mira la carta)
  site_keep_text: ¿Esta carta es tuya ahora? Quédatela y el móvil sumará su bono.
  site_keep: Me la quedo
  site_kept: Tienes esta carta, así que el móvil suma su bono.
  site_drop: La dejo
  site_on_sheet: Este bono está en tu ficha, así que el móvil ya lo suma.
  site_new_night: Nueva sesión
  site_new_night_begun: Empieza una nueva sesión. Tus valores y cartas vuelven a ser los de
    tu ficha.
  site_undo_new_night: Volver
  site_which_night: ¿Es una nueva sesión?
  site_which_night_text: Hace tiempo que no usas esta página. Una nueva sesión deja tus valores
    y cartas como están en tu ficha.
  site_start_new_night: Empezar una nueva sesión
  site_carry_on: Seguir donde lo dejé
  site_you_use: Usas
  site_you_attack_with: Atacas con
  site_you_defend_with: Te defiendes con
  site_they_attack_with: Tu rival ataca con
  site_they_defend_with: Tu rival se defiende con {defence}.
  site_need_attribute: Primero elige arriba el atributo con el que la usas.
  site_need_attack: Pregunta con qué te ataca y elígelo arriba.
  site_thing_used: Carta que usas
  site_armour_used: Tu armadura
  site_nothing: Ninguna
  site_bonus_of: bono {bonus}
  site_ask_number: Pregúntale el número y escríbelo tal cual.
  site_past_attempt: Este resultado es de otro personaje o de otra sesión. Empieza de nuevo
    para usar tus valores actuales.
  site_changed_since: Has cambiado tus valores después de empezar. Aquí siguen contando los
    anteriores.
  site_what_to_try: Elige qué intentas
  site_without_throw: Sin jugar una ronda
  site_you_have: Tienes {ratings}.
  site_passed_lines: Lee la nota del obstáculo. Puedes hacer lo que dice junto a cada número
    marcado abajo.
  site_try_a_throw: O elige otro número arriba y juega a piedra, papel o tijera.
  site_obstacle: Obstáculo
  site_no_ways: Aquí el móvil no tiene nada que calcular. Haz lo que dice la nota.
  site_open_fold: Abre la nota «{fold}».
  site_gate: Aquí no hay azar. Basta con tener lo que se indica.
  site_met: Lo tienes
  site_not_met: Te falta
  site_passed: Lo consigues
  site_barred: No puedes hacerlo
  site_barred_text: Ni los bonos ni gastar Voluntad sirven aquí. Busca a alguien que tenga lo
    que se indica.
  site_difficulty: Dificultad
  site_versus: contra {difficulty}
  site_wild_cards: Otros bonos
  site_wild_cards_text: Por ayuda o poderes, por ejemplo.
  site_bonuses: 'Tus bonos: {bonus}'
  site_tell_pool: 'Dile tu reserva: {total}'
  site_pool: Reserva {pool} contra {difficulty}
  site_on_tie: 'Si empatas: {outcome}'
  site_automatic: Conseguirlo sin jugar una ronda
  site_automatic_if_allowed: Conseguirlo sin jugar una ronda, si la nota o un narrador lo permite
  site_automatic_text: Tu reserva es tan alta que no necesitas jugar.
  site_throw_phone: Juega a piedra, papel o tijera con el móvil
  site_throw_real: O juega con alguien y toca tu resultado
  site_rock: Piedra
  site_paper: Papel
  site_scissors: Tijera
  site_hands: 'Tú: {mine}. El móvil: {other}.'
  site_first_throw: Primera ronda
  site_so_far: '{outcome}, salvo que repitas'
  site_willpower: Repetir con Voluntad
  site_willpower_text: Gasta 1 punto de Voluntad para jugar otra vez. Una vez por desafío.
  site_merit: Repetir con un mérito
  site_merit_text: Juega otra vez si tienes un mérito que sirva y un narrador lo acepta.
  site_overbid: Repetir por superioridad
  site_overbid_text: Tu reserva es al menos el doble de la dificultad. Juega otra vez si un
    narrador lo acepta.
  site_overbid_earned: Tu reserva es al menos el doble de la suya, así que puedes repetir gratis
    una vez.
  site_need_difficulty: Primero elige arriba la dificultad.
  site_their_pool: Su reserva
  site_relent: Quien defiende se rinde
  site_you_may_retest: Pierdes, salvo que repitas
  site_they_may_retest: Ganas, salvo que tu rival repita
  site_attacker_excels: Gana quien ataca, con un éxito excepcional.
  site_if_they_take_it: Toca aquí si tu rival lo usa. A ti no te cuesta nada.
  site_your_own_result: Juega otra vez. Indica tu propio resultado, sin importar quién pidió
    repetir.
  site_accept: Aceptar el resultado
  site_spent: Tacha 1 punto de Voluntad en tu ficha.
  site_exceptional_success_text: Lo consigues, y además con brillantez.
  site_success_text: Logras lo que te proponías.
  site_failure_text: No lo consigues.
  site_critical_failure_text: Has perdido la ronda y no tienes la habilidad. Busca a un narrador.
  site_speed: Ritmo
  site_normal: Normal
  site_normal_text: Cada cual tira un dado y lo suma a su total.
  site_faster: Rápido
  site_faster_text: Se comparan los totales sin tirar dados.
  site_fastest: Inmediato
  site_fastest_text: Se acuerda quién gana y sigue el juego.
  site_role: Tu papel
  site_static: Sin rival
  site_attacker: Ataque
  site_defender: Defensa
  site_other_card: Bono de otra carta
  site_other_card_text: Solo cuenta una carta, así que el móvil usa la mejor.
  site_for_willpower: bono de Voluntad {bonus}
  site_tell_total: 'Dile tu total: {total}'
  site_their_total: Su total
  site_need_opponent: Pregunta a tu rival su número y escríbelo arriba.
  site_you_spend: 'Gastas Voluntad: +{bonus}'
  site_your_die: Tu dado
  site_their_die: Su dado
  site_roll: Tirar los dos dados
  site_need_dice: O usa dados de verdad y toca lo que salga en cada uno.
  site_agreed: ¿Quién ha ganado?
  site_you_win: Ganas
  site_you_lose: Pierdes
  site_totals: Tu total es {mine} y el suyo, {other}.
  site_attacker_wins: Gana quien ataca.
  site_defender_wins: Gana quien defiende.
  site_compare: Comparar totales
  site_dice: 'Tu dado: {mine}. Su dado: {other}.'
  site_you_take: 'Recibes daño: {damage}. Táchalo en tu ficha.'
  site_they_take: 'Dile el daño que recibe: {damage}.'
  site_they_spent: Recuérdale que tache 1 punto de Voluntad.
  site_tie: Hay empate.
  site_exceptional: Excepcional
  site_bonus_static: Suma este bono a tu reserva cuando uses {abilities}.
  site_bonus_opposed: Suma este bono a tu total cuando uses {abilities}. Solo cuenta una carta.
  site_bonus_own: Suma este bono cuando uses {abilities}.
  site_damage_own: Cada golpe causa este daño.
  site_bonus_unlisted: Lee la carta para saber cuándo sumas este bono.
  site_armour: Suma este bono a tu defensa contra estos ataques.
  site_no_bonus: Esta carta no suma nada a un desafío. Léela para saber qué hace.
  site_damage_static: Cada golpe causa estos puntos de daño.
  site_damage_opposed: Cada golpe causa estos niveles de daño.
  site_range: Tu objetivo puede estar a esta distancia.
  site_range_melee: Tu objetivo debe estar al alcance de la mano.
  site_range_1_turn: Tu objetivo puede estar tan lejos como te mueves en un turno.
  site_range_2_turns: Tu objetivo puede estar tan lejos como te mueves en dos turnos.
  site_durability: Se rompe al recibir todo este daño.
  site_brittle: Se rompe con cualquier golpe letal.
  site_declare: Para dañar el arma, quien ataca debe decir antes que apunta a ella.
  site_uses: Con cada uso, marca una casilla de la carta.

  # The rules
  willpower: Voluntad
  or: o
  and: y
  versus: contra
  focus: especialidad {name}
  defence: Defensa
  named_item: el objeto que dice la nota
  named_power: el poder que dice la nota
  named_items: los {count} objetos que dice la nota
  named_powers: los {count} poderes que dice la nota
  at_number: '{what} en el número {number}'
  weapon: Arma
  item: Objeto
  bonus: Bono
  damage: Daño
  range: Alcance
  durability: Aguante
  uses: Usos
  no_bonus: Sin bono
  ability: Habilidad
  abilities: Habilidades
  no_ability: Sin habilidad
  pools: Habilidades
  success: Éxito
  failure: Fallo
  exceptional_success: Éxito excepcional
  critical_failure: Pifia
  gates_title: Si una nota dice «Exige»
  gates: Mira tu ficha. Si tienes lo que exige, logras sin jugar todo lo que alcance tu nivel.
    No sirven los bonos ni gastar Voluntad.
  step_check: Mira tu ficha. No hay desafío, y no sirven los bonos ni la Voluntad.
  gate_in_short: Exige {tiers}. Sin azar; no cuentan objetos ni Voluntad.
  needs_in_short: Solo exige {tiers}.

met:
  pool_title: Tu reserva
  pool: 'Suma el atributo y la habilidad que indica la nota. Añade los bonos que permita un
    narrador: por equipo, ayuda, méritos, poderes o circunstancias. El total es tu reserva.'
  difficulties_title: Dificultades
  difficulties: '{difficulties}. Una nota puede dar cualquier otro número.'
  test_title: La ronda
  test: Juega una ronda de piedra, papel o tijera con quien tengas cerca. Si ganas, lo consigues.
    Si empatas, solo lo consigues si tu reserva supera la dificultad. Si pierdes, fallas. Ganar
    la primera ronda con una reserva mayor que la dificultad es un éxito excepcional.
  retests_title: Repetir
  retests: 'Si fallas, puedes gastar 1 punto de Voluntad para repetir una vez. Un narrador puede
    permitir más repeticiones, en cualquier orden: por un mérito, o una vez si tu reserva llega
    al doble de la dificultad (superioridad). Un obstáculo nunca repite. Solo cuenta la última
    ronda, y una repetición nunca es excepcional.'
  opposed_title: Contra otro personaje
  opposed: La reserva de quien defiende es la dificultad, así que quien ataca solo gana un empate
    si su reserva es mayor. Quien pierde puede gastar 1 punto de Voluntad para repetir, pero
    solo uno de los dos puede hacerlo. Quien pierde con al menos el doble de reserva también
    puede repetir gratis una vez (superioridad). Quien defiende puede ceder sin jugar. No hay
    éxito automático.
  defending_title: Defenderte
  defending: Contra un ataque físico, tu reserva es Físico + Esquivar + la armadura que sirva.
    Si no, es Social o Mental, más la Voluntad que te quede.
  automatic_title: Éxito sin jugar
  automatic: Si tu reserva es al menos {factor} veces la dificultad, puedes conseguirlo sin
    jugar. La nota te dice cuándo.
  automatic_if_noted: Algunas notas te dejan conseguirlo sin jugar si tu reserva es al menos
    {factor} veces la dificultad. La nota te dice cuándo.
  critical_title: Pifia
  critical: 'Si no tienes la habilidad y pierdes la última ronda, avisa a un narrador: es una
    pifia. Nunca ocurre con un empate ni si el desafío no pide habilidad.'
  equipment_rules_title: Armas y objetos
  equipment_rules: 'Suma el bono de una carta a tu reserva cuando uses una habilidad que figure
    en ella. El daño se cuenta en puntos: {damage_types}. La carta indica su alcance y sus demás
    efectos.'
  throw: Ronda
  win: Ganas
  tie: Empatas
  loss: Pierdes
  above_difficulty: Reserva mayor que la dificultad
  not_above_difficulty: Reserva igual o menor
  static_title: Contra un obstáculo
  summary: Tu reserva es atributo + habilidad + bonos. Juega a piedra, papel o tijera con alguien.
    Lo logras si ganas, o si empatas con reserva mayor que la dificultad. Si no, por 1 de Voluntad
    puedes repetir una vez.
  opposed_in_brief: Igual, con la reserva de quien defiende como dificultad. Quien pierde puede
    gastar 1 de Voluntad para repetir, pero solo uno de los dos.
  how_to_add: 'Reserva = atributo + habilidad + bonos. Otras habilidades: 0.'
  defence_with: Defensa ({attribute})
  willpower_left: Cuenta solo la Voluntad que te quede.
  step_add: 'Suma {ratings} y bonos: es tu reserva.'
  step_choose: Elige un recuadro. Sus valores + bonos son tu reserva.
  step_automatic: ¿Reserva {pool}? Éxito.
  step_throw: Juega a piedra, papel o tijera con alguien.
  step_throw_otherwise: Si no, juega a piedra, papel o tijera con alguien.
  note_hidden: Pide la dificultad a un narrador.
  or_more: '{number}+'
  in_box: '{number} en el recuadro {box}'
  above_the_difficulty: mayor que la dificultad
  you_succeed: Éxito
  you_fail: Fallo
  tie_succeeds_with: Éxito solo con reserva {pool}
  step_retest: Por 1 de Voluntad puedes repetir una vez.
  ask_exceptional: ¿Ganaste la 1.ª ronda con reserva {pool}?
  ask_exceptional_by_box: ¿Ganaste la 1.ª ronda con más reserva que dificultad?
  ask_critical: ¿Perdiste la última ronda sin tener {skill}?
  ask_critical_by_box: ¿Perdiste la última ronda sin la habilidad?
  reminder: 'Reserva=atributo+habilidad+bonos. Piedra-papel-tijera: gana, o empata con reserva
    > dificultad. 1 Voluntad: otra vez.'
  hidden_in_short: pide al narrador
  pool_in_short: '{pool} vs {difficulty}'
  challenge_in_short: '{attribute}+{ability} vs {difficulty}'
  automatic_in_short: auto {pool}+
  throw_without_skill: 'Piedra-papel-tijera: gana, o empata con más reserva. 1 Voluntad: otra
    vez.'
  throw_in_short: 'Piedra-papel-tijera: gana, o empata con más reserva. 1 Voluntad: otra vez.
    Perder sin habilidad=pifia'

d6:
  how_to_add: Total = atributo + habilidad + una carta + un dado
  defence_with: Defensa
  opposed_title: Contra otro personaje
  total_title: Tu total
  total: Suma un atributo, una habilidad si tienes una que sirva y el bono de una sola arma
    u objeto. Suma {willpower} si gastas Voluntad. Luego tira un dado de seis caras y súmalo.
    Gana el total más alto. Si hay empate, gana quien defiende.
  speeds_title: Tres ritmos
  speeds: 'Normalmente cada cual tira un dado. Para ir más rápido, se comparan los totales sin
    dado. Aún más rápido: se acuerda quién gana y sigue el juego.'
  resisting_title: Resistir
  resisting: Sueles resistir con la misma habilidad que usa quien ataca. {exceptions}Se puede
    acordar cualquier atributo y habilidad.
  resists: Contra {attack}, usa {defence}.
  social_title: Desafíos sociales
  social: Ganar influye en quien pierde, pero no lo controla. Eso solo lo hace la magia de Mente.
  equipment_rules_title: Armas y objetos
  equipment_rules: 'Suma el bono de una carta cuando uses una habilidad que figure en ella.
    Un arma de +{exceptional} o más es excepcional. Un golpe hace un nivel de daño, salvo que
    la carta diga más. Tipos de daño: {damage_types}. Alcances: {ranges}.'
  breaking_title: Aguante
  breaking: Es el daño que recibe un objeto antes de romperse. Si su carta solo dice Contundente,
    cualquier golpe Letal lo rompe. Para dañar un arma, di antes que apuntas a ella.
  breaks_at_once: Se rompe con un golpe {damage_type}.
  summary: Cada cual suma un atributo, una habilidad, el bono de una carta y un dado. Suma {willpower}
    si gastas Voluntad. Gana el total más alto; si hay empate, quien defiende. Para ir más rápido,
    se omite el dado o se acuerda quién gana.
  reminder: Atributo+habilidad+1 objeto+1d6, +{willpower} por Voluntad. Gana el mayor; si empatan,
    quien defiende.

none:
  gates: Mira tu ficha. Si tienes lo que exige, logras todo lo que alcance tu nivel.
  step_check: Mira tu ficha.
  gate_in_short: Exige {tiers}.
  needs_in_short: Exige {tiers}.
  chart_key: ✓ significa que lo consigue con lo que tiene al empezar.
  site_barred_text: Busca a alguien que pueda.
