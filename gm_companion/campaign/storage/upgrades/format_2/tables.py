"""The tables of format 2, as `tests/durability/make_format.py` wrote them."""

TABLES = """
CREATE TABLE appearances (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    bout_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    side INTEGER,
    verdict VARCHAR,
    FOREIGN KEY(bout_id) REFERENCES bouts (id) ON DELETE CASCADE,
    FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE beats (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    storyline_id INTEGER NOT NULL,
    text VARCHAR NOT NULL,
    secret BOOLEAN NOT NULL,
    show_id INTEGER,
    bout_id INTEGER,
    date VARCHAR NOT NULL,
    moment INTEGER NOT NULL,
    FOREIGN KEY(storyline_id) REFERENCES storylines (id) ON DELETE CASCADE,
    FOREIGN KEY(show_id) REFERENCES shows (id) ON DELETE SET NULL,
    FOREIGN KEY(bout_id) REFERENCES bouts (id) ON DELETE SET NULL
);
CREATE TABLE bout_bodies (
    id INTEGER NOT NULL,
    "plan" VARCHAR,
    state VARCHAR,
    pending_result VARCHAR,
    PRIMARY KEY (id),
    FOREIGN KEY(id) REFERENCES bouts (id) ON DELETE CASCADE
);
CREATE TABLE bouts (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    game VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    status VARCHAR NOT NULL,
    show_id INTEGER,
    position INTEGER NOT NULL,
    title_id INTEGER,
    name VARCHAR NOT NULL,
    search VARCHAR NOT NULL,
    date VARCHAR NOT NULL,
    result VARCHAR NOT NULL,
    stars INTEGER,
    rating DOUBLE,
    started_moment INTEGER,
    posted_moment INTEGER,
    shared_entries INTEGER NOT NULL,
    FOREIGN KEY(show_id) REFERENCES shows (id) ON DELETE SET NULL,
    FOREIGN KEY(title_id) REFERENCES titles (id) ON DELETE SET NULL
);
CREATE TABLE day_labels (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    date VARCHAR NOT NULL,
    label VARCHAR NOT NULL,
    UNIQUE (date)
);
CREATE TABLE entries (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    bout_id INTEGER,
    kind VARCHAR NOT NULL,
    data VARCHAR NOT NULL,
    FOREIGN KEY(bout_id) REFERENCES bouts (id) ON DELETE CASCADE
);
CREATE TABLE face_counts (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    sides INTEGER NOT NULL,
    face INTEGER NOT NULL,
    typed BOOLEAN NOT NULL,
    times INTEGER NOT NULL
);
CREATE TABLE history (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    label VARCHAR NOT NULL,
    place VARCHAR NOT NULL,
    undone BOOLEAN NOT NULL,
    rolled_bout INTEGER,
    changes BLOB NOT NULL
);
CREATE TABLE journal (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    date VARCHAR NOT NULL,
    text VARCHAR NOT NULL,
    search VARCHAR NOT NULL,
    public BOOLEAN NOT NULL
);
CREATE TABLE mentions (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    note_id INTEGER NOT NULL,
    written VARCHAR NOT NULL,
    person_id INTEGER,
    show_id INTEGER,
    title_id INTEGER,
    storyline_id INTEGER,
    FOREIGN KEY(note_id) REFERENCES journal (id) ON DELETE CASCADE,
    FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE,
    FOREIGN KEY(show_id) REFERENCES shows (id) ON DELETE CASCADE,
    FOREIGN KEY(title_id) REFERENCES titles (id) ON DELETE CASCADE,
    FOREIGN KEY(storyline_id) REFERENCES storylines (id) ON DELETE CASCADE
);
CREATE TABLE narrations (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    show_id INTEGER,
    bout_id INTEGER,
    turn INTEGER NOT NULL,
    text_before VARCHAR NOT NULL,
    text_after VARCHAR NOT NULL,
    wording VARCHAR NOT NULL,
    posted BOOLEAN NOT NULL,
    FOREIGN KEY(show_id) REFERENCES shows (id) ON DELETE CASCADE,
    FOREIGN KEY(bout_id) REFERENCES bouts (id) ON DELETE CASCADE
);
CREATE TABLE people (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    game VARCHAR NOT NULL,
    name VARCHAR NOT NULL,
    name_key VARCHAR NOT NULL,
    search VARCHAR NOT NULL,
    summary VARCHAR NOT NULL,
    player BOOLEAN NOT NULL,
    retired BOOLEAN NOT NULL,
    sheet VARCHAR NOT NULL
);
CREATE TABLE portraits (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL,
    image VARCHAR NOT NULL,
    FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE postings (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    bout_id INTEGER,
    person_id INTEGER,
    show_id INTEGER,
    moment INTEGER NOT NULL,
    date VARCHAR NOT NULL,
    kind VARCHAR NOT NULL,
    data VARCHAR NOT NULL,
    FOREIGN KEY(bout_id) REFERENCES bouts (id) ON DELETE CASCADE,
    FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE,
    FOREIGN KEY(show_id) REFERENCES shows (id) ON DELETE SET NULL
);
CREATE TABLE settings (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "key" VARCHAR NOT NULL,
    value VARCHAR NOT NULL,
    UNIQUE ("key")
);
CREATE TABLE shows (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    kind VARCHAR NOT NULL,
    name VARCHAR NOT NULL,
    date VARCHAR NOT NULL,
    town VARCHAR NOT NULL,
    venue VARCHAR NOT NULL,
    attendance INTEGER NOT NULL,
    star_factor INTEGER,
    started BOOLEAN NOT NULL,
    search VARCHAR NOT NULL,
    details VARCHAR NOT NULL
);
CREATE TABLE storyline_bouts (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    storyline_id INTEGER NOT NULL,
    bout_id INTEGER NOT NULL,
    belongs BOOLEAN NOT NULL,
    FOREIGN KEY(storyline_id) REFERENCES storylines (id) ON DELETE CASCADE,
    FOREIGN KEY(bout_id) REFERENCES bouts (id) ON DELETE CASCADE
);
CREATE TABLE storyline_people (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    storyline_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    FOREIGN KEY(storyline_id) REFERENCES storylines (id) ON DELETE CASCADE,
    FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE storylines (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    game VARCHAR NOT NULL,
    name VARCHAR NOT NULL,
    summary VARCHAR NOT NULL,
    "plan" VARCHAR NOT NULL,
    search VARCHAR NOT NULL,
    date VARCHAR NOT NULL,
    ended BOOLEAN NOT NULL,
    until VARCHAR
);
CREATE TABLE team_events (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    team_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    date VARCHAR NOT NULL,
    moment INTEGER NOT NULL,
    joined BOOLEAN NOT NULL,
    FOREIGN KEY(team_id) REFERENCES teams (id) ON DELETE CASCADE,
    FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE team_members (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    team_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    FOREIGN KEY(team_id) REFERENCES teams (id) ON DELETE CASCADE,
    FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE teams (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    name VARCHAR NOT NULL
);
CREATE TABLE title_events (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    title_id INTEGER NOT NULL,
    bout_id INTEGER,
    moment INTEGER NOT NULL,
    date VARCHAR NOT NULL,
    holder VARCHAR NOT NULL,
    note VARCHAR NOT NULL,
    counted INTEGER NOT NULL,
    FOREIGN KEY(title_id) REFERENCES titles (id) ON DELETE CASCADE,
    FOREIGN KEY(bout_id) REFERENCES bouts (id) ON DELETE CASCADE
);
CREATE TABLE title_holders (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    event_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    FOREIGN KEY(event_id) REFERENCES title_events (id) ON DELETE CASCADE,
    FOREIGN KEY(person_id) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE titles (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    game VARCHAR NOT NULL,
    name VARCHAR NOT NULL,
    retired BOOLEAN NOT NULL
);
CREATE TABLE undone_rolls (
    id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    step INTEGER NOT NULL,
    bout INTEGER NOT NULL,
    hidden BOOLEAN NOT NULL
);
"""

