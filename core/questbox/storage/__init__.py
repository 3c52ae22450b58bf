"""Games on disk: the file format, safe writing, locks, and files that several terminals share."""
