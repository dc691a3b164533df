"""The first screen, the table, the summary and the result."""
