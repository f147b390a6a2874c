# The English of every label as it was released, oldest release first. Games name labels by these
# keys and texts, so never change or remove a line, whatever becomes of the label.
#
# `all` is for every ruleset, and a ruleset's own section adds to it. A text is listed under one
# release only. At a release, add a section with the labels that are new or reworded.

0.1.0:
  met:
    site_gate: 'No test: you have the level or you do not.'
    site_passed_text: The note says what each level you reach lets you do.
    site_barred_text: Equipment and Willpower do not count. Find someone who can.
    site_overbid_text: If a Storyteller allows it.
    site_role: You are the
    site_need_dice: Roll, or tap the two dice you threw.
    site_damage_static: Points of damage from each hit. A fight needs a Storyteller.
    gates: A gate names a level. If your rating reaches it, you pass with no test; if not, you
      cannot. You get every tier you reach. Equipment and Willpower do not count.
    retests: After a failure you may spend 1 Willpower to throw again, once per challenge. Merit
      and overbid retests are extra, in any order, if the Storyteller allows them. The obstacle
      never retests. The last throw stands, and a retest is never exceptional.
    critical: 'If you lack the skill and lose your last throw, the failure is critical: tell a
      Storyteller. A tie is never critical.'
    equipment_rules: 'A card''s bonus is a wild card for the skills it lists. Damage is in points:
      {damage_types}. Range and qualities are as the card says. Fights between characters need
      a Storyteller.'
    note_retests: After a failure, spend 1 Willpower to throw again, once. Merit and overbid retests
      are extra. The last throw stands; a retest is never exceptional.
  d6:
    site_gate: 'No test: you have the level or you do not.'
    site_passed_text: The note says what each level you reach lets you do.
    site_barred_text: Equipment and Willpower do not count. Find someone who can.
    site_overbid_text: If a Storyteller allows it.
    site_role: You are the
    site_need_dice: Roll, or tap the two dice you threw.
    site_damage_static: Points of damage from each hit. A fight needs a Storyteller.
    gates: A gate names a level. If your rating reaches it, you pass with no test; if not, you
      cannot. You get every tier you reach. Equipment and Willpower do not count.
