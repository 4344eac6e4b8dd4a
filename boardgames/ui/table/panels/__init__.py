"""The parts that a table is put together from."""
