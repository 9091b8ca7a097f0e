"""The rules that FrachtExpress adds to those of `railcards`."""
