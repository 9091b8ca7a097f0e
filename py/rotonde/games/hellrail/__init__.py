"""HellRail, Third Perdition, by James Kyle."""
