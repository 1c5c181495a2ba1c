-- Format 1. What later formats add is in migrations.py.

CREATE TABLE game (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    state BLOB NOT NULL
);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    table_name TEXT NOT NULL,
    mistake INTEGER NOT NULL,
    split INTEGER NOT NULL,
    swing INTEGER NOT NULL,  -- the most cents that one person won or lost
    seed TEXT NOT NULL,
    cut INTEGER NOT NULL,
    line BLOB NOT NULL,  -- of the hand history, without the seed
    decisions BLOB NOT NULL
);

-- Each of the history's filters has an index that is already in the order of its list.
CREATE INDEX rounds_at_table ON rounds (table_name);
CREATE INDEX mistakes ON rounds (id) WHERE mistake;
CREATE INDEX mistakes_at_table ON rounds (table_name) WHERE mistake;
CREATE INDEX splits ON rounds (id) WHERE split;
CREATE INDEX splits_at_table ON rounds (table_name) WHERE split;
CREATE INDEX swings ON rounds (swing);
CREATE INDEX swings_at_table ON rounds (table_name, swing);

-- Statistics are running sums, so reading them never walks the rounds. `kind` and `name` are the
-- scope: all time, a table, a sitting (whose name is a number) or a drill.
CREATE TABLE tallies (
    kind TEXT, name, person TEXT,
    series TEXT,
    tally BLOB NOT NULL,
    PRIMARY KEY (kind, name, person, series)
) WITHOUT ROWID;

-- Evenly spaced earlier values of each tally, for plots.
CREATE TABLE trails (
    kind TEXT, name, person TEXT,
    series TEXT, count INTEGER,
    tally BLOB NOT NULL,
    PRIMARY KEY (kind, name, person, series, count)
) WITHOUT ROWID;

CREATE TABLE cells (
    kind TEXT, name, person TEXT,
    chart_row TEXT, upcard INTEGER,
    asked INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    cost REAL NOT NULL,  -- in bets
    best TEXT NOT NULL,  -- at the latest miss
    PRIMARY KEY (kind, name, person, chart_row, upcard)
) WITHOUT ROWID;

CREATE TABLE notes (
    person TEXT, key TEXT,
    value BLOB NOT NULL,
    PRIMARY KEY (person, key)
);
