"""Open faces in the forms that screens, simulators and print shops take."""
