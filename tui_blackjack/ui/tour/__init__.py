"""The screens of the tour, the daily shoe and single tournaments."""
