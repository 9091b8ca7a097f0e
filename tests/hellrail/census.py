from railcards.census import census

__all__ = ["census"]