INDEXES = """
CREATE INDEX active_people ON people (game, retired, player DESC, name_key);
CREATE INDEX bouts_by_rating ON bouts (game, status, rating);
CREATE INDEX bouts_by_status ON bouts (game, status);
CREATE INDEX bouts_in_order ON bouts (date, started_moment, id, game, status, stars, search);
CREATE INDEX burned_towns ON postings (kind, data) WHERE kind = 'burned_town';
CREATE UNIQUE INDEX face_counts_by_die ON face_counts (sides, face, typed);
CREATE INDEX injuries_by_length ON postings (kind, json_extract(data, '$.shows')) WHERE kind =
    'injury' AND json_valid(data);
CREATE INDEX ix_appearances_bout_id ON appearances (bout_id);
CREATE INDEX ix_appearances_person_id ON appearances (person_id);
CREATE INDEX ix_beats_bout_id ON beats (bout_id);
CREATE INDEX ix_beats_show_id ON beats (show_id);
CREATE INDEX ix_beats_storyline_id ON beats (storyline_id);
CREATE INDEX ix_bouts_show_id ON bouts (show_id);
CREATE INDEX ix_bouts_title_id ON bouts (title_id);
CREATE INDEX ix_entries_bout_id ON entries (bout_id);
CREATE INDEX ix_journal_date ON journal (date);
CREATE INDEX ix_mentions_note_id ON mentions (note_id);
CREATE INDEX ix_mentions_person_id ON mentions (person_id);
CREATE INDEX ix_mentions_show_id ON mentions (show_id);
CREATE INDEX ix_mentions_storyline_id ON mentions (storyline_id);
CREATE INDEX ix_mentions_title_id ON mentions (title_id);
CREATE INDEX ix_narrations_bout_id ON narrations (bout_id);
CREATE INDEX ix_narrations_show_id ON narrations (show_id);
CREATE INDEX ix_portraits_person_id ON portraits (person_id);
CREATE INDEX ix_postings_bout_id ON postings (bout_id);
CREATE INDEX ix_postings_person_id ON postings (person_id);
CREATE INDEX ix_postings_show_id ON postings (show_id);
CREATE INDEX ix_storyline_bouts_bout_id ON storyline_bouts (bout_id);
CREATE INDEX ix_storyline_bouts_storyline_id ON storyline_bouts (storyline_id);
CREATE INDEX ix_storyline_people_person_id ON storyline_people (person_id);
CREATE INDEX ix_storyline_people_storyline_id ON storyline_people (storyline_id);
CREATE INDEX ix_team_events_person_id ON team_events (person_id);
CREATE INDEX ix_team_events_team_id ON team_events (team_id);
CREATE INDEX ix_team_members_person_id ON team_members (person_id);
CREATE INDEX ix_team_members_team_id ON team_members (team_id);
CREATE INDEX ix_title_events_bout_id ON title_events (bout_id);
CREATE INDEX ix_title_events_title_id ON title_events (title_id);
CREATE INDEX ix_title_holders_event_id ON title_holders (event_id);
CREATE INDEX ix_title_holders_person_id ON title_holders (person_id);
CREATE INDEX open_beats ON beats (date, bout_id, show_id);
CREATE UNIQUE INDEX people_by_name ON people (game, name_key);
CREATE INDEX people_listed ON people (game, name_key, name, search, summary, player, retired);
CREATE INDEX people_to_watch ON people (id) WHERE instr(sheet, '"overused"') OR instr(sheet,
    '"established"');
CREATE INDEX postings_by_kind ON postings (kind);
CREATE INDEX postings_of_person ON postings (person_id, kind, moment);
CREATE INDEX public_notes ON journal (public, date);
CREATE INDEX shows_in_order ON shows (kind, date, id);
CREATE INDEX storylines_in_order ON storylines (ended, id DESC);
CREATE INDEX title_events_in_order ON title_events (title_id, date, moment);
"""

