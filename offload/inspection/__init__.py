"""What the compiler made of a source: declarations, resources, IR, assembly, advice, a report."""
