"""Honors: feats of unaided play, each earned once. See docs/honors.md."""
