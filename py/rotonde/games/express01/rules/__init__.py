"""The rules of Express 01, one topic to a file."""
