"""All the gangs together: supplies, shortages, trends and standings."""
