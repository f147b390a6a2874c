"""What the site's script knows. It is made from rules and words alone, so no story can reach it."""

from typing import Any

from cardgen.model.site_labels import SITE_LABELS
from cardgen.rules import sheet_fragment, spelling
from cardgen.rules.mechanics import Pool
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import WILLPOWER, Vocabulary
from cardgen.rules.words import Words


def site_data(rules: Ruleset, words: Words) -> dict[str, Any]:
    """What is keyed by a game's own names is a list of pairs: ordered, and with no prototype."""
    defences = rules.defences(words)
    abilities = ("", *rules.abilities.names)
    return {
        "tables": rules.tables(),
        "resolves": rules.resolves,
        "has_challenges": rules.has_challenges,
        "attributes": _rated(rules.attributes),
        "abilities": _rated(rules.abilities),
        "difficulties": sorted(rules.difficulties.items(), key=lambda named: named[1]),
        "automatic_success": rules.automatic_success,
        "exceptional_bonus": rules.exceptional_bonus,
        "bonus": {"lowest": rules.lowest_bonus, "cap": rules.bonus_cap},
        # Only these: a game's labels for paper may well name its story.
        "labels": {key: words.labels[key] for key in (*SITE_LABELS, *rules.wording)},
        "terms": [(name, words.term(name)) for name in (*words.terms, WILLPOWER)],
        "willpower": WILLPOWER,
        "pools": [
            {"name": name, "pool": _terms(pool), "isDefence": name in defences}
            for name, pool in rules.named_pools(words).items()
        ],
        "resisting": [
            (attribute, [(name, rules.resisting(attribute, name)) for name in abilities])
            for attribute in rules.attributes.names
        ],
        "format": {
            "digits": spelling.DIGITS,
            "names": list(spelling.NAME_CODES_2),
            "attributes": spelling.CODED_ATTRIBUTES,
            "number_base": spelling.NUMBER_BASE,
            "first_ways_head": spelling.FIRST_WAYS_HEAD,
            "first_sheet_head": spelling.FIRST_SHEET_HEAD,
            "with_fields": sheet_fragment.WITH_FIELDS,
            "hash_prime": sheet_fragment.HASH_PRIME,
            "with_field": spelling.WITH_FIELD,
            "packed": spelling.PACKED,
            "spelt": spelling.SPELT,
            "text_end": spelling.TEXT_END,
            "check_prime": spelling.CHECK_PRIME,
            "check_factor": spelling.CHECK_FACTOR,
        },
    }


def _rated(vocabulary: Vocabulary) -> dict[str, Any]:
    return {"names": vocabulary.names, "lowest": vocabulary.lowest, "cap": vocabulary.cap}


def _terms(pool: Pool) -> list[dict[str, Any]]:
    return [{"isSkill": term.is_skill, "names": term.names} for term in pool]
