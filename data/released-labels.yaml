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
