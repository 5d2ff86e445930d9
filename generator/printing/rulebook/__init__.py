"""The booklet: a template makes blocks, each block is set as flow items, and those fill the columns."""
