"""The parts of a career page that only a wrestler has."""