DEFAULTS: dict[str, dict[str, object]] = {
    "appearances": {"side": None, "verdict": None},
    "beats": {"show_id": None, "bout_id": None, "moment": 0},
    "bout_bodies": {"plan": None, "state": None, "pending_result": None},
    "bouts": {
        "kind": "bout",
        "show_id": None,
        "position": 0,
        "title_id": None,
        "name": "",
        "search": "",
        "date": "",
        "result": "",
        "stars": None,
        "rating": None,
        "started_moment": None,
        "posted_moment": None,
        "shared_entries": 0,
    },
    "day_labels": {},
    "entries": {"bout_id": None},
    "face_counts": {},
    "history": {"rolled_bout": None},
    "journal": {"public": False},
    "mentions": {"person_id": None, "show_id": None, "title_id": None, "storyline_id": None},
    "narrations": {"show_id": None, "bout_id": None, "posted": False},
    "people": {},
    "portraits": {},
    "postings": {"bout_id": None, "person_id": None, "show_id": None},
    "settings": {},
    "shows": {
        "kind": "show",
        "town": "",
        "venue": "",
        "attendance": 0,
        "star_factor": None,
        "started": False,
        "search": "",
        "details": "{}",
    },
    "storyline_bouts": {},
    "storyline_people": {},
    "storylines": {"summary": "", "plan": "", "ended": False, "until": None},
    "team_events": {},
    "team_members": {},
    "teams": {},
    "title_events": {"bout_id": None, "note": "", "counted": 0},
    "title_holders": {},
    "titles": {"retired": False},
    "undone_rolls": {"hidden": False},
}
