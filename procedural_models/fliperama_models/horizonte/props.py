"""What people hold and wear for a while."""

BUILDERS = ()
