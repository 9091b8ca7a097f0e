"""FrachtExpress, by James Kyle."""