0.2.0:
  all:
    character: Character
    npc: NPC
    obstacle: Obstacle
    power: Power
    handout: Handout
    location: Location
    badge: Badge
    sheet: Character sheet
    sign: Sign
    label: Envelope label
    pocket: Pocket rules
    poster: Rules poster
    continued: continued
    exceptional: Exceptional
    qualities: Qualities
    cost: Cost
    power_pool: Pool
    player: Player
    groups: Groups
    summed_pools: Defence and pools
    with_gear: '{total} with gear'
    your_pool: Yours
    in_armour: in armour, {against}
    tracks: Tracks
    gear: Gear
    equipment: Equipment
    traits: Traits
    powers: Powers
    background: Background
    goals: Goals
    notes: Notes
    how_it_works: How a challenge works
    difficulty: Difficulty
    any_one_way: Any one of these will do.
    gate_to: to {action}
    gate_pass: to pass
    open_success: If you pass, open the fold marked {success}.
    open_failure: If you do not pass, open the fold marked {failure}.
    open_either: 'Then open the fold that applies: {success} or {failure}.'
    way_opens: Opens the fold marked {fold}.
    open_named: If you pass, open the fold that your way names.
    open_also: Also open the fold marked {outcomes} if that is your result.
    scan_for_rules: Scan any card or note with your phone's camera to see how it is resolved.
    sealed: Sealed
    open_when: Open when
    open: Open
    requires: Requires
    envelope: Envelope
    contacts: People you know
    sections: Sections
    in_your_envelope: In your envelope
    sealed_note: sealed note
    back: Back
    open_on: Open on
    fold_here: Fold up on the dashed line and tape shut
    decoy: Nothing out of the ordinary.
    spare: Spare
    binder: Storyteller's binder
    storytellers_only: Storytellers only
    cast: Cast
    concept: Concept
    pronouns: Pronouns
    code: Code
    ratings: Ratings
    checklists: Checklists
    contains: Contains
    opens: Opens
    type: Type
    in_each: in each
    chain: Locks and keys
    chain_key: What each step needs, and what it gives, in an order that works. A dashed step
      is out of reach.
    unreachable: 'Nobody can reach {obstacle}: it lies behind {others}.'
    locked_in: '{obstacle} needs {keys}, which only passing it can bring.'
    key_unreachable: '{obstacle} needs {keys}, which nobody can get.'
    fold_unreachable: 'Nobody gets {things}: no way that they can pass at {obstacle} leads there.'
    hangs_on_character: Without {character}, nobody gets to {things}.
    hangs_on_throw: One throw at {obstacle}, {chance}% at best, is the only way to {things}.
    secret_at_home: '{character} is absent, and so is their sealed note: {when}'
    mentions_absent: The sheet of {character} mentions {absent}, who is absent.
    sign_in: Sign-in
    signature: Signature
    absent: Absent
    focuses: Focuses
    granted_by: Granted by
    stuffing: Stuffing the envelopes
    setting_up: Setting up and tearing down
    set_up_boxes: 'First box: put out. Second box: taken back.'
    who_holds_what: Who holds what
    chart: Who can pass what
    chart_too_large: 'This game is too large for a chart on paper: run cardgen audit.'
    certain: Certain
    chance: '{plain}% ({retest}% with a retest)'
    nobody: nobody
    everyone: everyone
    the_rest: everyone else
    and_more: '{names} and {count} more'
    nobody_passes: '{obstacle}: nobody passes {way}.'
    blocked: '{obstacle} is blocked: nobody has a way past.'
    way_lost: '{obstacle}: nobody passes {way}, but another way is open.'
    with_an_item: 'once they have the item: {names}'
    one_passes: '{obstacle}: only {character} passes {way}.'
    automatic_for_all: '{obstacle} stops nobody: everyone has a way past with no test.'
    not_needed: No obstacle needs {character}.
    left_at_home: '{prop} comes into the game only with {character}.'
    characters: Characters
    weapons: Weapons
    items: Items
    obstacles: Obstacles
    handouts: Handouts
    locations: Locations
    index: Index by code
    id: Id
    name: Name
    description: Description
    text: Text
    effect: Effect
    st_notes: Storyteller notes
    see_the_piece: '*A long text: see the printed piece.*'
    with_st_text: '{field}, in full'
    goes_to: Goes to
    slip: Reprint slip
    slip_note: Open only these envelopes. The binder you printed before does not have these changes.
    take_out: Take out
    put_in: Put in
    already_printed: 'already printed: it was with {holder}'
    site_title: Rules reference
    site_rules: The rules
    site_light: Light screen
    site_no_script: JavaScript is off, so this page cannot run a challenge for you. The paper
      and the rules below are all you need.
    site_damaged_title: This link is damaged
    site_damaged: Scan the code again, or use the paper and the rules below. They are all you
      need.
    site_unknown_title: This code is not for these rules
    site_unknown: It may be from another game or a newer printing. Use the paper, or ask a Storyteller.
    site_names: Names and ratings
    site_attributes: Attributes
    site_rated: '{name}, {lowest} to {cap}'
    site_remembered: Your ratings stay on this phone.
    site_forget: Forget my ratings
    site_less: '{name}: less'
    site_more: '{name}: more'
    site_calculator: Run a challenge
    site_attribute: Attribute
    site_your: Your {name}
    site_need_ratings: Tap your ratings to go on.
    site_again: Start again
    site_undo: Undo
    site_yes: 'Yes'
    site_no: 'No'
    site_sheet: Sheet
    site_sheet_text: This phone now answers for this sheet. Scan a note, or tap a pool.
    site_sheet_gates: This phone now answers for this sheet. Scan a note.
    site_other_sheet: This phone is not answering for this sheet.
    site_use_sheet: Use this sheet
    site_all_pools: All pools
    site_scan_sheet: Scan your character sheet, and this phone will know your numbers.
    site_of_sheet: Sheet {code}
    site_of_old_sheet: Sheet {code}, scanned on another day
    site_of_changed_sheet: Sheet {code}, with changes
    site_typed: Typed in
    site_confirm: These are my numbers
    site_not_mine: Not mine
    site_change: Change
    site_have: Do you have {what}?
    site_in_gate: Gate {number}. {question}
    site_obstacle: Obstacle
    site_ways: Choose a way past
    site_no_ways: This note asks for no test. Do as it says.
    site_open_fold: Open the fold marked “{fold}”.
    site_gate: 'No test: you have what it takes or you do not.'
    site_met: Reached
    site_not_met: Not reached
    site_passed: You pass
    site_passed_text: The note says what each tier you reach lets you do.
    site_barred: You cannot pass
    site_other_way: You may still try another way past.
    site_difficulty: Difficulty
    site_versus: vs {difficulty}
    site_wild_cards: Wild cards
    site_pool: Pool {pool} vs {difficulty}
    site_on_tie: 'On a tie: {outcome}'
    site_automatic: Succeed without a throw
    site_automatic_if_allowed: Succeed without a throw, if the note allows it
    site_automatic_text: Your pool is high enough to need no throw.
    site_throw_phone: Throw against the phone
    site_throw_real: Or enter a real throw
    site_rock: Rock
    site_paper: Paper
    site_scissors: Scissors
    site_hands: Your {mine} against {other}
    site_first_throw: First throw
    site_so_far: '{outcome}, unless you retest'
    site_willpower: Willpower retest
    site_willpower_text: Spend 1 Willpower. Once only.
    site_merit: Merit retest
    site_merit_text: If a Storyteller allows it.
    site_overbid: Overbid retest
    site_overbid_text: For a pool of twice the difficulty, if a Storyteller allows it.
    site_overbid_earned: Free, once, for a pool at least twice the other's.
    site_need_difficulty: Choose the difficulty to go on.
    site_their_pool: Their pool
    site_relent: The defender relents
    site_you_may_retest: You lose, unless you retest
    site_they_may_retest: You win, unless they retest
    site_attacker_excels: The attacker wins, with an exceptional success.
    site_accept: Accept the result
    site_spent: Tick off 1 Willpower on your sheet.
    site_exceptional_success_text: You do it, and do it superbly.
    site_success_text: You do it.
    site_failure_text: Not this time.
    site_critical_failure_text: You lack the skill and lost the throw. Tell a Storyteller.
    site_speed: Speed
    site_normal: Normal
    site_normal_text: Both sides add a die.
    site_faster: Faster
    site_faster_text: The same totals, with no die.
    site_fastest: Fastest
    site_fastest_text: Agree who won, and play on.
    site_role: You are
    site_static: Unopposed
    site_attacker: Attacker
    site_defender: Defender
    site_you: You
    site_opponent: Your opponent
    site_item_bonus: One item's bonus
    site_before_die: 'Before the die: {total}'
    site_need_opponent: Enter your opponent's number to go on.
    site_their_traits: Attribute + ability + item
    site_you_spend: 'You spend Willpower: +{bonus}'
    site_they_spend: 'They spend Willpower: +{bonus}'
    site_your_die: Your die
    site_their_die: Their die
    site_roll: Roll both dice
    site_need_dice: Or tap the two dice you threw.
    site_agreed: Who won?
    site_you_win: You win
    site_you_lose: You lose
    site_totals: Your {mine} against their {other}.
    site_attacker_wins: The attacker wins.
    site_defender_wins: The defender wins.
    site_compare: Compare totals
    site_dice: 'Your die: {mine}. Their die: {other}.'
    site_you_take: 'You take {damage}: tick it off on your sheet.'
    site_they_take: They take {damage}.
    site_they_spent: They tick off 1 Willpower.
    site_tie: It is a tie.
    site_exceptional: Exceptional
    site_bonus_static: A wild card for {abilities}.
    site_bonus_opposed: Adds to your total with {abilities}. Only one item counts.
    site_bonus_own: Adds to {abilities}.
    site_damage_own: From each hit.
    site_bonus_unlisted: The card says when it applies.
    site_armour: Adds to your defence against these attacks.
    site_no_bonus: It adds nothing to a challenge. The card says what it does.
    site_damage_static: Points of damage from each hit.
    site_damage_opposed: Levels of damage from each hit.
    site_range: How far away your target can be.
    site_range_melee: Your target must be within reach.
    site_range_1_turn: Your target can be up to one turn's movement away.
    site_range_2_turns: Your target can be up to two turns' movement away.
    site_durability: It breaks once it has taken this much.
    site_brittle: The first Lethal hit breaks it.
    site_declare: An attacker must declare that they strike it.
    site_uses: Tick one off on the card each time.
    or: or
    and: and
    versus: vs
    willpower: Willpower
    focus: '{name} focus'
    defence: Defence
    named_item: the item that the note names
    named_power: the power that the note names
    weapon: Weapon
    item: Item
    bonus: Bonus
    damage: Damage
    range: Range
    durability: Durability
    uses: Uses
    no_bonus: No bonus
    success: Success
    failure: Failure
    exceptional_success: Exceptional success
    critical_failure: Critical failure
    gates_title: Gates
  met:
    chart_key: Each character's best chance in per cent, before retests. ✓ is certain.
    site_barred_text: Bonuses and spending Willpower do not help. Find someone who can.
    gates: With what a gate names you pass, with no test; without it you cannot. You get every
      tier you reach. Bonuses and spending Willpower do not help.
    gate_in_short: Needs {tiers}. No test; items and Willpower do not count.
    needs_in_short: Needs {tiers}. No test.
    ability: Skill
    abilities: Skills
    no_ability: No skill
    pools: Skills and test pools
    throw: Throw
    win: Win
    tie: Tie
    loss: Lose
    pool_above: Pool above {difficulty}
    pool_not_above: Pool {difficulty} or less
    above_difficulty: Pool above difficulty
    not_above_difficulty: Equal or below
    pool_title: Your pool
    pool: 'Add the attribute and the skill that the note names, and any wild cards the Storyteller
      allows: equipment, helpers, merits, powers or circumstance.'
    difficulties_title: Difficulties
    difficulties: '{difficulties}. A note may give any other number.'
    test_title: The test
    test: Throw rock, paper, scissors once against a Storyteller or any nearby player, who plays
      the obstacle. A win succeeds, and a tie does too if your pool is above the difficulty. Anything
      else fails. Winning the first throw with a pool above the difficulty is an exceptional success.
    retests_title: Retests
    retests: 'After a failure you may spend 1 Willpower to throw again, once per challenge. A
      Storyteller may allow more, in any order: for a merit, or an overbid (a pool of twice the
      difficulty). The obstacle never retests. The last throw stands, and a retest is never exceptional.'
    static_title: Static challenge
    opposed_title: Opposed challenge
    opposed: 'Against a character, the defender''s pool is the difficulty, so the attacker wins
      a tie only with the larger pool. Whoever lost may retest: one Willpower retest between you,
      and one free overbid if their pool is at least twice the other''s. A defender may relent
      and lose at once. No success is automatic.'
    defence_with: '{attribute} defence'
    defending_title: Defence
    defending: Physical + Dodge, and any armour against that attack; or Social or Mental + the
      Willpower you have left.
    willpower_left: Defence counts only the Willpower you have left.
    automatic_title: Automatic success
    automatic: With a pool of at least {factor} times the difficulty you may succeed without a
      throw, unless the note or a Storyteller says otherwise.
    automatic_if_noted: 'Only where a note offers it: with a pool of at least {factor} times the
      difficulty you succeed without a throw.'
    critical_title: Critical failure
    critical: 'If you lack the skill and lose your last throw, the failure is critical: tell a
      Storyteller. A tie is never critical, nor is a pool that names no skill.'
    equipment_rules_title: Weapons and items
    equipment_rules: 'A card''s bonus is a wild card for the skills it lists. Damage is in points:
      {damage_types}. Range and qualities are as the card says.'
    summary: Add attribute, skill and wild cards, then throw rock, paper, scissors with anyone
      nearby. A win succeeds; a tie succeeds if your pool is above the difficulty. After a failure,
      1 Willpower buys one retest. Losing the last throw without the skill is a critical failure.
    summary_automatic: A pool of {factor} times the difficulty needs no throw, where the note
      says so.
    reminder: 'Pool = attribute + skill + wild cards. Rock-paper-scissors: a win succeeds, a tie
      too if pool > difficulty. 1 Willpower: one retest.'
    note_throw: Add any wild cards to your pool. Throw rock, paper, scissors with anyone nearby.
    note_retests_title: Retest
    note_retests: After a failure, 1 Willpower buys one more throw. A Storyteller may add a merit
      or overbid (twice the difficulty). The last throw stands; a retest is never exceptional.
    note_hidden: Ask a Storyteller for the difficulty.
    hidden_in_short: ask a Storyteller
    pool_in_short: '{pool} vs {difficulty}'
    throw_without_skill: 'Rock-paper-scissors: win passes, tie only if pool is higher. 1 Willpower:
      one retest.'
    note_critical_title: Critical failure
    note_critical: You lack the skill and lose the last throw. Tell a Storyteller.
    note_no_automatic_title: No automatic success
    note_no_automatic: Everyone throws.
    note_automatic: 'Automatic success: pool {pool} or more'
    challenge_in_short: '{attribute}+{ability} vs {difficulty}'
    automatic_in_short: auto at {pool}
    throw_in_short: 'Rock-paper-scissors: win passes, tie only if pool is higher. 1 Willpower:
      one retest. Unskilled loss: critical.'
  d6:
    chart_key: Each character's best chance in per cent, before retests. ✓ is certain.
    site_barred_text: Bonuses and spending Willpower do not help. Find someone who can.
    gates: With what a gate names you pass, with no test; without it you cannot. You get every
      tier you reach. Bonuses and spending Willpower do not help.
    gate_in_short: Needs {tiers}. No test; items and Willpower do not count.
    needs_in_short: Needs {tiers}. No test.
    ability: Ability
    abilities: Abilities
    no_ability: No ability
    pools: Abilities and totals before the die
    defence_with: Defence
    opposed_title: Opposed challenge
    total_title: Trait Total
    total: Add an attribute, a fitting ability if you have one, the bonus of one weapon or item,
      {willpower} if you spend Willpower, and one six-sided die. The higher total wins. A tie
      goes to the defender.
    speeds_title: Three speeds
    speeds: 'Normal: both sides roll. Faster: compare the same totals without the die. Fastest:
      agree who won, and play on.'
    resisting_title: Resisting
    resisting: You usually resist with the same ability. {exceptions}The two of you may agree
      on any attribute and ability.
    resists: '{defence} resists {attack}.'
    social_title: Social challenges
    social: Winning sways the loser but does not control them. Only Mind magic does that.
    equipment_rules_title: Weapons and items
    equipment_rules: 'A card''s bonus adds to the abilities it lists. A weapon of +{exceptional}
      or more is exceptional. A hit does one level of damage unless the card says more: {damage_types}.
      Ranges: {ranges}.'
    breaking_title: Durability
    breaking: Durability is how much damage a thing takes before it breaks. One that takes only
      Bashing breaks at the first Lethal hit. To harm a weapon, the attacker must declare that
      they strike it.
    summary: 'Each side adds attribute, ability, one weapon or item, {willpower} for spending
      Willpower, and one die. The higher total wins; a tie goes to the defender. To go faster,
      leave out the die, or just agree who won. Obstacles take no roll: you have the level or
      you do not.'
    reminder: Attribute + ability + one item + {willpower} for Willpower + one d6. Higher wins;
      a tie goes to the defender.
  none:
    chart_key: ✓ passes with what they start with.
    site_barred_text: Find someone who can.
    gates: With what a gate names you pass; without it you cannot. You get every tier you reach.
    gate_in_short: Needs {tiers}.
    needs_in_short: Needs {tiers}.
    ability: Skill
    abilities: Skills
    no_ability: No skill
    pools: Skills
