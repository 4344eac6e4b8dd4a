"""Whole positions that fit what a seat knows, made by imagining the past that it did not see."""
