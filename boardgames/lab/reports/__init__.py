"""Reports and summaries as figures, charts, text and web pages."""
