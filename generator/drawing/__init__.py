"""One component at a time: from its layout to shapes on a canvas."""
