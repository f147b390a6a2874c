accent: "#000000"
ink: "#000000"
display_font: Alegreya Sans
text_font: Alegreya Sans
