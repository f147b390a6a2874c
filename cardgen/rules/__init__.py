"""The rule systems: vocabulary as data, resolution as pure functions, no I/O."""

from cardgen.rules.d6_ruleset import D6
from cardgen.rules.met_ruleset import MET
from cardgen.rules.no_ruleset import NONE
from cardgen.rules.ruleset import Ruleset

RULESETS: dict[str, Ruleset] = {ruleset.name: ruleset for ruleset in (MET, D6, NONE)}
