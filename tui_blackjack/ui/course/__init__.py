"""The course: guided hands, lessons, the exam and counting."""
