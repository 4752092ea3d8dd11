-- The tables. Released versions never change: a later release appends its own.
-- A statement ends with a semicolon at the end of its line.

-- Version 1

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    variant TEXT NOT NULL,
    number TEXT NOT NULL,      -- the deal's number, or ''
    start TEXT NOT NULL,       -- a record with all 52 cards and no moves
    started TEXT NOT NULL,     -- ISO 8601, UTC
    updated TEXT NOT NULL,
    turn INTEGER NOT NULL,     -- highest for the game last in play, whatever the clock says
    revision INTEGER NOT NULL, -- counts changes, so that a second writer is noticed
    played INTEGER NOT NULL,   -- 0 for a deal that waits on the table
    headers TEXT NOT NULL,     -- a JSON object
    cursor INTEGER NOT NULL,   -- a node
    moves INTEGER NOT NULL,    -- from the start to the cursor
    outcome TEXT NOT NULL,     -- at the cursor
    seconds REAL NOT NULL
);
CREATE INDEX games_by_turn ON games (turn);
CREATE TABLE nodes (
    game INTEGER NOT NULL REFERENCES games (id),
    node INTEGER NOT NULL,     -- 0 is the start; a parent is lower than its children
    parent INTEGER,
    place INTEGER NOT NULL,    -- among the parent's children; 0 is the main line
    move TEXT,
    automatic INTEGER NOT NULL,
    comment TEXT NOT NULL,
    mark TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (game, node)
) WITHOUT ROWID;

-- Version 2

-- The words of circumstances.py, parted by spaces.
ALTER TABLE games ADD COLUMN aids TEXT NOT NULL DEFAULT '';
UPDATE games SET aids = 'unknown' WHERE played;
CREATE TABLE puzzles (
    key TEXT PRIMARY KEY,      -- see puzzles/sets.py
    theme TEXT NOT NULL,       -- or ''
    result TEXT NOT NULL,      -- the best so far: 'missed', 'helped' or 'first-try'
    owed INTEGER NOT NULL,     -- 1 from a miss until its theme has been practised
    updated TEXT NOT NULL      -- ISO 8601, UTC
) WITHOUT ROWID;
CREATE TABLE preferences (
    name TEXT PRIMARY KEY,     -- an option that the player has chosen
    value TEXT NOT NULL        -- 'on' or 'off'
) WITHOUT ROWID;

-- Version 3

-- The lesson's table at which it was last played, or ''. See circumstances.py.
ALTER TABLE games ADD COLUMN seat TEXT NOT NULL DEFAULT '';

-- Version 4

-- What was added in a replay to a game that is not in the history. See notes.py.
CREATE TABLE edits (
    id TEXT PRIMARY KEY,       -- they are made in the order of their rowids
    source TEXT NOT NULL,      -- a file's path, or a digest of a title or of moves
    start TEXT NOT NULL,       -- as in games
    moves TEXT NOT NULL,       -- from the start to the move that was edited
    replaces TEXT NOT NULL,    -- the comment that was there
    comment TEXT NOT NULL,
    mark TEXT,                 -- NULL if it was not changed
    removes INTEGER NOT NULL   -- 1 if the move and all after it were removed
);

-- Version 5

-- Each result of each puzzle, in the order of the ids. It takes over from puzzles.owed.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL,         -- as in puzzles
    theme TEXT NOT NULL,
    result TEXT NOT NULL,
    practice INTEGER NOT NULL, -- 1 in training, 0 in a lesson
    at TEXT NOT NULL           -- ISO 8601, in the player's time zone
);
-- A miss that is no longer owed was made good, and one that is still owed goes last.
INSERT INTO attempts (key, theme, result, practice, at)
    SELECT key, theme, replace(result, 'missed', 'helped'), 0, updated FROM puzzles
    WHERE NOT (owed AND result = 'missed') ORDER BY updated;
INSERT INTO attempts (key, theme, result, practice, at)
    SELECT key, theme, 'missed', 0, updated FROM puzzles WHERE owed ORDER BY updated;
-- The next three are described in training.py.
CREATE TABLE analyses (
    game INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL,
    judge INTEGER NOT NULL,
    line TEXT NOT NULL,
    chance REAL NOT NULL,
    choices REAL NOT NULL,
    remaining REAL NOT NULL
);
CREATE TABLE drills (
    key TEXT PRIMARY KEY,
    judge INTEGER NOT NULL,
    variant TEXT NOT NULL,
    theme TEXT NOT NULL,
    level TEXT NOT NULL,
    played TEXT NOT NULL,
    record TEXT NOT NULL
);
CREATE TABLE rounds (
    course TEXT PRIMARY KEY,
    day TEXT NOT NULL,
    keys TEXT NOT NULL,
    since INTEGER NOT NULL
);
