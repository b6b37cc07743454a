"""Publishing a campaign, and reading the folder back as a browser would."""

import posixpath
import re
from html.parser import HTMLParser

from gm_companion.website.publishing import publish


def files_in(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def published(campaign):
    folder = campaign.path.parent / "site"
    publish(campaign.path, campaign.path_to_read, folder)
    return files_in(folder)


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.text, self.links, self.names = "", [], set()
        self.feed(data.decode())

    def handle_starttag(self, tag, attrs):
        self.names |= {tag, *dict(attrs)}
        self.links += [value for name, value in attrs if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def page(site, pattern):
    """The one page whose path matches."""
    (path,) = (path for path in site if re.fullmatch(rf"{pattern}\.html", path))
    return Page(site[path])


def assert_linked(site):
    """Every link leads to a file in the folder, and every file can be reached from the front page."""
    reached, waiting = set(), ["index.html"]
    while waiting:
        if (path := waiting.pop()) in reached:
            continue
        reached.add(path)
        links = Page(site[path]).links if path.endswith(".html") else []
        links += re.findall(r"url\((.*?)\)", site[path].decode()) if path.endswith(".css") else []
        waiting += (posixpath.normpath(posixpath.join(posixpath.dirname(path), each)) for each in links)
    assert reached == {path for path in site if not path.startswith(".")}
