"""Deals as text that people pass around: deal details, PBN and links."""
