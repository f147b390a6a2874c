"""The words of the reference site that are not rules."""

_PAGE = {
    "site_title": "Rules reference",
    "site_rules": "The rules",
    "site_light": "Light screen",
    "site_no_script": (
        "JavaScript is off, so this page cannot work out a challenge for you. Follow the steps on "
        "the paper instead. The rules are below."
    ),
    "site_damaged_title": "That scan did not work",
    "site_damaged": (
        "Scan the code again. If that does not help, follow the steps on the paper. The rules are "
        "below."
    ),
    "site_unknown_title": "This page cannot read that code",
    "site_unknown": (
        "It may be from another game, or newer than this page. Follow the steps on the paper, or "
        "ask a Storyteller."
    ),
    "site_names": "What is on a character sheet",
    "site_attributes": "Attributes",
    "site_rated": "{name}, from {lowest} to {cap}",
    "site_remembered": "Your numbers stay on this phone.",
    "site_forget": "Forget my numbers",
    "site_less": "{name}: less",
    "site_more": "{name}: more",
    "site_calculator": "Play a challenge",
    "site_attribute": "Attribute",
    "site_your": "Your {name}",
    "site_need_ratings": "Find these on your sheet, then tap your answers above.",
    "site_again": "Start again",
    "site_undo": "Undo",
    "site_yes": "Yes",
    "site_no": "No",
    "site_choose": "Choose…",
}

