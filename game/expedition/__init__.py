"""Battles joined by travel, rest and attrition."""
