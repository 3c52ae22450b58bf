"""What `show`, `move` and the like do with a Client and an Output. Local commands and SSH commands both call these."""
