"""Quicker ways through WeasyPrint. None of them may change a page."""
