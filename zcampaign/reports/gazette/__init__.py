"""The gazette: a front page for each day. Facts are gathered, then ranked, and worded last."""
