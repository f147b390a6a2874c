# Python and Pango for an install that needs no administrator. README.md has the steps.
name: cardgen
channels:
  - conda-forge
  - nodefaults
dependencies:
  # The last Python with a pikepdf wheel for macOS 13 on Apple silicon.
  - python=3.12
  - pango
  - harfbuzz
  - pip
  - pip:
      # The README's command needs its --backend option.
      - pipx>=1.22
