"""From HTML to measured pages, through WeasyPrint."""
