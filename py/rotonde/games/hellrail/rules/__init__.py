"""The rules that HellRail adds to those of `railcards`."""
