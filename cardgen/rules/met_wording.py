"""The words of the `met` rules."""

from cardgen.rules.ruleset import SHARED_WORDING

# The poster and the site have these in full.
GUIDE = {
    "pool_title": "Your pool",
    "pool": (
        "Add the attribute and the skill that the note names. Then add any bonuses (wild cards) "
        "that a Storyteller allows: for equipment, helpers, merits, powers or circumstances. "
        "The total is your pool."
    ),
    "difficulties_title": "Difficulties",
    "difficulties": "{difficulties}. A note may give any other number.",
    "test_title": "The throw",
    "test": (
        "Play rock-paper-scissors once with anyone nearby. If you win, you succeed. If you tie, "
        "you succeed only if your pool is above the difficulty. If you lose, you fail. Winning "
        "the first throw with a pool above the difficulty is an exceptional success."
    ),
    "retests_title": "Trying again",
    "retests": (
        "If you fail, you may spend 1 Willpower to throw once more. This is called a retest. A "
        "Storyteller may allow further retests, in any order: for a merit, or once for a pool of "
        "twice the difficulty (an overbid). An obstacle never retests. Only the last throw "
        "counts, and a retest is never exceptional."
    ),
    "opposed_title": "Against another character",
    "opposed": (
        "The defender's pool is the difficulty, so the attacker wins a tie only with the larger "
        "pool. Whoever loses may spend 1 Willpower to throw again, but only one of you may do so. "
        "A loser with at least twice the other's pool also gets one free retest (an overbid). A "
        "defender may give in at once. Nobody succeeds automatically."
    ),
    "defending_title": "Defending yourself",
    "defending": (
        "Against a physical attack, your pool is Physical + Dodge, plus any armour against it. "
        "Otherwise it is Social or Mental, plus the Willpower you have left."
    ),
    "automatic_title": "Succeeding without a throw",
    "automatic": (
        "If your pool is at least {factor} times the difficulty, you may succeed without a throw. "
        "The note tells you when you can."
    ),
    "automatic_if_noted": (
        "A few notes let you succeed without a throw if your pool is at least {factor} times the "
        "difficulty. The note tells you when you can."
    ),
    "critical_title": "Critical failure",
    "critical": (
        "If you do not have the skill and you lose your last throw, tell a Storyteller: that is a "
        "critical failure. It cannot happen on a tie, or if the pool names no skill."
    ),
    "equipment_rules_title": "Weapons and items",
    "equipment_rules": (
        "Add a card's bonus to your pool when you use a skill that it lists. Damage is counted in "
        "points: {damage_types}. The card gives its range and anything else that it does."
    ),
    "throw": "Throw",
    "win": "Win",
    "tie": "Tie",
    "loss": "Lose",
    "above_difficulty": "Pool above the difficulty",
    "not_above_difficulty": "Pool equal or below",
}

# For sheets and pocket cards.
IN_BRIEF = {
    "static_title": "Against an obstacle",
    "summary": (
        "Add your attribute, your skill and any bonuses. That is your pool. Play "
        "rock-paper-scissors with anyone nearby. You succeed if you win, or if you tie with a pool "
        "above the difficulty. If you fail, you may spend 1 Willpower to try once more."
    ),
    "opposed_in_brief": (
        "Play in the same way, with the defender's pool as the difficulty. The loser may spend 1 "
        "Willpower to try again, but only one of you may do so."
    ),
    "pools": "Skills",
    "how_to_add": "Your pool = attribute + skill + bonuses. Any other skill is 0.",
    "defence_with": "{attribute} defence",
    "willpower_left": "Count only the Willpower you have left.",
}

# A note with one way past may have 75 words of these, so each is as short as it can be.
ON_A_NOTE = {
    "step_add": "Add your {ratings} and bonuses. That's your pool.",
    "step_choose": "Choose a box. Add its ratings and bonuses. That's your pool.",
    "step_automatic": "Pool {pool}? You succeed.",
    "step_throw": "Play rock-paper-scissors with anyone nearby.",
    "step_throw_otherwise": "Otherwise play rock-paper-scissors with anyone.",
    "note_hidden": "Ask a Storyteller for the difficulty.",
    "or_more": "{number}+",
    "in_box": "{number} in box {box}",
    "above_the_difficulty": "above the difficulty",
    "you_succeed": "Succeed",
    "you_fail": "Fail",
    "tie_succeeds_with": "Succeed only with pool {pool}",
    "step_retest": "You may spend 1 Willpower to retry, once.",
    "ask_exceptional": "Won the first throw with pool {pool}?",
    "ask_exceptional_by_box": "Won the first throw with pool above difficulty?",
    "ask_critical": "No {skill}, and lost the last throw?",
    "ask_critical_by_box": "Lack the skill, and lost the last throw?",
}

# For a QR code that holds plain text. Each letter makes the code larger.
IN_A_CODE = {
    "reminder": (
        "Pool = attribute + skill + bonuses. Rock-paper-scissors: win, or tie with pool above "
        "difficulty. 1 Willpower: one retry."
    ),
    "hidden_in_short": "ask a Storyteller",
    "pool_in_short": "{pool} vs {difficulty}",
    "challenge_in_short": "{attribute}+{ability} vs {difficulty}",
    "automatic_in_short": "auto at {pool}",
    "throw_without_skill": (
        "Rock-paper-scissors: win, or tie with a higher pool. 1 Willpower: one retry."
    ),
    "throw_in_short": (
        "Rock-paper-scissors: win, or tie with a higher pool. 1 Willpower: one retry. "
        "Lose unskilled: critical."
    ),
}

NAMES = {"ability": "Skill", "abilities": "Skills", "no_ability": "No skill"}
WORDING = SHARED_WORDING | NAMES | GUIDE | IN_BRIEF | ON_A_NOTE | IN_A_CODE
