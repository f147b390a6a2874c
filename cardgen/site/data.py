"""What the site's script knows. It is made from rules and words alone, so no story can reach it."""

from typing import Any

from cardgen.model.site_labels import SITE_LABELS
from cardgen.rules import fragment
from cardgen.rules.mechanics import Gate
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import Vocabulary
from cardgen.rules.words import Words


def site_data(rules: Ruleset, words: Words) -> dict[str, Any]:
    """What is keyed by a game's own names is a list of pairs: ordered, and with no prototype."""
    tier = Gate("", 1)
    return {
        "tables": rules.tables(),
        "gate": {"below": tier.met_at(0), "equal": tier.met_at(1), "above": tier.met_at(2)},
        "attributes": _rated(rules.attributes),
        "abilities": _rated(rules.abilities),
        "difficulties": sorted(rules.difficulties.items(), key=lambda named: named[1]),
        "automatic_success": rules.automatic_success,
        "exceptional_bonus": rules.exceptional_bonus,
        "bonus": {"lowest": rules.lowest_bonus, "cap": rules.bonus_cap},
        # Only these: a game's labels for paper may well name its story.
        "labels": {key: words.labels[key] for key in (*SITE_LABELS, *rules.wording)},
        "terms": [(name, words.term(name)) for name in rules.terms()],
        "format": {
            "version": fragment.VERSION,
            "digits": fragment.DIGITS,
            "names": list(fragment.NAME_CODES),
            "number_base": fragment.NUMBER_BASE,
            "first_ways_head": fragment.FIRST_WAYS_HEAD,
            "with_field": fragment.WITH_FIELD,
            "packed": fragment.PACKED,
            "spelt": fragment.SPELT,
            "text_end": fragment.TEXT_END,
            "check_prime": fragment.CHECK_PRIME,
            "check_factor": fragment.CHECK_FACTOR,
        },
    }


def _rated(vocabulary: Vocabulary) -> dict[str, Any]:
    return {"names": vocabulary.names, "lowest": vocabulary.lowest, "cap": vocabulary.cap}
