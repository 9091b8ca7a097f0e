"""Express 01: track, shares and payouts, on Germany and the USA."""
