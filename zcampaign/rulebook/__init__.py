"""Rules as data: the shape of a rules pack, and how it is loaded, checked, house-ruled and rolled on."""
