"""Les Aventuriers du Rail France: cards, routes and tickets, on three maps."""