_SHEETS = {
    "site_sheet": "Character sheet",
    "site_sheet_text": (
        "This phone now knows your numbers. At an obstacle, scan its note. For any other "
        "challenge, tap what you use below."
    ),
    "site_sheet_gates": "This phone now knows your numbers. At an obstacle, scan its note.",
    "site_other_sheet": "This phone is not using this sheet's numbers.",
    "site_use_sheet": "Use this sheet",
    "site_all_pools": "Back to my sheet",
    "site_scan_sheet": (
        "Scan the code on your character sheet, then scan this one again. Or answer below."
    ),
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
    "site_ratings": "Your numbers",
    "site_add_rating": "Add one that is not listed",
    "site_not_my_character": "This is not my character",
    "site_things": "Bonuses from your cards",
    "site_things_text": "Untick any bonus whose card you no longer have. To add a card, scan it.",
    "site_no_things": "You have no bonuses. To add a card, scan it.",
    "site_from_sheet": "On your sheet",
    "site_picked_up": "Picked up",
    "site_unnamed": "(see the card)",
    "site_keep_text": "Is this card yours now? Keep it, and the phone will add its bonus.",
    "site_keep": "Keep it",
    "site_kept": "You have this card, so the phone adds its bonus.",
    "site_drop": "Give it up",
    "site_on_sheet": "This bonus is on your sheet, so the phone already adds it.",
    "site_new_night": "New night",
    "site_new_night_begun": (
        "It is a new night. Your numbers and cards are back to those on your sheet."
    ),
    "site_undo_new_night": "Go back",
    "site_which_night": "Is this a new night?",
    "site_which_night_text": (
        "You have not used this page for a while. A new night puts your numbers and cards back to "
        "those on your sheet."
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
    "site_need_attribute": "First choose the attribute that you use it with, above.",
    "site_need_attack": "Ask what they attack with, then choose it above.",
    "site_thing_used": "Card you use",
    "site_armour_used": "Your armour",
    "site_nothing": "None",
    "site_bonus_of": "bonus {bonus}",
    "site_ask_number": "Ask them for it. Enter it just as they say it.",
    "site_past_attempt": (
        "This result is for another character, or from another night. Start again to use the "
        "numbers that you have now."
    ),
    "site_changed_since": "You changed your numbers after this began. It still uses the old ones.",
}

_OBSTACLES = {
    "site_what_to_try": "Choose what to try",
    "site_without_throw": "Without a throw",
    "site_you_have": "You have {ratings}.",
    "site_passed_lines": (
        "Read the obstacle's note. You can do what it says beside each number ticked below."
    ),
    "site_try_a_throw": "Or choose another number above, and play rock-paper-scissors.",
    "site_obstacle": "Obstacle",
    "site_no_ways": "The phone has nothing to work out here. Do what the note says.",
    "site_open_fold": "Open the “{fold}” note.",
    "site_gate": "You do not throw or roll for this. You only need to have what is listed.",
    "site_met": "You have it",
    "site_not_met": "You lack it",
    "site_passed": "You succeed",
    "site_barred": "You cannot do this",
    "site_barred_text": (
        "Bonuses and spending Willpower do not help. Find someone who has what is listed."
    ),
}

_THROWS = {
    "site_difficulty": "Difficulty",
    "site_versus": "vs {difficulty}",
    "site_wild_cards": "Other bonuses",
    "site_wild_cards_text": "From helpers or powers, for example.",
    "site_bonuses": "Your bonuses: {bonus}",
    "site_tell_pool": "Tell them your pool: {total}",
    "site_pool": "Pool {pool} vs {difficulty}",
    "site_on_tie": "If you tie: {outcome}",
    "site_automatic": "Succeed without a throw",
    "site_automatic_if_allowed": "Succeed without a throw, if the note or a Storyteller allows it",
    "site_automatic_text": "Your pool is so high that you do not need to throw.",
    "site_throw_phone": "Play rock-paper-scissors with the phone",
    "site_throw_real": "Or play someone, then tap your result",
    "site_rock": "Rock",
    "site_paper": "Paper",
    "site_scissors": "Scissors",
    "site_hands": "You: {mine}. The phone: {other}.",
    "site_first_throw": "First throw",
    "site_so_far": "{outcome}, unless you throw again",
    "site_willpower": "Willpower retest",
    "site_willpower_text": "Spend 1 Willpower to throw again. Once per challenge.",
    "site_merit": "Merit retest",
    "site_merit_text": "Throw again if you have a merit for this and a Storyteller agrees.",
    "site_overbid": "Overbid retest",
    "site_overbid_text": (
        "Your pool is at least twice the difficulty. Throw again if a Storyteller agrees."
    ),
    "site_overbid_earned": (
        "Your pool is at least twice theirs, so you may throw again once for free."
    ),
    "site_need_difficulty": "First choose the difficulty, above.",
    "site_their_pool": "Their pool",
    "site_relent": "The defender gives in",
    "site_you_may_retest": "You lose, unless you throw again",
    "site_they_may_retest": "You win, unless they ask to throw again",
    "site_attacker_excels": "The attacker wins, with an exceptional success.",
    "site_if_they_take_it": "Tap this if the other player uses it. It costs you nothing.",
    "site_your_own_result": "Throw again. Enter your own result, whoever asked for the retest.",
    "site_accept": "Accept the result",
    "site_spent": "Tick off 1 Willpower on your sheet.",
    "site_exceptional_success_text": "You succeed, and you do it especially well.",
    "site_success_text": "You do what you set out to do.",
    "site_failure_text": "You do not manage it.",
    "site_critical_failure_text": (
        "You lost the throw, and you do not have the skill. Fetch a Storyteller."
    ),
}

_OPPOSED = {
    "site_speed": "Speed",
    "site_normal": "Normal",
    "site_normal_text": "You each roll one die and add it to your total.",
    "site_faster": "Faster",
    "site_faster_text": "Compare your totals without rolling.",
    "site_fastest": "Fastest",
    "site_fastest_text": "Agree who wins, then play on.",
    "site_role": "You are",
    "site_static": "On your own",
    "site_attacker": "Attacker",
    "site_defender": "Defender",
    "site_other_card": "Another card's bonus",
    "site_other_card_text": "Only one card counts, so the phone uses the best.",
    "site_for_willpower": "Willpower bonus {bonus}",
    "site_tell_total": "Tell them your total: {total}",
    "site_their_total": "Their total",
    "site_need_opponent": "Ask the other player for their number, then enter it above.",
    "site_you_spend": "You spend Willpower: +{bonus}",
    "site_your_die": "Your die",
    "site_their_die": "Their die",
    "site_roll": "Roll both dice",
    "site_need_dice": "Or roll real dice, then tap what each shows.",
    "site_agreed": "Who won?",
    "site_you_win": "You win",
    "site_you_lose": "You lose",
    "site_totals": "Your total is {mine}, and theirs is {other}.",
    "site_attacker_wins": "The attacker wins.",
    "site_defender_wins": "The defender wins.",
    "site_compare": "Compare totals",
    "site_dice": "Your die: {mine}. Their die: {other}.",
    "site_you_take": "You take {damage} damage. Tick it off on your sheet.",
    "site_they_take": "Tell them that they take {damage} damage.",
    "site_they_spent": "Remind them to tick off 1 Willpower.",
    "site_tie": "It is a tie.",
}

# A key that ends in `static` or `opposed` is for the rules that resolve that way.
_GEAR = {
    "site_exceptional": "Exceptional",
    "site_bonus_static": "Add this bonus to your pool when you use {abilities}.",
    "site_bonus_opposed": (
        "Add this bonus to your total when you use {abilities}. Only one card counts."
    ),
    "site_bonus_own": "Add this bonus when you use {abilities}.",
    "site_damage_own": "Each hit does this much damage.",
    "site_bonus_unlisted": "Read the card to see when you add this bonus.",
    "site_armour": "Add this bonus to your defence against these attacks.",
    "site_no_bonus": "This card adds nothing to a challenge. Read it to see what it does.",
    "site_damage_static": "Each hit does this many points of damage.",
    "site_damage_opposed": "Each hit does this many levels of damage.",
    "site_range": "Your target can be this far away.",
    "site_range_melee": "Your target must be within reach.",
    "site_range_1_turn": "Your target can be as far away as you can move in one turn.",
    "site_range_2_turns": "Your target can be as far away as you can move in two turns.",
    "site_durability": "It breaks once it has taken this much damage.",
    "site_brittle": "Any Lethal hit breaks it.",
    "site_declare": "To damage it, an attacker must first say that they aim at it.",
    "site_uses": "Each time you use it, tick a box on the card.",
}

SITE_LABELS: dict[str, str] = (
    _PAGE | _SHEETS | _CHARACTER | _CHALLENGES | _OBSTACLES | _THROWS | _OPPOSED | _GEAR
)
