"""Every printed word that is not a rule. `labels:` in game.yaml replaces any of them."""

from cardgen.model.site_labels import SITE_LABELS
from cardgen.rules.ruleset import Ruleset

PAPER_LABELS = {
    "character": "Character",
}


def default_labels(rules: Ruleset) -> dict[str, str]:
    return {**PAPER_LABELS, **SITE_LABELS, **rules.wording}
