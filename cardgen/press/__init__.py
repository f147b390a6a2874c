"""Pieces onto paper, pages into PDFs, and PDFs safely onto disk."""
