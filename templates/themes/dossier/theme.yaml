accent: "#124f66"
ink: "#111619"
display_font: IBM Plex Mono
text_font: Fira Sans
