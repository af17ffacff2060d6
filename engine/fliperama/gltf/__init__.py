"""glTF 2.0 both ways, in numpy alone, so that replacing a model works wherever the games do."""
