"""The pages, and the links between them."""

# Not `st.navigation`: beside a pages/ folder, it loses deep links on a freshly started server.
PAGES = {"Explore": "app.py"} | {
    title: f"pages/{title.lower()}.py" for title in ("Lessons", "Layers", "Depth", "Structure")
}
