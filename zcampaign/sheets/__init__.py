"""Paper: one module a sheet, on the shared parts. `printing` is the way in."""
