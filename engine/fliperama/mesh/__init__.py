"""The shape kit: solids, flat vector art and jointed models. Pure numpy."""
