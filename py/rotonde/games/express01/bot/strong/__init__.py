"""The `strong` bot: whole turns are sketched, and the best are tried against the replies to them."""
