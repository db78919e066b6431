"""The translators' page: a part of the grid of some strings, with room for long texts."""
