"""The season on paper. It loads ReportLab, so it is imported only when something is printed."""
