"""What web pages are made with: the templates, and their pictures, charts, map and typeface."""
