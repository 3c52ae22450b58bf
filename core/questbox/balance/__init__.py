"""`questbox balance`: searching for the components that make a game meet a designer's goals."""