0.3.0:
  all:
    icon_credit: Icons made by Lorc, Delapouite and others at game-icons.net (CC BY 3.0).
    version: version {mark}
    short_version: v{mark}
    your_pool: Your pool
    adds_to: Adds to
    adds_to_defence: Adds to defence against
    from_gear: '{bonus} gear'
    stat_card: Stat card
    fold_to_hide: To hide your story, fold the bottom edge up to this line.
    keep_story_hidden: Your story is below and on the back. Keep both out of sight.
    cross_off: Cross off a box when you spend a point or get hurt
    needs: Needs
    box_opens: Opens “{fold}”
    ask_have_level: Have {rating} {level} or more?
    ask_have: Have {needs}?
    ask_have_a_box: Meet what a box needs?
    ask_have_box: Have what box {boxes} needs?
    find_someone: Find someone who does.
    you_pass: You succeed.
    you_pass_without_test: You succeed, with no throw.
    every_box_counts: If you have several, each counts.
    ask_succeeded: Succeeded?
    ask_failed: Failed?
    ask_lacking: Don't have it?
    ask_lacking_all: Meet none of them?
    use_other_box: If not, use box {boxes}.
    open_note: Open the “{fold}” note.
    open_note_if_failed: Failed for good? Open “{fold}”.
    open_note_in_box: Open the note that your box names.
    open_notes_in_boxes: Open the note named in each box that you meet.
    open_note_as_well: Also open “{fold}”.
    is_exceptional_success: That's an exceptional success.
    is_critical_failure: 'Critical failure: fetch a Storyteller.'
    put_it_back: Read it, fold it again and put it back for the next player.
    scan_for_rules: Point your phone's camera at any card or note to see what to do.
    words_that_say_when: when, whenever, if, after, at, once, before, on, only, as soon as
    once_passed: you get past this obstacle
    when_told: a Storyteller tells you to
    fold_here: Fold up along this line and tape it shut
    fold_page_here: Fold up along this line
    page_number: Page {page}
    booklet_cover: cover
    booklet_pages: '{count}-page booklet'
    cover_heading: Staple this corner. This is a {count}-page booklet.
    how_to_open_a_page: To read a page, find its number and fold its flap down.
    on_top_of: '{cover}, on top of {covered}'
    covers: Lies on top of
    stays_empty: Leave it empty. It is a decoy.
    chain_key: 'Read each row from left to right: what players need, the obstacle, and what they get.
      The rows are in an order that works. Nobody can reach a row with a dashed border.'
    unreachable: Nobody can reach {obstacle}, because it is behind {others}.
    locked_in: '{obstacle} needs {keys}, which players get only after they are past it.'
    fold_unreachable: Nobody gets {things}, because nobody can get the result at {obstacle} that leads
      there.
    hangs_on_character: Without {character}, nobody can reach {things}.
    hangs_on_throw: To reach {things}, someone must succeed at {obstacle}. The best chance is {chance}%.
    secret_at_home: '{character} is absent, so nobody will open their sealed note: {when}'
    piece_mentions_absent: '{name} ({kind}, {code}) mentions {absent}, who is absent.'
    fold_mentions_absent: 'A fold with {name} ({code}) mentions {absent}, who is absent. It is marked:
      {fold}'
    names: Other names
    shown: Shown to the target
    preparation: Printing and cutting
    preparation_note: 'Print at 100% (actual size). Sheets in all: {count}. Sheets that are listed
      together take the same cuts, so stack up to five, with a full one on top.'
    print_file: File
    printer_paper: Load the printer with
    sheet_count: Sheets
    what_to_do: What to do
    coloured_paper: '{paper}, {colour}'
    one_sided: One-sided
    two_sided_long: Two-sided, flipped on the long edge
    two_sided_short: Two-sided, flipped on the short edge
    cut_nothing: There is nothing to cut.
    cut_sheet: Cut sheet {sheets} into {count} pieces.
    cut_stack: Stack sheets {sheets} and cut each into {count} pieces.
    trim_sheets: 'These sheets hold one piece each, so just cut it out: {sheets}.'
    and_sheets_alike: '{sheets} and all that look the same'
    leave_the_rest: Leave the other sheets whole.
    separate_stock: Separate the pieces along the paper's own lines.
    fold_backs: Fold each piece on its dashed line, with the print outside ({count} in all).
    tape_folds: Fold each flap up over its text and tape it shut ({count} in all).
    staple_booklets: Fold each flap up over its text, and use no tape. Put each booklet's pages in
      order behind its cover, and staple the marked corner ({count} in all).
    staple_long_pieces: Staple each piece that has several sheets ({count} in all).
    stuffing: Filling the envelopes
    setting_up: Setting up and clearing away
    set_up_boxes: Tick the first box when you put a thing out, and the second when you take it back.
    who_holds_what: Who has what
    chart: Who can get past each obstacle
    chart_too_large: This game is too large for a chart on paper. Run cardgen audit to see the chances.
    nobody_passes: '{obstacle}: nobody has {way}.'
    blocked: Nobody can get past {obstacle}.
    way_lost: '{obstacle}: nobody has {way}, but there is another way past.'
    one_passes: '{obstacle}: only {character} has {way}.'
    automatic_for_all: '{obstacle} stops nobody, because everyone is sure to get past it.'
    left_at_home: '{prop} will be missing, because it comes into the game only with {character}.'
    see_the_piece: '*This text is long, so read it on the printed piece.*'
    slip_note: Open only the envelopes listed here. The binder that you printed earlier does not show
      these changes.
    throw_away: Throw away what you take out or replace, unless the slip says to keep it.
    replace: Replace
    replace_page: Replace page {pages}
    replace_pages: Replace pages {pages}
    new_page: of {piece}. The new page is version {marks}.
    new_pages: of {piece}. The new pages are versions {marks}.
    take_out_envelope: Take out the whole envelope
    put_in_envelope: Put in the whole envelope
    lay: Move
    lift: Move
    no_longer_on: '{cover}, so that it no longer hides {covered}'
    whole_booklet: the whole booklet
    staple_again: To change part of a booklet, take out its staple and then staple it again.
    new_envelope: This is a new envelope.
    left_over: You may have new pieces left over. If this slip does not list one, the envelopes already
      have it.
    keep_for: keep it for {holder}
    was_labelled: Until now this envelope was called {label}.
    several_envelopes: When you are done, you should have {count} with this label, each holding {things}.
      The lines below give the totals for all of them.
    send_again: Files to send again
    send_again_note: Record this reprint as printed, and then bring the players' files up to date.
      If these players already have their files, send them the new ones.
    site_no_script: JavaScript is off, so this page cannot work out a challenge for you. Follow the
      steps on the paper instead. The rules are below.
    site_damaged_title: That scan did not work
    site_damaged: Scan the code again. If that does not help, follow the steps on the paper. The rules
      are below.
    site_unknown_title: This page cannot read that code
    site_unknown: It may be from another game, or newer than this page. Follow the steps on the paper,
      or ask a Storyteller.
    site_names: What is on a character sheet
    site_rated: '{name}, from {lowest} to {cap}'
    site_remembered: Your numbers stay on this phone.
    site_forget: Forget my numbers
    site_calculator: Play a challenge
    site_need_ratings: Find these on your sheet, then tap your answers above.
    site_choose: Choose…
    site_sheet: Character sheet
    site_sheet_text: This phone now knows your numbers. At an obstacle, scan its note. For any other
      challenge, tap what you use below.
    site_sheet_gates: This phone now knows your numbers. At an obstacle, scan its note.
    site_other_sheet: This phone is not using this sheet's numbers.
    site_all_pools: Back to my sheet
    site_scan_sheet: Scan the code on your character sheet, then scan this one again. Or answer below.
    site_no_sheet: No sheet scanned
    site_willpower_of: Willpower {left} of {full}
    site_willpower_left: Willpower you have left
    site_no_willpower: You have no Willpower left to spend.
    site_your_character: Your character now
    site_done: Done
    site_ratings: Your numbers
    site_add_rating: Add one that is not listed
    site_not_my_character: This is not my character
    site_things: Bonuses from your cards
    site_things_text: Untick any bonus whose card you no longer have. To add a card, scan it.
    site_no_things: You have no bonuses. To add a card, scan it.
    site_from_sheet: On your sheet
    site_picked_up: Picked up
    site_unnamed: (see the card)
    site_keep_text: Is this card yours now? Keep it, and the phone will add its bonus.
    site_keep: Keep it
    site_kept: You have this card, so the phone adds its bonus.
    site_drop: Give it up
    site_on_sheet: This bonus is on your sheet, so the phone already adds it.
    site_new_night: New night
    site_new_night_begun: It is a new night. Your numbers and cards are back to those on your sheet.
    site_undo_new_night: Go back
    site_which_night: Is this a new night?
    site_which_night_text: You have not used this page for a while. A new night puts your numbers
      and cards back to those on your sheet.
    site_start_new_night: Start a new night
    site_carry_on: Carry on where I left off
    site_you_use: You use
    site_you_attack_with: You attack with
    site_you_defend_with: You defend with
    site_they_attack_with: They attack with
    site_they_defend_with: They defend with {defence}.
    site_need_attribute: First choose the attribute that you use it with, above.
    site_need_attack: Ask what they attack with, then choose it above.
    site_thing_used: Card you use
    site_armour_used: Your armour
    site_nothing: None
    site_bonus_of: bonus {bonus}
    site_ask_number: Ask them for it. Enter it just as they say it.
    site_past_attempt: This result is for another character, or from another night. Start again to
      use the numbers that you have now.
    site_changed_since: You changed your numbers after this began. It still uses the old ones.
    site_what_to_try: Choose what to try
    site_without_throw: Without a throw
    site_you_have: You have {ratings}.
    site_passed_lines: Read the obstacle's note. You can do what it says beside each number ticked
      below.
    site_try_a_throw: Or choose another number above, and play rock-paper-scissors.
    site_no_ways: The phone has nothing to work out here. Do what the note says.
    site_open_fold: Open the “{fold}” note.
    site_gate: You do not throw or roll for this. You only need to have what is listed.
    site_met: You have it
    site_not_met: You lack it
    site_passed: You succeed
    site_barred: You cannot do this
    site_wild_cards: Other bonuses
    site_wild_cards_text: From helpers or powers, for example.
    site_bonuses: 'Your bonuses: {bonus}'
    site_tell_pool: 'Tell them your pool: {total}'
    site_on_tie: 'If you tie: {outcome}'
    site_automatic_if_allowed: Succeed without a throw, if the note or a Storyteller allows it
    site_automatic_text: Your pool is so high that you do not need to throw.
    site_throw_phone: Play rock-paper-scissors with the phone
    site_throw_real: Or play someone, then tap your result
    site_hands: 'You: {mine}. The phone: {other}.'
    site_so_far: '{outcome}, unless you throw again'
    site_willpower_text: Spend 1 Willpower to throw again. Once per challenge.
    site_merit_text: Throw again if you have a merit for this and a Storyteller agrees.
    site_overbid_text: Your pool is at least twice the difficulty. Throw again if a Storyteller agrees.
    site_overbid_earned: Your pool is at least twice theirs, so you may throw again once for free.
    site_need_difficulty: First choose the difficulty, above.
    site_relent: The defender gives in
    site_you_may_retest: You lose, unless you throw again
    site_they_may_retest: You win, unless they ask to throw again
    site_if_they_take_it: Tap this if the other player uses it. It costs you nothing.
    site_your_own_result: Throw again. Enter your own result, whoever asked for the retest.
    site_exceptional_success_text: You succeed, and you do it especially well.
    site_success_text: You do what you set out to do.
    site_failure_text: You do not manage it.
    site_critical_failure_text: You lost the throw, and you do not have the skill. Fetch a Storyteller.
    site_normal_text: You each roll one die and add it to your total.
    site_faster_text: Compare your totals without rolling.
    site_fastest_text: Agree who wins, then play on.
    site_static: On your own
    site_other_card: Another card's bonus
    site_other_card_text: Only one card counts, so the phone uses the best.
    site_for_willpower: Willpower bonus {bonus}
    site_tell_total: 'Tell them your total: {total}'
    site_their_total: Their total
    site_need_opponent: Ask the other player for their number, then enter it above.
    site_need_dice: Or roll real dice, then tap what each shows.
    site_totals: Your total is {mine}, and theirs is {other}.
    site_you_take: You take {damage} damage. Tick it off on your sheet.
    site_they_take: Tell them that they take {damage} damage.
    site_they_spent: Remind them to tick off 1 Willpower.
    site_bonus_static: Add this bonus to your pool when you use {abilities}.
    site_bonus_opposed: Add this bonus to your total when you use {abilities}. Only one card counts.
    site_bonus_own: Add this bonus when you use {abilities}.
    site_damage_own: Each hit does this much damage.
    site_bonus_unlisted: Read the card to see when you add this bonus.
    site_armour: Add this bonus to your defence against these attacks.
    site_no_bonus: This card adds nothing to a challenge. Read it to see what it does.
    site_damage_static: Each hit does this many points of damage.
    site_damage_opposed: Each hit does this many levels of damage.
    site_range: Your target can be this far away.
    site_range_1_turn: Your target can be as far away as you can move in one turn.
    site_range_2_turns: Your target can be as far away as you can move in two turns.
    site_durability: It breaks once it has taken this much damage.
    site_brittle: Any Lethal hit breaks it.
    site_declare: To damage it, an attacker must first say that they aim at it.
    site_uses: Each time you use it, tick a box on the card.
    named_items: the {count} items that the note names
    named_powers: the {count} powers that the note names
    at_number: '{what} at number {number}'
    gates_title: If a note says “Needs”
  met:
    chart_key: Each number is that character's best chance in per cent, without retests. ✓ means that
      they always succeed.
    site_barred_text: Bonuses and spending Willpower do not help. Find someone who has what is listed.
    gates: Check your sheet. If you have what it needs, you succeed with no test, and you get everything
      that your level reaches. Bonuses and spending Willpower do not help.
    step_check: Check your sheet. There is no test, and bonuses and Willpower don't help.
    pool: 'Add the attribute and the skill that the note names. Then add any bonuses (wild cards)
      that a Storyteller allows: for equipment, helpers, merits, powers or circumstances. The total
      is your pool.'
    test_title: The throw
    test: Play rock-paper-scissors once with anyone nearby. If you win, you succeed. If you tie, you
      succeed only if your pool is above the difficulty. If you lose, you fail. Winning the first
      throw with a pool above the difficulty is an exceptional success.
    retests_title: Trying again
    retests: 'If you fail, you may spend 1 Willpower to throw once more. This is called a retest.
      A Storyteller may allow further retests, in any order: for a merit, or once for a pool of twice
      the difficulty (an overbid). An obstacle never retests. Only the last throw counts, and a retest
      is never exceptional.'
    opposed_title: Against another character
    opposed: The defender's pool is the difficulty, so the attacker wins a tie only with the larger
      pool. Whoever loses may spend 1 Willpower to throw again, but only one of you may do so. A loser
      with at least twice the other's pool also gets one free retest (an overbid). A defender may
      give in at once. Nobody succeeds automatically.
    defending_title: Defending yourself
    defending: Against a physical attack, your pool is Physical + Dodge, plus any armour against it.
      Otherwise it is Social or Mental, plus the Willpower you have left.
    automatic_title: Succeeding without a throw
    automatic: If your pool is at least {factor} times the difficulty, you may succeed without a throw.
      The note tells you when you can.
    automatic_if_noted: A few notes let you succeed without a throw if your pool is at least {factor}
      times the difficulty. The note tells you when you can.
    critical: 'If you do not have the skill and you lose your last throw, tell a Storyteller: that
      is a critical failure. It cannot happen on a tie, or if the pool names no skill.'
    equipment_rules: 'Add a card''s bonus to your pool when you use a skill that it lists. Damage
      is counted in points: {damage_types}. The card gives its range and anything else that it does.'
    above_difficulty: Pool above the difficulty
    not_above_difficulty: Pool equal or below
    static_title: Against an obstacle
    summary: Add your attribute, your skill and any bonuses. That is your pool. Play rock-paper-scissors
      with anyone nearby. You succeed if you win, or if you tie with a pool above the difficulty.
      If you fail, you may spend 1 Willpower to try once more.
    opposed_in_brief: Play in the same way, with the defender's pool as the difficulty. The loser
      may spend 1 Willpower to try again, but only one of you may do so.
    pools: Skills
    how_to_add: Your pool = attribute + skill + bonuses. Any other skill is 0.
    willpower_left: Count only the Willpower you have left.
    step_add: Add your {ratings} and bonuses. That's your pool.
    step_choose: Choose a box. Add its ratings and bonuses. That's your pool.
    step_automatic: Pool {pool}? You succeed.
    step_throw: Play rock-paper-scissors with anyone nearby.
    step_throw_otherwise: Otherwise play rock-paper-scissors with anyone.
    or_more: '{number}+'
    in_box: '{number} in box {box}'
    above_the_difficulty: above the difficulty
    you_succeed: Succeed
    you_fail: Fail
    tie_succeeds_with: Succeed only with pool {pool}
    step_retest: You may spend 1 Willpower to retry, once.
    ask_exceptional: Won the first throw with pool {pool}?
    ask_exceptional_by_box: Won the first throw with pool above difficulty?
    ask_critical: No {skill}, and lost the last throw?
    ask_critical_by_box: Lack the skill, and lost the last throw?
    reminder: 'Pool = attribute + skill + bonuses. Rock-paper-scissors: win, or tie with pool above
      difficulty. 1 Willpower: one retry.'
    throw_without_skill: 'Rock-paper-scissors: win, or tie with a higher pool. 1 Willpower: one retry.'
    throw_in_short: 'Rock-paper-scissors: win, or tie with a higher pool. 1 Willpower: one retry.
      Lose unskilled: critical.'
  d6:
    chart_key: Each number is that character's best chance in per cent, without retests. ✓ means that
      they always succeed.
    site_barred_text: Bonuses and spending Willpower do not help. Find someone who has what is listed.
    gates: Check your sheet. If you have what it needs, you succeed with no test, and you get everything
      that your level reaches. Bonuses and spending Willpower do not help.
    step_check: Check your sheet. There is no test, and bonuses and Willpower don't help.
    pools: Abilities
    how_to_add: Your total = attribute + ability + one card + one die
    opposed_title: Against another character
    total: Add an attribute, an ability if you have one that fits, and the bonus of one weapon or
      item. Add {willpower} if you spend Willpower. Then roll one six-sided die and add that. The
      higher total wins, and the defender wins a tie.
    speeds: Normally you both roll. To go faster, compare your totals without the die. To go fastest,
      agree who won and play on.
    resisting: You usually resist with the same ability as the attacker. {exceptions}The two of you
      may agree on any attribute and ability.
    equipment_rules: Add a card's bonus when you use an ability that it lists. A weapon of +{exceptional}
      or more is exceptional. A hit does one level of damage, unless the card says more. The kinds
      of damage are {damage_types}. The ranges are {ranges}.
    breaking: Durability is how much damage a thing takes before it breaks. If its card lists only
      Bashing, any Lethal hit breaks it. To harm a weapon, say first that you are striking it.
    breaks_at_once: Any {damage_type} hit breaks it.
    summary: Each of you adds an attribute, an ability, one card's bonus and one die. Add {willpower}
      if you spend Willpower. The higher total wins, and the defender wins a tie. To go faster, leave
      out the die, or just agree who won.
  none:
    gates: Check your sheet. If you have what it needs, you succeed, and you get everything that your
      level reaches.
    step_check: Check your sheet.
