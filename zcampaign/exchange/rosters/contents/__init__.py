"""Reading what the layout has found into gangs, with their members, stores and vehicles."""
