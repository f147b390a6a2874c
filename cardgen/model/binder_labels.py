"""The words of the Storyteller's paper: the binder, the checklists and the reprint slip."""

BINDER_LABELS = {
    "binder": "Storyteller's binder",
    "storytellers_only": "Storytellers only",
    "cast": "Cast",
    "concept": "Concept",
    "pronouns": "Pronouns",
    "code": "Code",
    "ratings": "Ratings",
    "checklists": "Checklists",
    "contains": "Contains",
    "opens": "Opens",
    "type": "Type",
    "in_each": "in each",
    "on_top_of": "{cover}, on top of {covered}",
    "covers": "Lies on top of",
    "stays_empty": "Leave it empty. It is a decoy.",
    "chain": "Locks and keys",
    "chain_key": (
        "Read each row from left to right: what players need, the obstacle, and what they get. "
        "The rows are in an order that works. Nobody can reach a row with a dashed border."
    ),
    "unreachable": "Nobody can reach {obstacle}, because it is behind {others}.",
    "locked_in": "{obstacle} needs {keys}, which players get only after they are past it.",
    "key_unreachable": "{obstacle} needs {keys}, which nobody can get.",
    "fold_unreachable": (
        "Nobody gets {things}, because nobody can get the result at {obstacle} that leads there."
    ),
    "hangs_on_character": "Without {character}, nobody can reach {things}.",
    "hangs_on_throw": (
        "To reach {things}, someone must succeed at {obstacle}. The best chance is {chance}%."
    ),
    "secret_at_home": "{character} is absent, so nobody will open their sealed note: {when}",
    "mentions_absent": "The sheet of {character} mentions {absent}, who is absent.",
    "piece_mentions_absent": "{name} ({kind}, {code}) mentions {absent}, who is absent.",
    "fold_mentions_absent": (
        "A fold with {name} ({code}) mentions {absent}, who is absent. It is marked: {fold}"
    ),
    "names": "Other names",
    "shown": "Shown to the target",
    "preparation": "Printing and cutting",
    "preparation_note": (
        "Print at 100% (actual size). Sheets in all: {count}. Sheets that are listed together "
        "take the same cuts, so stack up to five, with a full one on top."
    ),
    "print_file": "File",
    "printer_paper": "Load the printer with",
    "sheet_count": "Sheets",
    "what_to_do": "What to do",
    "coloured_paper": "{paper}, {colour}",
    "one_sided": "One-sided",
    "two_sided_long": "Two-sided, flipped on the long edge",
    "two_sided_short": "Two-sided, flipped on the short edge",
    "cut_nothing": "There is nothing to cut.",
    "cut_sheet": "Cut sheet {sheets} into {count} pieces.",
    "cut_stack": "Stack sheets {sheets} and cut each into {count} pieces.",
    "trim_sheets": "These sheets hold one piece each, so just cut it out: {sheets}.",
    "and_sheets_alike": "{sheets} and all that look the same",
    "leave_the_rest": "Leave the other sheets whole.",
    "separate_stock": "Separate the pieces along the paper's own lines.",
    "fold_backs": "Fold each piece on its dashed line, with the print outside ({count} in all).",
    "tape_folds": "Fold each flap up over its text and tape it shut ({count} in all).",
    "staple_booklets": (
        "Fold each flap up over its text, and use no tape. Put each booklet's pages in order "
        "behind its cover, and staple the marked corner ({count} in all)."
    ),
    "staple_long_pieces": "Staple each piece that has several sheets ({count} in all).",
    "sign_in": "Sign-in",
    "signature": "Signature",
    "absent": "Absent",
    "focuses": "Focuses",
    "granted_by": "Granted by",
    "stuffing": "Filling the envelopes",
    "setting_up": "Setting up and clearing away",
    "set_up_boxes": (
        "Tick the first box when you put a thing out, and the second when you take it back."
    ),
    "who_holds_what": "Who has what",
    "chart": "Who can get past each obstacle",
    "chart_key": (
        "Each number is that character's best chance in per cent, without retests. ✓ means that "
        "they always succeed."
    ),
    "chart_too_large": (
        "This game is too large for a chart on paper. Run cardgen audit to see the chances."
    ),
    "certain": "Certain",
    "chance": "{plain}% ({retest}% with a retest)",
    "nobody": "nobody",
    "everyone": "everyone",
    "the_rest": "everyone else",
    "and_more": "{names} and {count} more",
    "nobody_passes": "{obstacle}: nobody has {way}.",
    "blocked": "Nobody can get past {obstacle}.",
    "way_lost": "{obstacle}: nobody has {way}, but there is another way past.",
    "with_an_item": "once they have the item: {names}",
    "one_passes": "{obstacle}: only {character} has {way}.",
    "automatic_for_all": "{obstacle} stops nobody, because everyone is sure to get past it.",
    "not_needed": "No obstacle needs {character}.",
    "left_at_home": "{prop} will be missing, because it comes into the game only with {character}.",
    "characters": "Characters",
    "weapons": "Weapons",
    "items": "Items",
    "obstacles": "Obstacles",
    "handouts": "Handouts",
    "locations": "Locations",
    "index": "Index by code",
    "id": "Id",
    "name": "Name",
    "description": "Description",
    "text": "Text",
    "effect": "Effect",
    "st_notes": "Storyteller notes",
    "see_the_piece": "*This text is long, so read it on the printed piece.*",
    "with_st_text": "{field}, in full",
    "goes_to": "Goes to",
    "slip": "Reprint slip",
    "slip_note": (
        "Open only the envelopes listed here. The binder that you printed earlier does not show "
        "these changes."
    ),
    "throw_away": "Throw away what you take out or replace, unless the slip says to keep it.",
    "take_out": "Take out",
    "put_in": "Put in",
    "replace": "Replace",
    "replace_page": "Replace page {pages}",
    "replace_pages": "Replace pages {pages}",
    "new_page": "of {piece}. The new page is version {marks}.",
    "new_pages": "of {piece}. The new pages are versions {marks}.",
    "take_out_envelope": "Take out the whole envelope",
    "put_in_envelope": "Put in the whole envelope",
    "lay": "Move",
    "lift": "Move",
    "no_longer_on": "{cover}, so that it no longer hides {covered}",
    "whole_booklet": "the whole booklet",
    "staple_again": "To change part of a booklet, take out its staple and then staple it again.",
    "new_envelope": "This is a new envelope.",
    "left_over": (
        "You may have new pieces left over. If this slip does not list one, the envelopes already "
        "have it."
    ),
    "keep_for": "keep it for {holder}",
    "was_labelled": "Until now this envelope was called {label}.",
    "several_envelopes": (
        "When you are done, you should have {count} with this label, each holding {things}. "
        "The lines below give the totals for all of them."
    ),
    "send_again": "Files to send again",
    "send_again_note": (
        "Record this reprint as printed, and then bring the players' files up to date. "
        "If these players already have their files, send them the new ones."
    ),
    "already_printed": "already printed: it was with {holder}",
}
