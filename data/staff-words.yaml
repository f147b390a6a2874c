# The words by which cardgen recognises a note to the staff: see docs/writing.md, "Notes to the
# staff". Every game is checked against all five languages. Letter case, accents and hyphens do not
# count, and a plural in -s need not be listed.

# Names that mean the staff and nobody else.
staff:
  en: gm, gming, g.m., st, s.t., hst, ast, vst, agm, dm, storyteller, story teller, game master, gamemaster,
    games master, gamesmaster, game mistress, dungeon master, game runner, gamerunner, plot team,
    game staff, organiser, organizer, organising team, organizing team, facilitator, orga, org team, game control, game team, game crew,
    refs, referees, head ref, ref team, umpires, marshals, narrators, plot crew, plot staff,
    writing team, writers' room, story team, storytelling staff, monster crew, npc crew, tech crew,
    rules team, adjudicator, runtime,
    show runner, showrunner, game moderator, game host, stage manager, sim control
  de: sl, spielleiter, spielleiterin, spielleitern, spielleiterinnen, spielleitung, spielleitungen,
    spielmeister
  fr: mj, mdj, maitre du jeu, maitre de jeu, maitres du jeu, maitres de jeu, maitresse du jeu,
    maitresse de jeu, meneur de jeu, meneur du jeu, meneuse de jeu, organisateur, organisatrice
  es: director de juego, directora de juego, directores de juego, director del juego,
    direccion de juego, organizador, organizadora, organizadores
  it: organizzatore, organizzatori, maestro di gioco, direttore di gioco, direzione di gioco

# Names that stories use for their own people too. They count only with nothing beside them but
# the words of a note, as in "Keeper's note:".
staff_or_character:
  en: staff, crew, narrator, referee, ref, keeper, marshal, judge, moderator, mod, handler, host,
    plot, umpire, mc, master, director, admin, runner, org, control, author, writer, designer,
    warden, guide, logistics, loremaster, backstage, arbiter, npc
  de: erzahler, erzahlerin, meister, meisterin, schiedsrichter, leitung, regie, nsc
  fr: conteur, conteuse, narrateur, narratrice, gardien, arbitre, meneur, meneuse, scenariste,
    organisation, pnj
  es: narrador, narradora, narradores, dj, guardian, arbitro, organizacion, direccion, directora
  it: narratore, narratori, narratrice, custode, arbitri, regia, organizzazione

# What a note to the staff calls itself.
note:
  en: note, nb, ps, info, information, background, backstory, guidance, knowledge, fyi,
    reminder, instruction, comment, hint, tip, aside, memo, section, text, ooc, briefing, brief,
    detail, stuff, description, summary, advice, warning, truth, solution, answer, cue, sidebar,
    context, use, copy, side, facing, doc, visibility, audience, access, version, reference, heads up, cheat sheet, crib, eyes, commentary
  de: notiz, notizen, hinweis, hinweise, anmerkung, anmerkungen, informationen, hintergrund,
    tipp, kommentar, losung, anweisung, anweisungen, vermerk, achtung
  fr: remarque, rappel, conseil, consigne, indication, precision, contexte, commentaire, aparte,
    encart, verite
  es: nota, informacion, apunte, aviso, consejo, trasfondo, recordatorio, instrucciones, comentario,
    solucion, verdad, uso
  it: informazione, informazioni, appunto, appunti, promemoria, consiglio, consigli, retroscena,
    istruzioni, commento, soluzione, suggerimento, verita

only:
  en: only, just, alone, your eyes only, strictly
  de: nur, ausschliesslich, augen
  fr: uniquement, seulement, seul, reserve, reservee, yeux
  es: solo, solamente, exclusivo, exclusiva, reservado, reservada, ojos, unicamente
  it: soltanto, riservato, riservata, riservate, occhi

# "(Secret: he lies)" hides something. "Secret: you did it", on a player's own sheet, does not.
secret:
  en: secret, hidden, hide, private, internal, confidential, redact, invisible, conceal
  de: geheim, geheimnis, geheimnisse, versteckt, verborgen, verdeckt, intern, vertraulich
  fr: cache, cachee, confidentiel, interne, prive
  es: secreto, secreta, oculto, oculta, confidencial, interno, interna, privado
  it: segreto, segreta, segreti, nascosto, nascosta, confidenziale

