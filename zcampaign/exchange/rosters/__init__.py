"""Reading gangs from spreadsheets: a file becomes cells, cells become blocks, and blocks become gangs."""
