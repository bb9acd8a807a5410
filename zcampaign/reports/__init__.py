"""Read-only views of a campaign, as plain values. The window, the sheets and the exports all read these."""