# These say outright that players are not to read something.
not_for_players:
  en: spoiler, noprint, dev comment, delete this line, behind scenes,
    internal only, internal use, todo, fixme, note to self, casting note, design note, dev note, internal note,
    hidden text, hidden info, hidden note, really going on, stop reading, before printing, before print, behind screen, off sheet, backstage note,
    running this, run this, when you run, running game, running session, running scene, whoever is running, whoever runs,
    comment from, before handing, before handing out, delete before, remove before,
    off her sheet, off his sheet, off their sheet
  de: notiz an mich, vor druck, vor drucken
  fr: avant impression, note a moi meme
  es: antes de imprimir
  it: prima di stampare, prima della stampa

# The next five make phrases such as "do not print" and "the players must not know".
players:
  en: player, pc, participant, guests, party
  de: spieler, spielern, spielerin, spielerinnen, spielende, spielenden, sc, teilnehmer
  fr: joueur, joueuse, pj
  es: jugador, jugadora, jugadores, pjs
  it: giocatore, giocatori, giocatrice, pg

printing:
  en: print, printed, printing, export, publish, distribute, read aloud, read out, put this on,
    include this
  de: drucken, ausdrucken, mitdrucken, abdrucken, druck, vorlesen
  fr: imprimer, impression, lire a voix haute, lire a haute voix
  es: imprimir, impresion, leer en voz alta
  it: stampare, stampa, leggere ad alta voce

negation:
  en: not, never, no, don't, dont, doesn't, mustn't, shouldn't, won't, can't, cannot, isn't, aren't
  de: nicht, nichts, nie, niemals, kein, keine, keinesfalls
  fr: pas, jamais, rien, hors
  es: nunca
  it: non, mai

knowing:
  en: know, knows, known, knowing, tell, told, telling, show, shown, reveal, revealed, share, read,
    learn, find out, see, notice, realise, realize, discover, suspect, aware, mention, hand out, handed out, reading, visible, given, give
  de: weiss, wissen, sagen, verraten, zeigen, erfahren, mitteilen, lesen, ahnt, ahnen, sichtbar
  fr: sait, savent, savoir, dire, montrer, reveler, lire, apprendre, communiquer
  es: sabe, saben, sepa, sepan, saber, saberlo, decir, decirselo, decirlo, digas, mostrar, revelar, leer, contar
  it: sa, sanno, sapere, saperlo, dirlo, dirglielo, mostrare, rivelare, leggere, comunicare

withholding:
  en: withhold, withheld, keep from, kept from, cut from, unknown, unbeknownst, unaware, strip, cut this,
    remove this, delete this, omit, leave off, keep off
  de: verheimlichen, unbekannt, streichen
  fr: ignore, ignorent, insu, cacher, supprimer
  es: ignora, ignoran, desconoce, desconocen, ocultar, borrar
  it: ignorano, insaputa, nascondere, cancellare

# "GMs should ..." gives the staff an order.
should:
  en: should, must, please note, read this, take note
  de: soll, sollte, sollten, muss
  fr: doit, doivent, devra, devrait
  es: debe, deben, deberia
  it: deve, devono, dovrebbe

for:
  en: for, to, attn, attention
  de: fur, an
  fr: pour, au, aux
  es: para, al
  it: per, allo, alla, ai, agli

# These are passed over, so "not for the players" is "not for players".
articles:
  en: the, s, this, that, these, it
  de: der, die, das, den, dem, des
  fr: le, la, les, l
  es: el, los, las, lo
  it: il, i, gli

joining:
  en: and, or, of, all, is, be, do, does, get to, supposed, meant, between us, head, lead, chief, assistant, team, important, special, extra, more
  de: unter uns, und, oder, alle, wichtig
  fr: entre nous, et, ou, de, du, d, equipe
  es: entre nosotros, y, o, del, equipo
  it: tra noi, fra noi, e, di, dello, della, dei, degli

