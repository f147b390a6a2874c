"""The words of the `met` rules."""

from cardgen.rules.ruleset import SHARED_WORDING

WORDING = SHARED_WORDING | {
    "ability": "Skill",
    "abilities": "Skills",
    "no_ability": "No skill",
    "pools": "Skills and test pools",
    "throw": "Throw",
    "win": "Win",
    "tie": "Tie",
    "loss": "Lose",
    "pool_above": "Pool above {difficulty}",
    "pool_not_above": "Pool {difficulty} or less",
    "above_difficulty": "Pool above difficulty",
    "not_above_difficulty": "Equal or below",
    "pool_title": "Your pool",
    "pool": (
        "Add the attribute and the skill that the note names, and any wild cards the Storyteller "
        "allows: equipment, helpers, merits, powers or circumstance."
    ),
    "difficulties_title": "Difficulties",
    "difficulties": "{difficulties}. A note may give any other number.",
    "test_title": "The test",
    "test": (
        "Throw rock, paper, scissors once against a Storyteller or any nearby player, who plays "
        "the obstacle. A win succeeds, and a tie does too if your pool is above the difficulty. "
        "Anything else fails. Winning the first throw with a pool above the difficulty is an "
        "exceptional success."
    ),
    "retests_title": "Retests",
    "retests": (
        "After a failure you may spend 1 Willpower to throw again, once per challenge. A "
        "Storyteller may allow more, in any order: for a merit, or an overbid (a pool of twice the "
        "difficulty). The obstacle never retests. The last throw stands, and a retest is never "
        "exceptional."
    ),
    "static_title": "Static challenge",
    "opposed_title": "Opposed challenge",
    "opposed": (
        "Against a character, the defender's pool is the difficulty, so the attacker wins a tie "
        "only with the larger pool. Whoever lost may retest: one Willpower retest between you, and "
        "one free overbid if their pool is at least twice the other's. A defender may relent and "
        "lose at once. No success is automatic."
    ),
    "defence_with": "{attribute} defence",
    "defending_title": "Defence",
    "defending": (
        "Physical + Dodge, and any armour against that attack; or Social or Mental + the Willpower "
        "you have left."
    ),
    "willpower_left": "Defence counts only the Willpower you have left.",
    "automatic_title": "Automatic success",
    "automatic": (
        "With a pool of at least {factor} times the difficulty you may succeed without a throw, "
        "unless the note or a Storyteller says otherwise."
    ),
    "automatic_if_noted": (
        "Only where a note offers it: with a pool of at least {factor} times the difficulty you "
        "succeed without a throw."
    ),
    "critical_title": "Critical failure",
    "critical": (
        "If you lack the skill and lose your last throw, the failure is critical: tell a "
        "Storyteller. A tie is never critical, nor is a pool that names no skill."
    ),
    "equipment_rules_title": "Weapons and items",
    "equipment_rules": (
        "A card's bonus is a wild card for the skills it lists. Damage is in points: "
        "{damage_types}. Range and qualities are as the card says."
    ),
    "summary": (
        "Add attribute, skill and wild cards, then throw rock, paper, scissors with anyone "
        "nearby. A win succeeds; a tie succeeds if your pool is above the difficulty. After a "
        "failure, 1 Willpower buys one retest. Losing the last throw without the skill is a "
        "critical failure."
    ),
    "summary_automatic": (
        "A pool of {factor} times the difficulty needs no throw, where the note says so."
    ),
    "reminder": (
        "Pool = attribute + skill + wild cards. Rock-paper-scissors: a win succeeds, a tie too if "
        "pool > difficulty. 1 Willpower: one retest."
    ),
    "note_throw": (
        "Add any wild cards to your pool. Throw rock, paper, scissors with anyone nearby."
    ),
    "note_retests_title": "Retest",
    "note_retests": (
        "After a failure, 1 Willpower buys one more throw. A "
        "Storyteller may add a merit or overbid "
        "(twice the difficulty). The last throw stands; a retest is never exceptional."
    ),
    "note_hidden": "Ask a Storyteller for the difficulty.",
    "hidden_in_short": "ask a Storyteller",
    "pool_in_short": "{pool} vs {difficulty}",
    "throw_without_skill": (
        "Rock-paper-scissors: win passes, tie only if pool is higher. 1 Willpower: one retest."
    ),
    "note_critical_title": "Critical failure",
    "note_critical": "You lack the skill and lose the last throw. Tell a Storyteller.",
    "note_no_automatic_title": "No automatic success",
    "note_no_automatic": "Everyone throws.",
    "note_automatic": "Automatic success: pool {pool} or more",
    "challenge_in_short": "{attribute}+{ability} vs {difficulty}",
    "automatic_in_short": "auto at {pool}",
    "throw_in_short": (
        "Rock-paper-scissors: win passes, tie only if pool is higher. 1 Willpower: one retest. "
        "Unskilled loss: critical."
    ),
}
