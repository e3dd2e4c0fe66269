# Each generator has a folder of its own.
