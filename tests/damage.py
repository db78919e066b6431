from apps.releases.verify import altered_rows, damaged_releases


def find_damage():
    """All that `contentdb verify` would report."""
    yield from damaged_releases()
    yield from altered_rows()
