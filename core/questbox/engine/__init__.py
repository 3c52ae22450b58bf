"""What every game is built from. It knows no game, file or terminal."""
