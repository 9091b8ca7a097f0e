"""The rules, by topic. Each function changes or questions a `FranceState`."""
