"""Pages that open over a table: rules, summary and review."""
