"""The browser's storage as typed values: declaring, reading, writing and backing them up."""
