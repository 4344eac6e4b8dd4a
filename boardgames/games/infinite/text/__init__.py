"""Its events, refusals and hints in words."""
