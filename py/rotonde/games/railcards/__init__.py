"""A library: the track, movement and cargo that FrachtExpress and HellRail share."""
