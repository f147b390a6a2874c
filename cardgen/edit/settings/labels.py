"""All the wording that cardgen prints, as a list in which to type other words."""

from cardgen.edit.forms.controls import Json, Named
from cardgen.edit.forms.fields import LINE, PROSE
from cardgen.edit.raw_values import RawValue
from cardgen.edit.settings.controls import pairs_in
from cardgen.load.settings.game_file import Settings
from cardgen.load.settings.labels import LabelNames
from cardgen.load.settings.language import printed_words
from cardgen.model.binder_labels import BINDER_LABELS
from cardgen.model.site_labels import SITE_LABELS
from cardgen.rules.words import Words
from cardgen.text import placeholders_in

# What cardgen puts in place of each placeholder.
FILLED_WITH = {
    "a number": "count number total bonus mine other pool level factor willpower exceptional",
    "a name": "name holder",
    "a list of names": "names",
    "an obstacle's name": "obstacle",
    "the names of other obstacles": "others",
    "a character's name": "character",
    "the name of someone who is absent": "absent",
    "the name of a folded note": "fold",
    "a list of things": "things keys",
    "the name of a printed piece": "piece sheets prop",
    "the piece that lies on top": "cover",
    "the piece that lies under it": "covered",
    "a printed code": "code",
    "what it takes to pass": "way tiers needs what",
    "what passing achieves": "action",
    "the name of a skill": "ability skill",
    "the names of skills": "abilities",
    "the name of an attribute": "attribute",
    "the name of a skill or trait": "rating",
    "the character's ratings": "ratings",
    "a difficulty": "difficulty",
    "the list of difficulties": "difficulties",
    "a version's mark": "mark",
    "the marks of versions": "marks",
    "the number of a box": "box boxes",
    "a page's number": "page",
    "the numbers of pages": "pages",
    "the result of the throw": "outcome",
    "an amount of damage": "damage",
    "a type of damage": "damage_type",
    "the list of damage types": "damage_types",
    "the list of ranges": "ranges",
    "what the defender uses": "defence",
    "what the attacker uses": "attack",
    "the attacks that armour is good against": "against",
    "the sentences on what resists what": "exceptions",
    "a chance out of 100": "chance plain retest",
    "when a note is to be opened": "when",
    "a kind of entry, such as weapon": "kind",
    "a size of paper": "paper",
    "a colour of paper": "colour",
    "the name of a field": "field",
    "an envelope's old label": "label",
    "the lowest rating": "lowest",
    "the highest rating": "cap",
    "how much is left": "left",
    "the full amount": "full",
}
MEANINGS = {f"{{{name}}}": words for words, names in FILLED_WITH.items() for name in names.split()}


def labels_control(settings: Settings, given: RawValue) -> Named:
    """A row is saved under its `name`, which is the file's own if the file has that label."""
    names = LabelNames(rules := settings.rules)
    usual = printed_words(settings.game.get("language", "en"), rules, Words({}, {}))
    # As in the loader, the last name for a label is the one that counts.
    typed_names = sorted(given if isinstance(given, dict) else (), key=names.precedence)
    by_key = {key: typed for typed in typed_names for key in names.keys_meant(typed)}
    by_term = {names.terms.find(typed): typed for typed in typed_names}
    rows: dict[str, Json] = {}

    def add(name: str, english: str, text: str, where: str) -> None:
        blanks = [[blank, MEANINGS.get(blank, "")] for blank in placeholders_in(text)]
        row = {"name": name, "english": english, "usual": text, "where": where, "blanks": blanks}
        if rows.setdefault(name, row)["where"] != where:
            rows[name]["where"] = "Everywhere"

    for term in rules.terms():
        add(by_term.get(term, term), term, usual.term(term), "A name in the rules")
    for key, english in names.defaults.items():
        add(by_key.get(key, key), english, usual.labels[key], _where(key))
    for typed in (typed for typed in typed_names if typed not in rows):
        add(typed, typed, typed, "Not printed")
    details = {"rows": list(rows.values())}
    return Named(widget="labels", key=LINE, of=PROSE, divide=pairs_in, details=details)


def _where(key: str) -> str:
    if key in BINDER_LABELS:
        return "For Storytellers"
    return "On phones" if key in SITE_LABELS or key.startswith("site_") else "For players"
