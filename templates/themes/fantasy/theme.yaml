accent: "#2c5230"
ink: "#1c1810"
display_font: Marcellus
text_font: Alegreya Sans
