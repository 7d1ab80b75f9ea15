from gatviz.readers.graphs import understand


def sketch(data, **options):
    """The nodes in order, then the sorted edges: "a b c | a>b b>c", with - where undirected."""
    graph = understand(data, **options).graph
    if graph.is_directed():
        edges = [f"{source}>{target}" for source, target in graph.edges]
    else:
        edges = ["-".join(sorted(edge)) for edge in graph.edges]
    return " ".join([*graph, "|", *sorted(edges)])
