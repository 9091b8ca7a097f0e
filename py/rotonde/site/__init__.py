"""Builds, serves and measures the static site. Never shipped to the browser."""
