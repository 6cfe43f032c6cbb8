"""What several readers use: the builder's vocabulary, values, grammars and guards."""
