"""What was paid, against what is due."""
