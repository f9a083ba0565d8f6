# Saving, loading and clearing progress.
