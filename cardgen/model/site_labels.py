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
}

_OBSTACLES = {
    "site_obstacle": "Obstacle",
    "site_ways": "Choose a way past",
    "site_no_ways": "This note asks for no test. Do as it says.",
    "site_open_fold": "Open the fold marked “{fold}”.",
    "site_gate": "No test: you have the level or you do not.",
    "site_met": "Reached",
    "site_not_met": "Not reached",
    "site_passed": "You pass",
    "site_passed_text": "The note says what each level you reach lets you do.",
    "site_barred": "You cannot pass",
    "site_barred_text": "Equipment and Willpower do not count. Find someone who can.",
    "site_other_way": "You may still try another way past.",
}

_THROWS = {
    "site_difficulty": "Difficulty",
    "site_versus": "vs {difficulty}",
    "site_wild_cards": "Wild cards",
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
    "site_overbid_text": "If a Storyteller allows it.",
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
    "site_role": "You are the",
    "site_attacker": "Attacker",
    "site_defender": "Defender",
    "site_you": "You",
    "site_opponent": "Your opponent",
    "site_item_bonus": "One item's bonus",
    "site_before_die": "Before the die: {total}",
    "site_need_opponent": "Enter your opponent's number to go on.",
    "site_their_traits": "Attribute + ability + item",
    "site_you_spend": "You spend Willpower: +{bonus}",
    "site_they_spend": "They spend Willpower: +{bonus}",
    "site_your_die": "Your die",
    "site_their_die": "Their die",
    "site_roll": "Roll both dice",
    "site_need_dice": "Roll, or tap the two dice you threw.",
    "site_agreed": "Who won?",
    "site_you_win": "You win",
    "site_you_lose": "You lose",
    "site_totals": "Your {mine} against their {other}.",
    "site_attacker_wins": "The attacker wins.",
    "site_defender_wins": "The defender wins.",
    "site_tie": "It is a tie.",
}

# A key that ends in `static` or `opposed` is for the rules that resolve that way.
_GEAR = {
    "site_exceptional": "Exceptional",
    "site_bonus_static": "A wild card for {abilities}.",
    "site_bonus_opposed": "Adds to your total with {abilities}. Only one item counts.",
    "site_bonus_unlisted": "The card says when it applies.",
    "site_no_bonus": "It adds nothing to a challenge. The card says what it does.",
    "site_damage_static": "Points of damage from each hit. A fight needs a Storyteller.",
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

SITE_LABELS: dict[str, str] = _PAGE | _OBSTACLES | _THROWS | _OPPOSED | _GEAR
