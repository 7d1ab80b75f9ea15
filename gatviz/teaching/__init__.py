"""Lessons, quizzes and question sheets."""
