"""The typed commands, which the shell and the live screen share. Each calls the service and returns a Reply."""
