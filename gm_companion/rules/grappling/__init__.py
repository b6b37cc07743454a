"""Tanzor the Strong's challenge: holds, pressure and pins at a fairground booth."""
