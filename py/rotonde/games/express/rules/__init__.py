"""The rules of Express, by topic. `flow` says which of them applies now."""
