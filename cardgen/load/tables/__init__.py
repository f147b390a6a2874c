"""CSV files and workbooks to the nodes that YAML would give."""
