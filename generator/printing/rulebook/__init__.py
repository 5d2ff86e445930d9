"""The booklet: a template makes blocks, blocks become slabs, and slabs flow into columns."""
