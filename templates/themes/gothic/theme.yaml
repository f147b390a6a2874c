accent: "#7a1222"
ink: "#161114"
display_font: Spectral
text_font: Spectral
