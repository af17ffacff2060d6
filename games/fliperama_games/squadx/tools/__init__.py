"""The subcommands that balance Squad-X."""
