"""The words of the reference site that are not rules."""

_PAGE = {
    "site_title": "Rules reference",
    "site_rules": "The rules",
    "site_light": "Light screen",
    "site_no_script": (
        "JavaScript is off, so this page cannot run a challenge for you. The paper and the rules "
        "below are all you need."
    ),
    "site_damaged_title": "This link is damaged",
    "site_damaged": (
        "Scan the code again, or use the paper and the rules below. They are all you need."
    ),
    "site_unknown_title": "This code is not for these rules",
    "site_unknown": (
        "It may be from another game or a newer printing. Use the paper, or ask a Storyteller."
    ),
    "site_names": "Names and ratings",
    "site_attributes": "Attributes",
    "site_rated": "{name}, {lowest} to {cap}",
    "site_remembered": "Your ratings stay on this phone.",
    "site_forget": "Forget my ratings",
    "site_less": "{name}: less",
    "site_more": "{name}: more",
    "site_calculator": "Run a challenge",
    "site_attribute": "Attribute",
    "site_your": "Your {name}",
    "site_need_ratings": "Tap your ratings to go on.",
    "site_again": "Start again",
    "site_undo": "Undo",
    "site_yes": "Yes",
    "site_no": "No",
    "site_choose": "Choose…",
}

_SHEETS = {
    "site_sheet": "Sheet",
    "site_sheet_text": "This phone now answers for this sheet. Scan a note, or tap a pool.",
    "site_sheet_gates": "This phone now answers for this sheet. Scan a note.",
    "site_other_sheet": "This phone is not answering for this sheet.",
    "site_use_sheet": "Use this sheet",
    "site_all_pools": "All pools",
    "site_scan_sheet": "Scan your character sheet, and this phone will know your numbers.",
    "site_of_sheet": "Sheet {code}",
    "site_confirm": "These are my numbers",
    "site_change": "Change",
    "site_have": "Do you have {what}?",
}

_CHARACTER = {
    "site_no_sheet": "No sheet scanned",
    "site_willpower_of": "Willpower {left} of {full}",
    "site_willpower_left": "Willpower you have left",
    "site_no_willpower": "You have no Willpower left to spend.",
    "site_your_character": "Your character now",
    "site_done": "Done",
    "site_ratings": "Your ratings",
    "site_add_rating": "Add another",
    "site_not_my_character": "This is not my character",
    "site_things": "Bonuses from your cards",
    "site_things_text": "Untick any that you no longer have. To add a card, scan it.",
    "site_no_things": "You have none. To add a card, scan it.",
    "site_from_sheet": "On your sheet",
    "site_picked_up": "Picked up",
    "site_unnamed": "(see the card)",
    "site_keep_text": "Is this card yours? Keep it, and its bonus will count.",
    "site_keep": "Keep it",
    "site_kept": "You have this card, and its bonus counts.",
    "site_drop": "Give it up",
    "site_on_sheet": "Your sheet already counts this bonus.",
    "site_new_night": "New night",
    "site_new_night_begun": "It is a new night. Everything is as on your sheet.",
    "site_undo_new_night": "Go back",
    "site_which_night": "Is this a new night?",
    "site_which_night_text": (
        "This phone was last used a while ago. A new night puts everything back as it is on your "
        "sheet."
    ),
    "site_start_new_night": "Start a new night",
    "site_carry_on": "Carry on where I left off",
}

_CHALLENGES = {
    "site_you_use": "You use",
    "site_you_attack_with": "You attack with",
    "site_you_defend_with": "You defend with",
    "site_they_attack_with": "They attack with",
    "site_they_defend_with": "They defend with {defence}.",
    "site_need_attribute": "Choose above which attribute you use it with.",
    "site_need_attack": "Ask what they attack with, and choose it above.",
    "site_thing_used": "Card you use",
    "site_armour_used": "Your armour",
    "site_nothing": "None",
    "site_bonus_of": "bonus {bonus}",
    "site_ask_number": "Ask them, and add nothing to it.",
    "site_past_attempt": (
        "This was played by another character, or on another night. Start again to use the numbers "
        "that you have now."
    ),
    "site_changed_since": "This uses your numbers from before you changed them.",
}

_OBSTACLES = {
    "site_what_to_try": "Choose what to try",
    "site_without_throw": "Without a throw",
    "site_you_have": "You have {ratings}.",
    "site_passed_lines": "The note says what you can do at each number you reached.",
    "site_try_a_throw": "You may still choose a throw above.",
    "site_obstacle": "Obstacle",
    "site_no_ways": "This note asks for no test. Do as it says.",
    "site_open_fold": "Open the fold marked “{fold}”.",
    "site_gate": "No test: you have what it takes or you do not.",
    "site_met": "Reached",
    "site_not_met": "Not reached",
    "site_passed": "You pass",
    "site_barred": "You cannot pass",
    "site_barred_text": "Bonuses and spending Willpower do not help. Find someone who can.",
}

