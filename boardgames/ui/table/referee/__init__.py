"""The referee's mode, in which anything on the table can be changed."""
