"""Set-up, catalogs and packaging."""
