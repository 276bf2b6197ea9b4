"""Tests of the real `rollalong bot` process, as its owner runs it."""
