"""Reading and running a game file, and guarding against its mistakes, not against malice."""
