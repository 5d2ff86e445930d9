"""The commands of pnp. Each imports what it needs only when it runs."""
