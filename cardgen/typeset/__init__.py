"""Templates into measured faces, through WeasyPrint. It knows nothing of games."""
