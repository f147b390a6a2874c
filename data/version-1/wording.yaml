# What the rules said when printed.json had version 1. Its fingerprints hold these words.
met:
  gates: A gate names a level. If your rating reaches it, you pass with no test; if not, you cannot.
    You get every tier you reach. Equipment and Willpower do not count.
  retests: After a failure you may spend 1 Willpower to throw again, once per challenge. Merit and overbid
    retests are extra, in any order, if the Storyteller allows them. The obstacle never retests. The
    last throw stands, and a retest is never exceptional.
  critical: 'If you lack the skill and lose your last throw, the failure is critical: tell a Storyteller.
    A tie is never critical.'
  equipment_rules: 'A card''s bonus is a wild card for the skills it lists. Damage is in points: {damage_types}.
    Range and qualities are as the card says. Fights between characters need a Storyteller.'
  note_retests: After a failure, spend 1 Willpower to throw again, once. Merit and overbid retests are
    extra. The last throw stands; a retest is never exceptional.
d6:
  gates: A gate names a level. If your rating reaches it, you pass with no test; if not, you cannot.
    You get every tier you reach. Equipment and Willpower do not count.
