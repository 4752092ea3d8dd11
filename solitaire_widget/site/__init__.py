"""Builds a course as a static web site, in which Python runs in the browser."""
