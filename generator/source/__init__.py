"""Files in, frozen and typed records out, with every problem located."""
