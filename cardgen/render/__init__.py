"""Views become faces: Jinja, then WeasyPrint, in worker processes and behind a cache."""
