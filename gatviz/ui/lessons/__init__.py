"""The parts of the Lessons page."""

from pathlib import Path

STYLE = f"<style>{Path(__file__).with_name('lessons.css').read_text(encoding='utf-8')}</style>"
