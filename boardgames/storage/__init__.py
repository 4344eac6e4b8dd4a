"""All reading and writing of files: records, settings, house rules, sheets and outputs."""
