"""From a face's template and data to its HTML and stylesheets."""
