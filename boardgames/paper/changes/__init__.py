"""Printing a part of a kit: one kind of thing, or only what changed since an earlier version."""