_THROWS = {
    "site_difficulty": "Difficulty",
    "site_versus": "vs {difficulty}",
    "site_wild_cards": "Wild cards",
    "site_wild_cards_text": "Any other bonuses, such as helpers or powers.",
    "site_bonuses": "Your bonuses: {bonus}",
    "site_tell_pool": "Tell them your pool: {total}",
    "site_pool": "Pool {pool} vs {difficulty}",
    "site_on_tie": "On a tie: {outcome}",
    "site_automatic": "Succeed without a throw",
    "site_automatic_if_allowed": "Succeed without a throw, if the note allows it",
    "site_automatic_text": "Your pool is high enough to need no throw.",
    "site_throw_phone": "Throw against the phone",
    "site_throw_real": "Or enter a real throw",
    "site_rock": "Rock",
    "site_paper": "Paper",
    "site_scissors": "Scissors",
    "site_hands": "Your {mine} against {other}",
    "site_first_throw": "First throw",
    "site_so_far": "{outcome}, unless you retest",
    "site_willpower": "Willpower retest",
    "site_willpower_text": "Spend 1 Willpower. Once only.",
    "site_merit": "Merit retest",
    "site_merit_text": "If a Storyteller allows it.",
    "site_overbid": "Overbid retest",
    "site_overbid_text": "For a pool of twice the difficulty, if a Storyteller allows it.",
    "site_overbid_earned": "Free, once, for a pool at least twice the other's.",
    "site_need_difficulty": "Choose the difficulty to go on.",
    "site_their_pool": "Their pool",
    "site_relent": "The defender relents",
    "site_you_may_retest": "You lose, unless you retest",
    "site_they_may_retest": "You win, unless they retest",
    "site_attacker_excels": "The attacker wins, with an exceptional success.",
    "site_if_they_take_it": "Tap this if the other player takes it. It costs you nothing.",
    "site_your_own_result": "Throw again. Win and Lose are about you, whoever is retesting.",
    "site_accept": "Accept the result",
    "site_spent": "Tick off 1 Willpower on your sheet.",
    "site_exceptional_success_text": "You do it, and do it superbly.",
    "site_success_text": "You do it.",
    "site_failure_text": "Not this time.",
    "site_critical_failure_text": "You lack the skill and lost the throw. Tell a Storyteller.",
}

_OPPOSED = {
    "site_speed": "Speed",
    "site_normal": "Normal",
    "site_normal_text": "Both sides add a die.",
    "site_faster": "Faster",
    "site_faster_text": "The same totals, with no die.",
    "site_fastest": "Fastest",
    "site_fastest_text": "Agree who won, and play on.",
    "site_role": "You are",
    "site_static": "Unopposed",
    "site_attacker": "Attacker",
    "site_defender": "Defender",
    "site_other_card": "Another card's bonus",
    "site_other_card_text": "Only your best card counts.",
    "site_for_willpower": "Willpower bonus {bonus}",
    "site_tell_total": "Tell them your total: {total}",
    "site_their_total": "Their total",
    "site_need_opponent": "Enter your opponent's number to go on.",
    "site_you_spend": "You spend Willpower: +{bonus}",
    "site_your_die": "Your die",
    "site_their_die": "Their die",
    "site_roll": "Roll both dice",
    "site_need_dice": "Or tap the two dice you threw.",
    "site_agreed": "Who won?",
    "site_you_win": "You win",
    "site_you_lose": "You lose",
    "site_totals": "Your {mine} against their {other}.",
    "site_attacker_wins": "The attacker wins.",
    "site_defender_wins": "The defender wins.",
    "site_compare": "Compare totals",
    "site_dice": "Your die: {mine}. Their die: {other}.",
    "site_you_take": "You take {damage}: tick it off on your sheet.",
    "site_they_take": "They take {damage}.",
    "site_they_spent": "They tick off 1 Willpower.",
    "site_tie": "It is a tie.",
}

# A key that ends in `static` or `opposed` is for the rules that resolve that way.
_GEAR = {
    "site_exceptional": "Exceptional",
    "site_bonus_static": "A wild card for {abilities}.",
    "site_bonus_opposed": "Adds to your total with {abilities}. Only one item counts.",
    "site_bonus_own": "Adds to {abilities}.",
    "site_damage_own": "From each hit.",
    "site_bonus_unlisted": "The card says when it applies.",
    "site_armour": "Adds to your defence against these attacks.",
    "site_no_bonus": "It adds nothing to a challenge. The card says what it does.",
    "site_damage_static": "Points of damage from each hit.",
    "site_damage_opposed": "Levels of damage from each hit.",
    "site_range": "How far away your target can be.",
    "site_range_melee": "Your target must be within reach.",
    "site_range_1_turn": "Your target can be up to one turn's movement away.",
    "site_range_2_turns": "Your target can be up to two turns' movement away.",
    "site_durability": "It breaks once it has taken this much.",
    "site_brittle": "The first Lethal hit breaks it.",
    "site_declare": "An attacker must declare that they strike it.",
    "site_uses": "Tick one off on the card each time.",
}

SHOWN_SITE_LABELS: dict[str, str] = (
    _PAGE | _SHEETS | _CHARACTER | _CHALLENGES | _OBSTACLES | _THROWS | _OPPOSED | _GEAR
)

# A game's `labels:` names a label by its key or by its English, and an unknown one is an error. So
# new wording takes a new key, and a label that the site no longer shows moves here.
_RETIRED = {
    "site_of_old_sheet": "Sheet {code}, scanned on another day",
    "site_of_changed_sheet": "Sheet {code}, with changes",
    "site_typed": "Typed in",
    "site_not_mine": "Not mine",
    "site_in_gate": "Gate {number}. {question}",
    "site_ways": "Choose a way past",
    "site_passed_text": "The note says what each tier you reach lets you do.",
    "site_other_way": "You may still try another way past.",
    "site_you": "You",
    "site_opponent": "Your opponent",
    "site_item_bonus": "One item's bonus",
    "site_before_die": "Before the die: {total}",
    "site_their_traits": "Attribute + ability + item",
    "site_they_spend": "They spend Willpower: +{bonus}",
}

SITE_LABELS: dict[str, str] = SHOWN_SITE_LABELS | _RETIRED
