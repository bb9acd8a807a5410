"""Rules as data: the shape of a pack, and how packs are loaded, checked, overlaid, read and rolled."""
