"""The words of the reference site that are not rules."""

SITE_LABELS: dict[str, str] = {}
