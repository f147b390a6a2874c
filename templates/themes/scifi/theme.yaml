accent: "#1b3f94"
ink: "#0d1220"
display_font: Chakra Petch
text_font: Fira Sans
