packages:
  - packages/*
  - apps/*
# Without this, an install with no terminal aborts when the store has moved.
confirmModulesPurge: false
