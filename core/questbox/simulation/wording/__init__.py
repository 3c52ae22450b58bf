"""A run's numbers as sentences and table rows, which the terminal and the HTML report share."""
