"""Compare the working tree with a release, through the public surface alone. It is not part of CI."""