# Straight before a name of the staff, one of these shows that the text speaks of them and not to them.
any_one:
  en: a, any, each, every, another, one, nearest, friendly, local, my, our
  de: ein, eine, einen, einem, einer, jede, jeder, jeden, nachste, nachsten, unsere, unser
  fr: un, une, chaque, notre, nos
  es: una, cualquier, nuestro, nuestros
  it: uno, qualsiasi, qualunque, ogni, nostro, nostri

# Anywhere before a name of the staff, one of these sends the player to them: "ask a GM".
errands:
  en: ask, asking, contacting, finding, write, leave, drop, submit, ping, find, fetch, get, bring, take, hand, return, pass, go, come,
    notify, inform, alert, consult, report, speak, talk, check, signal, summon, visit, meet, text the,
    send, call, let, wait, follow, obey, flag, grab, whisper, from, with, by, without, via, unless,
    require, requires, need, needs, questions, problems, lost
  de: frag, frage, fragt, fragen, hol, hole, holt, holen, ruf, rufe, ruft, rufen, gib, gebt, zeig,
    zeige, zeigt, bring, bringe, bringt, melde, meldet, wende, wendet, sag, sage, sagt, geh, gehe,
    informiere, sprich, bei, beim, mit, von, vom, durch, ohne, nach, zur, zum, erfordert, benotigt
  fr: demande, demandez, demander, voir, voyez, va, allez, appelle, appelez, appeler, previens,
    prevenez, prevenir, donne, donnez, remets, remettez, remettre, montre, montrez, montrer,
    apporte, apportez, rendez, rendre, parlez, consultez, signalez, cherchez, trouvez, avec, par,
    sans, aupres, necessite
  es: pregunta, preguntad, preguntar, pide, pedir, avisa, avisad, avisar, busca, buscad, llama,
    llamad, entrega, entregar, muestra, ensena, lleva, devuelve, devolver, habla, consulta,
    consultar, acude, ver, dile, con, por, sin, requiere
  it: chiedi, chiedete, chiedere, chiama, chiamate, chiamare, avvisa, avvisate, avvisare, avverti,
    consegna, consegnate, consegnare, mostra, porta, portate, cerca, rivolgiti, rivolgetevi, parla,
    vai, vedi, restituisci, dal, dallo, dai, senza, richiede

# Anywhere near a name of the staff, one of these makes it a rule or a greeting for the player.
addressing_players:
  en: you, your, yours, please, thanks, thank, welcome, dear, discretion, s call, choice, approval,
    approved, approves, permission, consent, decide, decides, decision, ruling, judgement, judgment,
    adjudicates, narrate, narrates, present, presence, required, needed, supervision, supervised,
    assistance, contact, email, e mail, phone, desk, table, room, hours, may, optional, fiat,
    nearby, available, credits, initials, signature, stamp, number, reach, other player,
    other players, others, each other, fellow, anyone else
  de: dich, dir, dein, deine, deiner, deinen, ihr, euch, eure, euer, eurer, bitte, danke,
    willkommen, ermessen, erlaubnis, zustimmung, absprache, genehmigung, entscheid, entscheidet,
    entscheidung, anwesenheit, erforderlich, kontakt, telefon, handy, nummer,
    notfallnummer, andere, anderen, unterschrift
  fr: tu, toi, ton, ta, tes, vous, votre, vos, merci, bienvenue, accord, autorisation, choix,
    appreciation, tranche, requis, requise, telephone, autre, autres, numero
  es: te, tus, vuestro, vuestros, vuestra, gracias, bienvenidos, discrecion, criterio, permiso,
    aprobacion, eleccion, presencia, contacto, telefono, otro, otros, demas, firma
  it: ti, tuo, tua, tuoi, vostro, vostri, vostra, grazie, benvenuti, discrezione, permesso,
    approvazione, scelta, presenza, contatto, contatti, altro, altri

# These only look like the staff.
other_meanings:
  en: st elevation, st depression, st segment, dm me, dm us, gm crop, gm food, spoiler free, spoiler warning,
    gm call, gm calls, gm adjudicated,
    gm will, gms will, st will, sts will, storyteller will, storytellers will, field marshal,
    dungeon master's guide
