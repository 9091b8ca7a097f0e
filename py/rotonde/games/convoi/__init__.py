"""Convoi Express (Switch & Signal), by David Thompson: a co-operative game of signals and switches."""
