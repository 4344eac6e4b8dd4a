"""Measurements of speed, strength and agreement with the rules’ reference figures."""
